#pragma once

#include "core/source/formats.h"

namespace reticle {

/// Every format that Reticle reads and writes, and the samples.
Formats builtInFormats();

} // namespace reticle
