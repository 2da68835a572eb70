#pragma once

#include "core/operation/device.h"
#include "core/operation/filter.h"
#include "core/source/formats.h"

namespace reticle {

/// What an entry point puts together, and the window and the command line work with.
struct Toolkit {
    Catalog catalog;
    Formats formats;
    Devices devices;
};

} // namespace reticle
