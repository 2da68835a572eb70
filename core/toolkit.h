#pragma once

#include "core/device.h"
#include "core/files.h"
#include "core/filter.h"

namespace reticle {

/// What an entry point puts together, and the window and the command line work with.
struct Toolkit {
    Catalog catalog;
    Formats formats;
    Devices devices;
};

} // namespace reticle
