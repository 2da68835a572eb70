#include "filters/network/network.h"

#include "core/base/error.h"
#include "filters/channels/channels.h"
#include "filters/module.h"
#include "filters/network/inference.h"
#include "filters/pointwise/pointwise.h"

namespace reticle {
namespace {

struct Parameters {
    std::string path;
    int output;
};

Expression applyNetwork(const Parameters& parameters, std::span<const Expression> in) {
    const auto network = std::dynamic_pointer_cast<const NeuralNetwork>(in[0].model);
    if (!network) throw UsageError(TR("filters", "Choose a BioImage.IO package or an ONNX file."));
    if (in[0].image.colourChannels() != network->channels)
        throw UsageError(TR("filters", "The network takes %1 channels, and the image has %2."), network->channels,
                         in[0].image.colourChannels());
    if (parameters.output >= std::ssize(network->outputs))
        throw UsageError(TR("filters", "The network's last output is number %1."), network->outputs.size() - 1);
    const Expression input = converted(coloursOf(in[0]), SampleType::Float32);
    const Expression result =
        inferred(processed(input, input, network->processing, network->isVolume), network, parameters.output);
    return processed(result, input, network->outputs[parameters.output].processing, network->isVolume);
}

} // namespace

Module networkModule() {
    return {{compose<Parameters>(
        {.name = "network",
         .category = Category::Segment,
         .otherNames = "onnx; bioimage.io; deepimagej",
         .phrase = "a neural network, run by ONNX Runtime",
         .label = TR("filters", "Neural network"),
         .help = TR("filters", "Runs a BioImage.IO package or an ONNX file through ONNX Runtime, as float32."),
         .readsModel = true,
         .preview = Filter::Preview::None},
        applyNetwork,
        {{&Parameters::path,
          {.key = "path",
           .label = TR("filters", "Network"),
           .help = TR("filters", "A package with ONNX weights, whose processing is applied too; or the weights alone."),
           .kind = Kind::Text,
           .initial = "",
           .role = Role::File}},
         {&Parameters::output,
          {.key = "output",
           .label = TR("filters", "Output"),
           .help = TR("filters", "Its number, from 0, if the network has several."),
           .kind = Kind::Integer,
           .initial = 0.0,
           .range = {0, 63},
           .usual = {0, 3}}}})}};
}

} // namespace reticle
