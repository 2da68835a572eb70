#include "filters/network/inference.h"

#include "core/image/geometry.h"
#include "core/image/parts.h"
#include "filters/network/tiling.h"

namespace reticle {
namespace {

/// An image of up to so many pixels goes through a network whole, if that takes its size.
constexpr Index mostAtOnce = Index(2048) * 2048;

Index mirrored(Index index, Index length) {
    const Index period = std::max<Index>(2 * length - 2, 1), folded = std::abs(index) % period;
    return folded < length ? folded : period - folded;
}

class Inference final : public Operation {
public:
    Inference(const ImageInfo& input, std::shared_ptr<const NeuralNetwork> network, size_t output)
        : input_(input), network_(std::move(network)), output_(output) {
        const Size& size = input.size;
        const NeuralNetwork::Output& own = network_->outputs[output];
        const bool isWhole = size.x * size.y * (network_->isVolume ? size.z : 1) <= mostAtOnce;
        const Size wanted = isWhole ? size : network_->isVolume && size.z > 1 ? Size{256, 256, 64} : Size{1024, 1024};
        for (size_t axis = 0; axis < 3; ++axis)
            tilings_.emplace_back(size[Axis(axis)], wanted[Axis(axis)], network_->sizes[axis], own.mappings[axis],
                                  !own.isDiscrete);
    }

    ImageInfo output() const override {
        const NeuralNetwork::Output& own = network_->outputs[output_];
        ImageInfo image{
            .size = input_.size, .type = SampleType::Float32, .channels = own.channels, .file = input_.file};
        image.size.c = std::ssize(own.channels);
        Affine toInput;
        for (size_t axis = 0; axis < 3; ++axis) {
            const double step = double(own.mappings[axis].coarser) / double(own.mappings[axis].finer);
            image.size[Axis(axis)] = tilings_[axis].outputLength();
            toInput.steps[axis][axis] = step;
            toInput.first[axis] = (step - 1) / 2;
        }
        image.calibration = toInput == Affine{} ? input_.calibration : calibrationOf(toInput, input_.calibration);
        return image;
    }

    Box inputBox(size_t, const Box&) const override { return {}; }

    void compute(Context& context, std::span<const View>, const View& output) const override {
        const Box& box = output.box;
        const Tile sums = hostTile(box, SampleType::Float32);
        std::fill_n(sums.data, sums.bytes(), std::byte{});
        const Box windows{tilings_[0].windowsOver(box.x),
                          tilings_[1].windowsOver(box.y),
                          tilings_[2].windowsOver(box.z),
                          {0, 1},
                          box.t};
        forEachCell(windows, {}, context.progress(), [&](const Box& window) {
            const auto result = context.cacheOnHost(
                keyOf("window", network_->key, output_, window), [&] { return resultOf(context, window); },
                inputOf(window).count() * 4);
            add(*result, window, sums);
        });
        context.load(output, [&](const View& host) { copyOverlap(sums, host); });
    }

private:
    Box inputOf(const Box& window) const {
        return {tilings_[0].inputOf(window.x.begin),
                tilings_[1].inputOf(window.y.begin),
                tilings_[2].inputOf(window.z.begin),
                {0, network_->channels},
                window.t};
    }

    /// Beyond its edges, the image is mirrored.
    Tile resultOf(Context& context, const Box& window) const {
        const Box wanted = inputOf(window);
        const Size& size = input_.size;
        Box reached = wanted;
        for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
            reached[axis].begin = std::min(wanted[axis].begin, 2 * size[axis] - 1 - wanted[axis].end);
            reached[axis].end = std::max(wanted[axis].end, 1 - wanted[axis].begin);
        }
        const Tile known = context.device().download(context.pull(0, intersection(reached, input_.box())));
        const Tile input = hostTile(Box::whole(wanted.size()), SampleType::Float32);
        forEachRow(input.box, [&](Index y, Index z, Index c, Index) {
            const auto* from = known.row<float>(mirrored(wanted.y.begin + y, size.y),
                                                mirrored(wanted.z.begin + z, size.z), c, wanted.t.begin);
            for (Index x = 0; x < input.box.x.end; ++x)
                input.row<float>(y, z, c, 0)[x] = from[mirrored(wanted.x.begin + x, size.x) - known.box.x.begin];
        });

        Tile result = network_->run(input, output_, context.progress());
        for (size_t axis = 0; axis < 3; ++axis) {
            const Index start = tilings_[axis].startOf(window[Axis(axis)].begin);
            result.box[Axis(axis)] = {start, start + result.box[Axis(axis)].end};
        }
        result.box.t = window.t;
        return result;
    }

    void add(const View& result, const Box& window, const View& sums) const {
        const Box shared = intersection(result.box, sums.box);
        std::vector<float> alongX;
        for (Index x = shared.x.begin; x < shared.x.end; ++x) alongX.push_back(tilings_[0].weight(window.x.begin, x));
        const View from = result.crop(shared), to = sums.crop(shared);
        forEachRow(shared, [&](Index y, Index z, Index c, Index t) {
            const float across = tilings_[1].weight(window.y.begin, y) * tilings_[2].weight(window.z.begin, z);
            const auto* values = from.row<float>(y, z, c, t);
            auto* row = to.row<float>(y, z, c, t);
            for (size_t x = 0; x < alongX.size(); ++x)
                if (const float weight = across * alongX[x]; weight > 0) row[x] += weight * values[x];
        });
    }

    ImageInfo input_;
    std::shared_ptr<const NeuralNetwork> network_;
    size_t output_;
    std::vector<WindowTiling> tilings_;
};

} // namespace

Expression inferred(const Expression& input, const std::shared_ptr<const NeuralNetwork>& network, size_t output) {
    Expression result = lastExpression(std::make_shared<Inference>(input.image, network, output), {input});
    result.key = keyOf("inference", network->key, output);
    return result;
}

} // namespace reticle
