#pragma once

#include <functional>
#include <span>

#include "core/cache.h"
#include "core/device.h"
#include "core/parameter.h"

namespace reticle {

using Visit = std::function<void(const Tile&)>;

/// What a picture that is refined sample by sample has come to so far.
struct Exposure {
    Tile sums;       ///< In a layout of the operation's own; it makes them.
    int samples = 0; ///< Every pixel has at least so many.
};

/// What the engine lends an operation while it computes.
class Context {
public:
    virtual ~Context() = default;
    virtual Device& device() = 0;
    virtual Job& job() = 0;
    /// The most that remember() may keep in one piece.
    virtual Index preparedLimit() const = 0;
    /// The exposure to go on from, if whoever asks keeps one.
    virtual Exposure* exposure() = 0;

    /// Runs the device's kernel for the task, on this node's clock.
    template <class Task>
    void run(const Task& task) {
        timed([&] { device().run(task, job()); });
    }

    /// Fills device memory through a host view of the same box.
    virtual void load(const View& into, const std::function<void(const View&)>& fill) = 0;

    /// Shows `visit` a box of an input, however large, in disjoint units that are cut at multiples of `grain`.
    virtual void scan(size_t port, const Box& box, const Size& grain, const Visit& visit) = 0;

    /// A box of an input in one piece. It should be well below preparedLimit().
    virtual Tile pull(size_t port, const Box& box) = 0;

    /// Keeps what `make` returns with this node's inputs, for any node that asks for the same name.
    /// So the name must spell out every parameter and index that the result depends on.
    /// Making it takes `bytes`; so does keeping it, unless it tells its deviceBytes().
    template <class Make>
    auto remember(const std::string& name, Index bytes, const Make& make) {
        using T = decltype(make());
        return std::static_pointer_cast<const T>(recall(name, bytes, [&] {
            const auto value = std::make_shared<T>(make());
            if constexpr (requires { value->deviceBytes(); })
                return Prepared{value, value->deviceBytes()};
            else
                return Prepared{value, bytes};
        }));
    }

    /// As remember(), for a finding in host memory that tells its bytes(). Pixels never push it out of the cache.
    /// Making it takes `workingBytes` beside what it scans.
    template <class Make>
    auto find(const std::string& name, const Make& make, Index workingBytes = 0) {
        using T = decltype(make());
        return std::static_pointer_cast<const T>(recall(name, workingBytes, [&] {
            const auto value = std::make_shared<T>(make());
            return Prepared{value, 0, value->bytes()};
        }));
    }

protected:
    using Anything = std::shared_ptr<const void>;
    virtual void timed(const std::function<void()>& work) = 0;
    virtual Anything recall(const std::string& name, Index bytes, const std::function<Prepared()>& make) = 0;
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
/// Context::scan() and remember(). One that needs whole lines, or everything, overrides grain().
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
    virtual std::optional<Message> shortfall(Index /*preparedLimit*/) const { return std::nullopt; }

    virtual Tolerance tolerance() const { return {}; }
};

} // namespace reticle
