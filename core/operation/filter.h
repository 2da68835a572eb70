#pragma once

#include <optional>

#include "core/operation/expression.h"

namespace reticle {

struct Input {
    std::string key;
    Text label;
    Content wants = Content::Intensity;
    bool startsAtSource = false; ///< A new node has the opened or corrected image here, not the node that it follows.
    bool unplaced = false;       ///< It keeps its own grid. Other inputs are brought onto the first one's.
    bool isTable = false;        ///< It must be wired to a node that makes a table.
};

/// Keys, each with a value as people type it.
using Settings = std::vector<std::pair<std::string, std::string>>;

/// Where the window lists a filter.
enum class Category { Smooth, Enhance, Values, Geometry, Time, Segment, Shapes, Measure, Other };

/// A filter's declaration: its names, inputs and parameters, and how to build its operations.
struct Filter {
    std::string name;
    Category category = Category::Other;
    const char* otherNames = ""; ///< What other programs call it, with semicolons between the names.
    const char* phrase = "";     ///< What the methods paragraph calls it, if its label will not do.
    /// It corrects the opened image, as by moving it. Inputs that start at the source take its result instead.
    bool corrects = false;
    /// Its values mean what its first input's do, as after smoothing or cropping, so one contrast suits both.
    bool keepsScale = false;
    Text label, help;
    /// A filter with no inputs reads the file that its parameters name.
    std::vector<Input> inputs{{"image", TR("core", "Image")}};
    size_t optionalInputs = 0; ///< The number of trailing inputs that need not be wired.
    std::vector<Parameter> parameters;
    /// Extra parameters that depend on the values, such as the sliders that a kernel's code declares. Usually unset.
    std::function<std::vector<Parameter>(const Values&)> moreParameters;
    /// Throws UsageError if the values do not suit the inputs.
    std::function<Expression(const Values&, std::span<const Expression>)> bind;
    bool tabular = false;    ///< Its result is a table.
    bool summarises = false; ///< In a batch, it takes the rows of all images at once.
    bool isPainted = false;  ///< Its result can be edited by hand, for each image.
    bool isLinked = false;   ///< The links of its tracks can be edited by hand, for each image.
    bool readsModel = false; ///< The file that it names is a Model.
    /// On what part of an image, and how coarse, its result can be previewed without misleading.
    enum class Preview { Any, FullResolution, None } preview = Preview::Any;

    std::vector<Parameter> parametersFor(const Values& values) const;
    /// Also changes the values that must follow.
    void set(Values& values, const std::string& key, const Value& value) const;
    /// Throws UsageError for a wrong key or value, and for settings that contradict each other.
    void set(Values& values, Settings settings) const;
    /// One that can read regions from a file takes all for an empty list, and any other takes none.
    bool takesRegions(const Values& values) const;
    bool carriesCode() const { return std::ranges::count(parameters, Kind::Code, &Parameter::kind) > 0; }

    /// Throws UsageError, suggesting the nearest key.
    const Parameter& parameter(std::string_view key) const;
    const Parameter* withRole(Role role, int slot = 0) const;
    /// The key of the parameter with this role, which the filter must have.
    const std::string& keyOf(Role role) const { return withRole(role)->key; }
    Values initialValues() const;
    int slots() const;
    /// Whether its last input takes strokes, and its operation is a Learner.
    bool learns() const { return readsModel && optionalInputs > 0; }
    size_t requiredInputs() const { return inputs.size() - optionalInputs; }

    /// A camera draws a volume at whatever size the canvas has, and dragging turns it.
    /// Its operation is a CameraOperation.
    bool isCamera() const { return withRole(Role::Azimuth) != nullptr; }
};

struct Catalog {
    std::vector<Filter> filters;

    /// Throws UsageError, suggesting the nearest name.
    const Filter& operator[](std::string_view name) const;
};

/// A parameter, tied to a member of the filter's parameter struct. The member is a bool, int, double, Length, Curve,
/// string, an enum or size_t that counts the choices, or an optional one for Auto.
template <class Parameters>
struct Field {
    /// `member` is a pointer to it, or a function that finds it.
    template <std::invocable<Parameters&> Member>
    Field(Member member, const Parameter& row)
        : parameter(row), assign([member, row](Parameters& all, const Value& value) {
              convert(row, value, std::invoke(member, all));
          }) {}

    Parameter parameter;
    std::function<void(Parameters&, const Value&)> assign;

private:
    template <class T>
    static void convert(const Parameter& row, const Value& value, T& member) {
        if constexpr (std::is_enum_v<T> || std::is_same_v<T, size_t>)
            member =
                T(std::ranges::find(row.choices, std::get<std::string>(value), &Choice::key) - row.choices.begin());
        else if constexpr (std::is_same_v<T, int>)
            member = int(std::get<double>(value));
        else
            member = std::get<T>(value);
    }

    template <class T>
    static void convert(const Parameter& row, const Value& value, std::optional<T>& member) {
        if (!std::holds_alternative<Auto>(value)) convert(row, value, member.emplace());
    }
};

/// Completes a filter whose result is make(parameters, the inputs).
template <class Parameters, class Make>
Filter compose(Filter filter, Make make, const std::vector<Field<Parameters>>& table) {
    for (const auto& field : table) filter.parameters.push_back(field.parameter);
    filter.bind = [table, make](const Values& values, std::span<const Expression> inputs) {
        Parameters parameters{};
        for (const auto& field : table) field.assign(parameters, values.at(field.parameter.key));
        return make(parameters, inputs);
    };
    return filter;
}

/// Completes a filter of one operation, which is built as Op(parameters, the inputs' descriptions).
template <class Op, class Parameters>
Filter declare(Filter filter, const std::vector<Field<Parameters>>& table) {
    const auto make = [](const Parameters& parameters, std::span<const Expression> inputs) {
        return lastExpression(std::make_shared<const Op>(parameters, imagesOf(inputs)), {inputs.begin(), inputs.end()});
    };
    return compose(std::move(filter), make, table);
}

} // namespace reticle
