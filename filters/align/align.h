#pragma once

#include "filters/module.h"

namespace reticle {

Filter stabiliseFilter();
Filter unbleachFilter();
Filter alignChannelFilter();
Filter registerFilter();

inline Module alignModule() {
    return {{stabiliseFilter(), unbleachFilter(), alignChannelFilter(), registerFilter()}};
}

} // namespace reticle
