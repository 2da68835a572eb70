#pragma once

#include "filters/common/items.h"

namespace reticle {

/// Gives each label another, from a list whose labels ascend and has all that occur.
struct RenumberTask {
    struct Entry {
        std::uint32_t label, number;
    };

    View labels, output;
    const Entry* entries;
    int count;

    Box domain() const { return output.box; }
    double cost() const { return 60; }

    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const std::uint32_t label = Grid<const std::uint32_t>(labels).at(x, y, z);
        int first = 0;
        for (int left = label == 0 ? 0 : count; left > 1; left -= left / 2)
            first += entries[first + left / 2].label <= label ? left / 2 : 0;
        Grid<std::uint32_t>(output).at(x, y, z) = label == 0 ? 0 : entries[first].number;
    }
};

using TrackTasks = ItemTasks<RenumberTask>;

} // namespace reticle
