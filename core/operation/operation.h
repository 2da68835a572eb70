#pragma once

#include <functional>
#include <span>

#include "core/base/hash.h"
#include "core/operation/device.h"
#include "core/operation/parameter.h"

namespace reticle {

struct Table;

/// Data that an operation has derived from its inputs, as the cache holds it.
struct Prepared {
    std::shared_ptr<const void> value;
    Index bytes = 0;     ///< On the device.
    Index hostBytes = 0; ///< On the host, where cached data has a limit of its own.
};

/// Which results of a pass stay in the cache. Those that nothing reads again would only fill it.
enum class Keep {
    Yes,
    ForOthers, ///< The one who asks will not ask again, but another step or the next edit may.
    No,
};

using Visit = std::function<void(const Tile&)>;

/// The running sums of a progressively rendered picture.
struct Accumulator {
    Tile sums;       ///< Allocated and laid out by the operation.
    int samples = 0; ///< The least number of samples in any pixel.
};

/// The engine's services to an operation while it computes: device, progress, inputs and cache.
class Context {
public:
    virtual ~Context() = default;
    virtual Device& device() = 0;
    virtual Progress& progress() = 0;
    /// The most that cacheOnDevice() may keep in one piece.
    virtual Index preparedLimit() const = 0;
    /// The running sums to continue from; null unless the caller has set an accumulator for this step.
    virtual Accumulator* accumulator() = 0;

    /// Runs the device's kernel for the task, and adds its time to this step's.
    template <class Task>
    void run(const Task& task) {
        timed([&] { device().run(task, progress()); });
    }

    /// Fills device memory through host views of its parts, which are cut at multiples of `grain`.
    virtual void load(const View& into, const std::function<void(const View&)>& fill, const Size& grain = {}) = 0;

    /// Calls `visit` with disjoint tiles that cover a box of an input, however large, cut at multiples of `grain`.
    virtual void scan(size_t port, const Box& box, const Size& grain, const Visit& visit, Keep keep = Keep::Yes) = 0;

    /// A box of an input in one piece. It should be well below preparedLimit().
    virtual Tile pull(size_t port, const Box& box, Keep keep = Keep::Yes) = 0;

    /// Frees cached data for so many bytes that the operation will allocate, once it has pulled its inputs.
    virtual void makeRoom(Index bytes) = 0;

    /// Call it before pulling all of a box piece by piece, so that a preview can give up in time.
    virtual void announcePass(const Box& box) = 0;

    /// The table of an input that makes one, at a time point.
    virtual std::shared_ptr<const Table> table(size_t port, Index time) = 0;

    /// Caches what `make` returns, shared by all steps with the same inputs and key. The key must therefore cover every
    /// parameter and index that the result depends on. `bytes` is the memory to make it, and to keep it unless it has a
    /// deviceBytes(). A `bytes` of 0 counts as a full pass over the first input.
    template <class Make>
    auto cacheOnDevice(const Key& key, Index bytes, const Make& make) {
        using T = decltype(make());
        return std::static_pointer_cast<const T>(recall(key, 0, bytes, [&] {
            const auto value = std::make_shared<T>(make());
            if constexpr (requires { value->deviceBytes(); })
                return Prepared{value, value->deviceBytes()};
            else
                return Prepared{value, bytes};
        }));
    }

    /// As cacheOnDevice(), for host data that has a bytes(). Tiles do not compete with it for memory. `workingBytes` is
    /// the memory to make it, besides the tiles that it scans.
    template <class Make>
    auto cacheOnHost(const Key& key, const Make& make, Index workingBytes = 0) {
        return recallOnHost(key, 0, make, workingBytes);
    }

    /// The same, but it outlasts a change of the first input. The key must cover all that it reads of that.
    template <class Make>
    auto cacheAcrossEdits(const Key& key, const Make& make) {
        return recallOnHost(key, 1, make, 0);
    }

protected:
    using Anything = std::shared_ptr<const void>;
    virtual void timed(const std::function<void()>& work) = 0;
    /// The keys of the inputs from `firstPort` on are added to the key.
    virtual Anything recall(const Key& key, size_t firstPort, Index bytes, const std::function<Prepared()>& make) = 0;

private:
    template <class Make>
    auto recallOnHost(const Key& key, size_t firstPort, const Make& make, Index workingBytes) {
        using T = decltype(make());
        return std::static_pointer_cast<const T>(recall(key, firstPort, workingBytes, [&] {
            const auto value = std::make_shared<T>(make());
            return Prepared{value, 0, value->bytes()};
        }));
    }
};

/// How far a fast kernel may be from the reference: absolute + relative × the largest magnitude of the reference.
struct Tolerance {
    double absolute = 0, relative = 0;
    bool onAverage = false; ///< It bounds the root mean square, rather than every sample.
    bool ofInput = false;   ///< The largest magnitude is the inputs', since the result is a small difference of them.
};

/// A filter with its parameters and the descriptions of its inputs. Immutable, so threads may share it.
///
/// A local filter overrides inputBox() to add its halo. One that needs global statistics, or merges across tiles, uses
/// Context::scan() and cacheOnDevice(). One that needs whole lines or volumes overrides grain().
class Operation {
public:
    virtual ~Operation() = default;
    virtual ImageInfo output() const = 0;

    /// The input box, with halo, that an output box needs; the engine clips it to the image. Empty if it only scans.
    virtual Box inputBox(size_t /*port*/, const Box& box) const { return box; }

    /// Output boxes are grown to multiples of this.
    virtual Size grain() const { return {}; }

    /// What compute() allocates for a box, besides the output.
    virtual Index scratchBytes(const Box& /*box*/) const { return 0; }

    /// Whether it only copies or paints from what it has cached itself, so that its tiles need not be cached too.
    virtual bool cachesItself() const { return false; }

    /// Each input is exactly its inputBox(), so repeating its outermost samples is the rule for the image's edge.
    virtual void compute(Context& context, std::span<const View> inputs, const View& output) const = 0;

    /// The values computed for the Auto parameters, for a channel and time point.
    virtual Values automaticValues(Context& /*context*/, Index /*channel*/, Index /*time*/) const { return {}; }

    /// A warning about the result, such as reduced resolution, when Context::preparedLimit() has this value.
    virtual std::optional<Message> warning(Index /*preparedLimit*/) const { return std::nullopt; }

    virtual Tolerance tolerance() const { return {}; }
};

} // namespace reticle
