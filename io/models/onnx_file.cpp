#include "core/base/error.h"
#include "core/base/limits.h"
#include "io/models/networks.h"

namespace reticle::io {
namespace {

/// An ONNX file says neither what its axes are, nor which sizes it takes. Runs on empty images tell.
class Trials {
public:
    Trials(const InputFile& file, Progress& progress) : file_(file), session_(file.path()), progress_(progress) {
        const std::vector<Index>& shape = session_.inputShape();
        if ((shape.size() != 4 && shape.size() != 5) || shape[0] > 1)
            file.failUnsupported(Message(TR("io", "networks that take no single image with channels")));
        const std::string space = shape.size() == 5 ? "zyx" : "yx";
        const bool channelsLast = shape.back() > 0 && (shape[1] < 0 || shape.back() < shape[1]);
        axes_.input = channelsLast ? 'b' + space + 'c' : "bc" + space;
        for (size_t index = 1; index < shape.size(); ++index) {
            const auto axis = Axis(axisLetters.find(axes_.input[index]));
            isFree_[size_t(axis)] = shape[index] < 0 && axis != Axis::C;
            base_[axis] = shape[index] >= 0 ? shape[index] : axis == Axis::C ? 1 : widestStep;
        }
        file.requireMemory(file.checkedBytes(base_, SampleType::Float32));
    }

    NeuralNetwork network() {
        NeuralNetwork network;
        network.channels = base_.c;
        network.isVolume = axes_.input.size() == 5;
        for (size_t output = 0; output < session_.outputCount(); ++output) network.outputs.push_back(describe(output));
        for (size_t axis = 0; axis < 3; ++axis) network.sizes[axis] = {base_[Axis(axis)]};
        attach(network, session_, axes_, file_);
        for (size_t axis = 0; axis < 3; ++axis)
            if (isFree_[axis]) network.sizes[axis] = sizesAlong(Axis(axis), network);
        return network;
    }

private:
    static constexpr Index widestStep = 64;

    Tile blank(Axis axis, Index length) const {
        Tile tile = hostTile(Box::whole(base_).with(axis, {0, length}), SampleType::Float32);
        std::fill_n(tile.data, tile.bytes(), std::byte{});
        return tile;
    }

    Tensor run(size_t output, Axis axis, Index more) const {
        return session_.run(Tensor::of(blank(axis, base_[axis] + more), axes_.input), output, progress_);
    }

    NeuralNetwork::Output describe(size_t index) {
        const Tensor tensor = run(index, Axis::X, 0);
        std::string& axes = axes_.outputs.emplace_back(axes_.input);
        if (tensor.shape.size() < axes.size()) std::erase(axes, 'c');
        const Size size = tensor.toTile(axes).box.size();
        if (size.count() == 0 || size.c > limits::channels)
            throw InputError(TR("io", "Cannot read %1: the network's output is no image."), file_.path());

        NeuralNetwork::Output output{.channels = std::vector<Channel>(size.c), .isDiscrete = tensor.isDiscrete};
        for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
            const Index in = base_[axis], out = size[axis];
            double scale = in % out == 0 || out % in == 0 ? double(out) / double(in) : 1;
            if (isFree_[size_t(axis)])
                scale = double(run(index, axis, widestStep).toTile(axes).box[axis].size() - out) / widestStep;
            output.mappings[size_t(axis)] = mappingOf(scale, double(out) - double(in) * scale, file_);
        }
        return output;
    }

    NeuralNetwork::Sizes sizesAlong(Axis axis, const NeuralNetwork& network) const {
        const auto takes = [&](Index length) {
            try {
                return network.run(blank(axis, length), 0, progress_).bytes() > 0;
            } catch (const InputError&) {
                return false;
            }
        };
        Index step = network.outputs.front().mappings[size_t(axis)].coarser;
        while (step < widestStep && !takes(widestStep + step)) step *= 2;
        Index least = step;
        while (least < widestStep && !takes(least)) least *= 2;
        return {least, step};
    }

    const InputFile& file_;
    OnnxSession session_;
    Progress& progress_;
    TensorAxes axes_;
    Size base_;
    std::array<bool, 4> isFree_{};
};

} // namespace

NeuralNetwork readOnnx(const InputFile& file, Progress& progress) {
    return Trials(file, progress).network();
}

} // namespace reticle::io
