#include "io/models/networks.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/os/facts.h"
#include "io/plugin_formats.h"

namespace reticle::io {
namespace {

std::shared_ptr<const Model> open(const InputFile& file, Progress& progress) {
    if (file.size() > limits::networkBytes)
        throw InputError(TR("io", "Cannot read %1: unpacked, it can have at most %2 bytes."), file.path(),
                         limits::networkBytes);
    const std::string ending = endingOf(file.path());
    const bool isPackage = file.start().starts_with("PK") || ending == ".yaml" || ending == ".yml";
    return std::make_shared<NeuralNetwork>(isPackage ? readPackage(file, progress) : readOnnx(file, progress));
}

} // namespace

void attach(NeuralNetwork& network, const OnnxSession& session, const TensorAxes& axes, const InputFile& file) {
    network.run = [=, outputs = network.outputs, path = file.path()](const View& input, size_t output,
                                                                     Progress& progress) {
        Size expected{.c = std::ssize(outputs[output].channels)};
        for (size_t axis = 0; const auto& [finer, coarser, crop, halo] : outputs[output].mappings) {
            expected[Axis(axis)] = (input.box[Axis(axis)].size() - 2 * crop) * finer / coarser;
            ++axis;
        }
        Tile result = session.run(Tensor::of(input, axes.input), output, progress).toTile(axes.outputs[output]);
        if (result.box.size() != expected)
            throw InputError(TR("io", "The network %1 gives %2, where %3 was expected."), path,
                             shapeText(result.box.size()), shapeText(expected));
        return result;
    };
}

RETICLE_PLUGIN const NetworkPlugin reticlePlugin{open};

} // namespace reticle::io
