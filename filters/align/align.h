#pragma once

#include "filters/module.h"

namespace reticle {

Filter stabiliseFilter();
Filter unbleachFilter();
Filter registerFilter();

inline Module alignModule() {
    return {{stabiliseFilter(), unbleachFilter(), registerFilter()}};
}

} // namespace reticle
