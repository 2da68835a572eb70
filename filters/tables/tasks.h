#pragma once

#include "filters/common/grid.h"
#include "filters/common/items.h"

namespace reticle {

/// Gives each pixel its label's value, from a list whose labels ascend; NaN where the list has none.
struct PaintLabelsTask {
    struct Entry {
        std::uint32_t label;
        float value;
    };

    View labels, output;
    const Entry* entries;
    int count;

    Box domain() const { return output.box; }
    double cost() const { return 60; }
    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const std::uint32_t label = Grid<std::uint32_t>(labels).at(x, y, z);
        const Entry& entry = entryFor(label, entries, count);
        Grid<float>(output).at(x, y, z) = count > 0 && entry.label == label ? entry.value : NAN;
    }
};

using TableTasks = ItemTasks<PaintLabelsTask>;

} // namespace reticle
