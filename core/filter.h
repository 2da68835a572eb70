#pragma once

#include <optional>

#include "core/operation.h"

namespace reticle {

/// All that the rest of the program knows of a filter.
struct Filter {
    std::string name;
    Text label, help;
    std::vector<Text> inputs{TR("core", "Image")};
    size_t optionalInputs = 0; ///< The last so many need not be wired.
    std::vector<Parameter> parameters;
    /// Throws UsageError if the values do not suit the inputs.
    std::function<std::shared_ptr<const Operation>(const Values&, std::span<const ImageInfo>)> bind;

    /// Throws UsageError, suggesting the nearest key.
    const Parameter& parameter(std::string_view key) const;
    const Parameter* withRole(Role role, int layer = 0) const;
    /// Of a role that the filter has.
    const std::string& keyOf(Role role) const { return withRole(role)->key; }
    Values initialValues() const;
    int layers() const;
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

/// "Did you mean ...?", or a list of the names if none is close.
Message suggestion(std::string_view wrong, const std::vector<std::string>& names);

/// A row of a filter's table, tied to a member of its parameter struct.
/// The member is a bool, int, double, Length, Curve, an enum or size_t that counts the choices,
/// or an optional one for Auto.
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

/// Completes a filter whose operation is built as Op(parameters, the inputs' descriptions).
template <class Op, class Parameters>
Filter declare(Filter filter, const std::vector<Field<Parameters>>& table) {
    for (const auto& field : table) filter.parameters.push_back(field.parameter);
    filter.bind = [table](const Values& values, std::span<const ImageInfo> inputs) {
        Parameters parameters{};
        for (const auto& field : table) field.assign(parameters, values.at(field.parameter.key));
        return std::make_shared<const Op>(parameters, inputs);
    };
    return filter;
}

} // namespace reticle
