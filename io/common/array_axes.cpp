#include "io/common/array_axes.h"

#include <map>
#include <numeric>
#include <ranges>

#include "core/base/text.h"

namespace reticle::io {
namespace {

using Axes = std::vector<std::optional<Axis>>;

std::optional<Axis> axisNamed(const std::string& name) {
    using enum Axis;
    static const std::map<std::string, Axis> names{
        {"x", X},          {"y", Y},   {"z", Z},         {"c", C},     {"ch", C},      {"channel", C},
        {"channels", C},   {"t", T},   {"time", T},      {"frame", T}, {"frames", T},  {"band", C},
        {"wavelength", C}, {"lon", X}, {"longitude", X}, {"lat", Y},   {"latitude", Y}};
    const auto found = names.find(lowerCase(name));
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Axes> byNames(const std::vector<Index>& shape, const std::vector<std::string>& names) {
    if (names.size() != shape.size()) return std::nullopt;
    Axes axes;
    for (size_t i = 0; i < shape.size(); ++i) {
        const auto axis = axisNamed(names[i]);
        if (axis && std::ranges::count(axes, axis) > 0) return std::nullopt;
        axes.push_back(axis);
    }
    if (std::ranges::count(axes, std::optional<Axis>()) == std::ssize(axes)) return std::nullopt;
    // Those with other names are the axes of space that are left, the last one first.
    for (size_t i = shape.size(); i-- > 0;)
        for (const Axis axis : allAxes)
            if (!axes[i] && shape[i] != 1 && std::ranges::count(axes, axis) == 0) axes[i] = axis;
    return axes;
}

Axes byCustom(size_t rank) {
    using enum Axis;
    Axes axes = rank <= 4 ? Axes{X, Y, Z, T} : Axes{X, Y, Z, C, T};
    axes.resize(rank);
    std::ranges::reverse(axes);
    return axes;
}

} // namespace

ArrayAxes::ArrayAxes(const InputFile& file, const std::vector<Index>& shape, const std::vector<std::string>& names,
                     Header& header) {
    const auto named = byNames(shape, names);
    axes_ = named.value_or(byCustom(shape.size()));
    std::vector<std::string> letters;
    for (size_t i = 0; i < shape.size(); ++i) {
        if (!axes_[i] && shape[i] != 1) file.failUnsupported(TR("io", "images of more than five axes"));
        if (axes_[i]) letters.emplace_back(1, letterOf(*axes_[i]));
    }
    header.image.size = sizeOf(shape);
    const bool hasOtherNames = std::ranges::any_of(names, [](const std::string& name) { return !name.empty(); });
    bool guessed = !named && (shape.size() > 4 || (hasOtherNames && shape.size() > 2));
    for (size_t i = 0; named && i < shape.size(); ++i)
        guessed = guessed || (axes_[i] >= Axis::Z && !axisNamed(names[i]));
    if (guessed)
        header.warnings.emplace_back(TR("io", "%1 does not say which axis is which. They are taken as %2."),
                                     file.path(), joined(letters));
}

Size ArrayAxes::sizeOf(const std::vector<Index>& shape) const {
    Size size;
    for (size_t i = 0; i < rank(); ++i)
        if (axes_[i]) size[*axes_[i]] = shape[i];
    return size;
}

std::array<Axis, 5> ArrayAxes::fastestFirst(std::vector<size_t> dimensions) const {
    if (dimensions.empty()) {
        dimensions.resize(rank());
        std::iota(dimensions.begin(), dimensions.end(), 0);
    }
    std::array<Axis, 5> order = allAxes;
    Axis* next = order.begin();
    for (const size_t dimension : std::views::reverse(dimensions))
        if (axes_[dimension]) std::iter_swap(next++, std::ranges::find(order, *axes_[dimension]));
    return order;
}

} // namespace reticle::io
