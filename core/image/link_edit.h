#pragma once

#include <optional>

#include "core/base/box.h"
#include "core/base/triple.h"

namespace reticle {

/// What the user has said of where a tracked object comes from. It names objects by their places, since their numbers
/// change with each threshold.
struct LinkEdit {
    struct Object {
        Index time = 0;
        Triple centroid{}; ///< In the world.

        bool operator==(const Object&) const = default;
    };

    Object later;
    std::optional<Object> earlier; ///< With none, a track begins at the later one.

    bool operator==(const LinkEdit&) const = default;
};

} // namespace reticle
