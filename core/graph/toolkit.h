#pragma once

#include "core/operation/device.h"
#include "core/operation/filter.h"
#include "core/source/formats.h"

namespace reticle {

/// The filters, formats and devices that the window and the command line work with, set up at start.
struct Toolkit {
    Catalog catalog;
    Formats formats;
    Devices devices;
};

} // namespace reticle
