#include "io/models/package_processing.h"

namespace reticle::io {
namespace {

using enum Processing::Kind;

/// One step's name and arguments.
class StepReader {
public:
    StepReader(const YAML::Node& step, const TensorNames& tensor, const InputFile& package)
        : name_(step[step["id"] ? "id" : "name"].as<std::string>()),
          isFixed_(name_.starts_with("fixed_") || (step["name"] && name_ == "zero_mean_unit_variance")),
          arguments_(step["kwargs"] ? step["kwargs"] : YAML::Node(YAML::NodeType::Map)),
          tensor_(tensor),
          package_(package) {}

    std::vector<Processing> steps() const {
        if (has("axis") && letterOf(arguments_["axis"].as<std::string>()) != 'c') refuse();
        if (name_ == "ensure_dtype") return conversion(arguments_["dtype"].as<std::string>());
        if (name_ == "scale_linear") return {{Linear, numbers("gain", 1), numbers("offset", 0)}};
        if (name_ == "binarize") return {{Binarise, numbers("threshold", NAN)}};
        if (name_ == "sigmoid") return {{Sigmoid}};
        if (name_ == "softmax") return {{Softmax}};
        if (name_ == "clip") return clipping();
        if (name_ == "scale_range") return {byStatistics(ScaleRange)};
        if (name_ == "scale_mean_variance") return {byStatistics(MatchInput)};
        if (!name_.ends_with("zero_mean_unit_variance")) refuse();
        if (!isFixed_ || arguments_["mode"].as<std::string>("fixed") != "fixed") return {byStatistics(Standardise)};

        std::vector<double> offsets = numbers("mean", NAN), gains = numbers("std", NAN);
        for (double& offset : offsets) offset = -offset;
        for (double& gain : gains) gain = 1 / (gain + epsilon());
        return {{Linear, {1}, offsets}, {Linear, gains}};
    }

private:
    bool has(const char* key) const { return arguments_[key] && !arguments_[key].IsNull(); }
    double epsilon() const { return numbers("eps", 1e-6).front(); }

    [[noreturn]] void refuse() const {
        package_.failUnsupported(Message(TR("io", "networks with the processing “%1” in this form"), name_));
    }

    char letterOf(const std::string& id) const {
        const auto found = std::ranges::find(tensor_.ids, id);
        if (found == tensor_.ids.end()) refuse();
        return tensor_.letters[found - tensor_.ids.begin()];
    }

    /// One for all channels, or one for each. With NaN as its default, the argument is required.
    std::vector<double> numbers(const char* key, double initial) const {
        if (!has(key) && !std::isnan(initial)) return {initial};
        const YAML::Node node = arguments_[key];
        auto all = node.IsSequence() ? node.as<std::vector<double>>() : std::vector{node.as<double>()};
        if (all.size() != 1 && std::ssize(all) != tensor_.channels) refuse();
        return all;
    }

    Processing byStatistics(Processing::Kind kind) const {
        std::string pooled = tensor_.letters;
        if (const YAML::Node axes = arguments_["axes"]; has("axes")) {
            pooled = axes.IsScalar() ? axes.as<std::string>() : "";
            for (const YAML::Node& id : axes) pooled += letterOf(id.as<std::string>());
        }
        for (const char letter : tensor_.letters)
            if (letter != 'b' && letter != 'c' && pooled.find(letter) == std::string::npos) refuse();
        Processing step{kind,
                        numbers("min_percentile", 0),
                        numbers("max_percentile", 100),
                        pooled.find('c') == std::string::npos,
                        has("reference_tensor") && arguments_["reference_tensor"].as<std::string>() != tensor_.name,
                        epsilon()};
        const bool isOrdered = 0 <= step.first[0] && step.first[0] <= step.second[0] && step.second[0] <= 100;
        if (!isOrdered || (kind == MatchInput && !step.ofInput)) refuse();
        return step;
    }

    std::vector<Processing> clipping() const {
        const Processing byValue{Clip, numbers("min", -INFINITY), numbers("max", INFINITY)};
        if (!has("min_percentile") && !has("max_percentile")) return {byValue};
        return {byStatistics(ClipPercentiles), byValue};
    }

    static std::vector<Processing> conversion(const std::string& type) {
        if (type.starts_with("float")) return {};
        return {{type == "bool" ? Binarise : Truncate}};
    }

    std::string name_;
    bool isFixed_; ///< In version 0.4 that is the default mode.
    const YAML::Node arguments_;
    const TensorNames& tensor_;
    const InputFile& package_;
};

} // namespace

std::vector<Processing> readProcessing(const YAML::Node& steps, const TensorNames& tensor, const InputFile& package) {
    std::vector<Processing> all;
    for (const YAML::Node& step : steps)
        std::ranges::copy(StepReader(step, tensor, package).steps(), std::back_inserter(all));
    return all;
}

} // namespace reticle::io
