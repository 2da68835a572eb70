#include "core/operation/table.h"

#include <stdexcept>

namespace reticle {

const Table::Column& Table::operator[](std::string_view name) const {
    const auto found = std::ranges::find(columns, name, &Column::name);
    if (found == columns.end()) throw std::out_of_range("The table has no column " + std::string(name));
    return *found;
}

std::optional<size_t> Table::rowOf(double label) const {
    const std::vector<double>& labels = (*this)["label"].values;
    const auto found = std::ranges::lower_bound(labels, label);
    return found != labels.end() && *found == label ? std::optional<size_t>(found - labels.begin()) : std::nullopt;
}

Box Table::boundsOf(size_t row) const {
    const auto range = [&](const char* first, const char* length) {
        const auto begin = Index((*this)[first].values[row]);
        return Range{begin, begin + Index((*this)[length].values[row])};
    };
    return {range("box_x", "box_width"), range("box_y", "box_height"), range("box_z", "box_depth")};
}

} // namespace reticle
