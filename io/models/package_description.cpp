#include "io/models/package_description.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "io/models/package_processing.h"

namespace reticle::io {
namespace {

constexpr Index longestSide = 1 << 14;

/// An axis of a tensor, in either version. Its size is a number, a rule, or an input's axis × scale + offset.
struct TensorAxis {
    std::string id;
    char letter = 'b';
    NeuralNetwork::Sizes sizes;
    std::optional<std::string> follows;
    double scale = 1, offset = 0;
    double spacing = 1; ///< In version 0.5, the scale follows from this.
    std::optional<Index> halo;
    std::vector<std::string> channelNames;
};

std::vector<TensorAxis> axesOfVersion4(const YAML::Node& tensor, std::span<const TensorAxis> input) {
    const YAML::Node shape = tensor["shape"];
    std::vector<TensorAxis> axes;
    for (const char letter : tensor["axes"].as<std::string>()) {
        const size_t index = axes.size();
        TensorAxis& axis = axes.emplace_back(TensorAxis{{letter}, letter});
        if (shape.IsSequence()) {
            axis.sizes = {shape[index].as<Index>()};
        } else if (shape["min"]) {
            axis.sizes = {shape["min"][index].as<Index>(), shape["step"][index].as<Index>()};
        } else {
            // An axis with no scale is a new one, and the others follow the input's in their order.
            const size_t followed = std::ranges::count_if(axes, [](const TensorAxis& own) { return !!own.follows; });
            axis.offset = 2 * shape["offset"][index].as<double>();
            axis.scale = shape["scale"][index].as<double>(0);
            axis.sizes = {Index(std::clamp<double>(axis.offset, 0, longestSide))};
            if (!shape["scale"][index].IsNull() && followed < input.size()) axis.follows = input[followed].id;
        }
        if (tensor["halo"] && !tensor["halo"].IsNull()) axis.halo = tensor["halo"][index].as<Index>();
    }
    return axes;
}

std::vector<TensorAxis> axesOfVersion5(const YAML::Node& tensor, std::span<const TensorAxis> input) {
    std::vector<TensorAxis> axes;
    for (const YAML::Node& node : tensor["axes"]) {
        const auto type = node["type"].as<std::string>(), id = node["id"].as<std::string>(type == "space" ? "x" : type);
        TensorAxis& axis = axes.emplace_back(TensorAxis{id, type == "batch" ? 'b' : type == "channel" ? 'c' : '?'});
        if (type == "space" && id.size() == 1) axis.letter = id.front();
        axis.spacing = node["scale"].as<double>(1);
        if (node["halo"]) axis.halo = node["halo"].as<Index>();
        if (axis.letter == 'c') {
            axis.channelNames = node["channel_names"].as<std::vector<std::string>>();
            axis.sizes = {std::ssize(axis.channelNames)};
        }
        const YAML::Node size = node["size"];
        if (axis.letter == 'b' || axis.letter == 'c') continue;
        if (size.IsScalar()) {
            axis.sizes = {size.as<Index>()};
        } else if (size["min"]) {
            axis.sizes = {size["min"].as<Index>(), size["step"].as<Index>()};
        } else {
            axis.follows = size["axis_id"].as<std::string>();
            axis.offset = size["offset"].as<double>(0);
            const auto followed = std::ranges::find(input, axis.follows, &TensorAxis::id);
            if (followed != input.end()) axis.scale = followed->spacing / axis.spacing;
        }
    }
    return axes;
}

class DescriptionReader {
public:
    DescriptionReader(const YAML::Node& root, const InputFile& package) : root_(root), package_(package) {
        const auto version = root["format_version"].as<std::string>();
        isVersion4_ = version.starts_with("0.4");
        if (!isVersion4_ && !version.starts_with("0.5"))
            package.failUnsupported(Message(TR("io", "BioImage.IO packages of version %1"), version));
    }

    PackageDescription read() {
        if (!root_["weights"]["onnx"])
            throw InputError(TR("io", "Cannot read %1: it has no ONNX weights. Download the package with those."),
                             package_.path());
        if (root_["inputs"].size() != 1 || root_["outputs"].size() == 0)
            throw InputError(TR("io", "Cannot read %1: the network must have one input, of float32."), package_.path());
        result_.weights = root_["weights"]["onnx"]["source"].as<std::string>();
        readInput(root_["inputs"][0]);
        for (const YAML::Node& output : root_["outputs"]) readOutput(output);
        readTolerance();
        return result_;
    }

private:
    std::vector<TensorAxis> axesOf(const YAML::Node& tensor) const {
        std::vector<TensorAxis> axes = (isVersion4_ ? axesOfVersion4 : axesOfVersion5)(tensor, input_);
        for (TensorAxis& axis : axes) {
            if (std::string_view("bczyx").find(axis.letter) == std::string_view::npos ||
                std::ranges::count(axes, axis.letter, &TensorAxis::letter) > 1)
                refuseAxis(axis);
            // An input's axis may be tied to another of its own, and then has that one's least size.
            const std::vector<TensorAxis>& others = input_.empty() ? axes : input_;
            if (const auto other = std::ranges::find(others, axis.follows, &TensorAxis::id); other != others.end()) {
                const double least = double(other->sizes.least) * axis.scale + axis.offset;
                axis.sizes = {least >= 0 && least <= longestSide ? Index(least) : 0};
            }
            const auto [least, step] = axis.sizes;
            const bool isSound = least > 0 && std::min(step, axis.halo.value_or(0)) >= 0 &&
                                 std::max({least, step, axis.halo.value_or(0)}) <= longestSide;
            if (!isSound) refuseAxis(axis);
        }
        for (const char letter : {'x', 'y'})
            if (std::ranges::count(axes, letter, &TensorAxis::letter) == 0) refuseAxis({{letter}});
        return axes;
    }

    [[noreturn]] void refuseAxis(const TensorAxis& axis) const {
        package_.failUnsupported(Message(TR("io", "networks with the axis “%1” in this form"), axis.id));
    }

    static TensorAxis axisWith(char letter, const std::vector<TensorAxis>& axes) {
        const auto found = std::ranges::find(axes, letter, &TensorAxis::letter);
        return found == axes.end() ? TensorAxis{{letter}} : *found;
    }

    TensorNames namesOf(const YAML::Node& tensor, const std::vector<TensorAxis>& axes, const char* initial) const {
        TensorNames names{.name = tensor[isVersion4_ ? "name" : "id"].as<std::string>(initial),
                          .channels = axisWith('c', axes).sizes.least};
        for (const TensorAxis& axis : axes) {
            names.letters += axis.letter;
            names.ids.push_back(axis.id);
        }
        return names;
    }

    /// Empty, if there is none.
    std::string testFileOf(const YAML::Node& tensor, const char* list, size_t index) const {
        if (isVersion4_) return root_[list] ? root_[list][index].as<std::string>() : "";
        return tensor["test_tensor"] ? tensor["test_tensor"]["source"].as<std::string>("") : "";
    }

    void readInput(const YAML::Node& tensor) {
        input_ = axesOf(tensor);
        for (TensorAxis& axis : input_)
            if (std::ranges::count(input_, axis.id, &TensorAxis::follows) > 0) axis.sizes.step = 0;
        const TensorNames names = namesOf(tensor, input_, "input");
        NeuralNetwork& network = result_.network;
        network.channels = names.channels;
        for (size_t axis = 0; axis < 3; ++axis) network.sizes[axis] = axisWith(axisLetters[axis], input_).sizes;
        network.isVolume = network.sizes[2].atLeast(2) > 1;
        network.processing = readProcessing(tensor["preprocessing"], names, package_);
        result_.axes.input = names.letters;
        result_.testInput = testFileOf(tensor, "test_inputs", 0);
    }

    void readOutput(const YAML::Node& tensor) {
        const std::vector<TensorAxis> axes = axesOf(tensor);
        const TensorNames names = namesOf(tensor, axes, "output");
        NeuralNetwork::Output output{.processing = readProcessing(tensor["postprocessing"], names, package_)};
        for (const std::string& name : axisWith('c', axes).channelNames) output.channels.push_back({name});
        output.channels.resize(names.channels);
        for (size_t index = 0; index < 3; ++index) {
            const TensorAxis own = axisWith(axisLetters[index], axes), in = axisWith(axisLetters[index], input_);
            if (own.follows ? own.follows != in.id : in.sizes.step > 0) refuseAxis(own);
            const Index size = own.sizes.least, given = in.sizes.least;
            const double scale = own.follows                              ? own.scale
                                 : size % given == 0 || given % size == 0 ? double(size) / double(given)
                                                                          : 1;
            NeuralNetwork::Mapping& mapping = output.mappings[index] =
                mappingOf(scale, own.follows ? own.offset : double(size) - double(given) * scale, package_);
            if (given % mapping.coarser != 0 || in.sizes.step % mapping.coarser != 0) refuseAxis(own);
            if (own.halo > 0) mapping.halo = divideUp(*own.halo * mapping.coarser, mapping.finer);
        }
        result_.testOutputs.push_back(testFileOf(tensor, "test_outputs", result_.axes.outputs.size()));
        result_.axes.outputs.push_back(names.letters);
        result_.network.outputs.push_back(std::move(output));
    }

    void readTolerance() {
        if (!root_["config"] || !root_["config"]["bioimageio"]) return;
        for (const YAML::Node& stated : root_["config"]["bioimageio"]["reproducibility_tolerance"]) {
            result_.absolute = std::max(result_.absolute, stated["absolute_tolerance"].as<double>(0));
            result_.relative = std::max(result_.relative, stated["relative_tolerance"].as<double>(0));
            result_.mismatches =
                std::max(result_.mismatches, stated["mismatched_elements_per_million"].as<double>(0) / 1e6);
        }
    }

    const YAML::Node root_;
    const InputFile& package_;
    bool isVersion4_ = false;
    std::vector<TensorAxis> input_;
    PackageDescription result_;
};

} // namespace

NeuralNetwork::Mapping mappingOf(double scale, double offset, const InputFile& file) {
    const double ratio = std::max(scale, 1 / scale), crop = -offset / 2 / scale;
    const auto isWhole = [](double value, double most) {
        return value >= 0 && value <= most && std::abs(value - std::round(value)) < 1e-3;
    };
    if (!isWhole(ratio, 64) || scale <= 0 || !isWhole(crop, 1024))
        file.failUnsupported(Message(TR("io", "networks whose output does not lie on the input's pixels")));
    return {scale > 1 ? std::lround(ratio) : 1, scale < 1 ? std::lround(ratio) : 1, std::lround(crop)};
}

PackageDescription describePackage(const std::string& yaml, const InputFile& package) try {
    return DescriptionReader(YAML::Load(yaml), package).read();
} catch (const YAML::Exception& error) {
    throw InputError(TR("io", "Cannot read %1: its description is no BioImage.IO model's (%2)."), package.path(),
                     error.what());
}

} // namespace reticle::io
