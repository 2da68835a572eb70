#pragma once

#include <functional>
#include <span>

#include "core/base/hash.h"
#include "core/operation/device.h"
#include "core/operation/parameter.h"

namespace reticle {

/// Data that an operation has derived from its inputs, as the cache holds it.
struct Prepared {
    std::shared_ptr<const void> value;
    Index bytes = 0;        ///< On the device.
    Index findingBytes = 0; ///< On the host, where findings have a limit of their own.
};

using Visit = std::function<void(const Tile&)>;

/// What a picture that is refined sample by sample has come to so far.
struct Accumulator {
    Tile sums;       ///< In a layout of the operation's own; it makes them.
    int samples = 0; ///< Every pixel has at least so many.
};

/// What the engine lends an operation while it computes.
class Context {
public:
    virtual ~Context() = default;
    virtual Device& device() = 0;
    virtual Progress& progress() = 0;
    /// The most that cacheOnDevice() may keep in one piece.
    virtual Index preparedLimit() const = 0;
    /// The exposure to go on from, if whoever asks keeps one.
    virtual Accumulator* accumulator() = 0;

    /// Runs the device's kernel for the task, on this node's clock.
    template <class Task>
    void run(const Task& task) {
        timed([&] { device().run(task, progress()); });
    }

    /// Fills device memory through a host view of the same box.
    virtual void load(const View& into, const std::function<void(const View&)>& fill) = 0;

    /// Shows `visit` a box of an input, however large, in disjoint units that are cut at multiples of `grain`.
    virtual void scan(size_t port, const Box& box, const Size& grain, const Visit& visit) = 0;

    /// A box of an input in one piece. It should be well below preparedLimit().
    virtual Tile pull(size_t port, const Box& box) = 0;

    /// Caches what `make` returns, for any step with the same inputs that asks for the same key. So the key must be of
    /// every parameter and index that the result depends on. Making it takes `bytes`; so does keeping it, unless it
    /// tells its deviceBytes(). With 0, it counts as a full pass over the first input.
    template <class Make>
    auto cacheOnDevice(const Key& key, Index bytes, const Make& make) {
        using T = decltype(make());
        return std::static_pointer_cast<const T>(recall(key, bytes, [&] {
            const auto value = std::make_shared<T>(make());
            if constexpr (requires { value->deviceBytes(); })
                return Prepared{value, value->deviceBytes()};
            else
                return Prepared{value, bytes};
        }));
    }

    /// As cacheOnDevice(), for data in host memory that tells its bytes(). Pixels never push it out of the cache.
    /// Making it takes `workingBytes` beside what it scans.
    template <class Make>
    auto cacheOnHost(const Key& key, const Make& make, Index workingBytes = 0) {
        using T = decltype(make());
        return std::static_pointer_cast<const T>(recall(key, workingBytes, [&] {
            const auto value = std::make_shared<T>(make());
            return Prepared{value, 0, value->bytes()};
        }));
    }

protected:
    using Anything = std::shared_ptr<const void>;
    virtual void timed(const std::function<void()>& work) = 0;
    virtual Anything recall(const Key& key, Index bytes, const std::function<Prepared()>& make) = 0;
};

/// How far a fast kernel may be from the reference: absolute + relative × the largest magnitude of the reference.
struct Tolerance {
    double absolute = 0, relative = 0;
    bool onAverage = false; ///< It bounds the root mean square, rather than every sample.
    bool ofInput = false;   ///< The largest magnitude is the inputs', since the result is a small difference of them.
};

/// A filter with its parameters and the descriptions of its inputs. Immutable, so threads may share it.
///
/// A local filter overrides inputBox(). One that reduces before it applies, or joins across seams, uses
/// Context::scan() and cacheOnDevice(). One that needs whole lines, or everything, overrides grain().
class Operation {
public:
    virtual ~Operation() = default;
    virtual ImageInfo output() const = 0;

    /// The part of an input that an output box needs; the engine cuts it to the image. Empty, if it only scans.
    virtual Box inputBox(size_t /*port*/, const Box& box) const { return box; }

    /// Output boxes are grown to multiples of this.
    virtual Size grain() const { return {}; }

    /// What compute() allocates for a box, besides the output.
    virtual Index scratchBytes(const Box& /*box*/) const { return 0; }

    /// Each input is exactly its inputBox(), so repeating its outermost samples is the rule for the image's edge.
    virtual void compute(Context& context, std::span<const View> inputs, const View& output) const = 0;

    /// What the parameters that are Auto come to, for a channel and time point.
    virtual Values automaticValues(Context& /*context*/, Index /*channel*/, Index /*time*/) const { return {}; }

    /// How the result falls short, if Context::preparedLimit() is this.
    virtual std::optional<Message> warning(Index /*preparedLimit*/) const { return std::nullopt; }

    virtual Tolerance tolerance() const { return {}; }
};

} // namespace reticle
