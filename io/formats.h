#pragma once

#include "core/files.h"

namespace reticle {

/// Every format that Reticle reads and writes, and the samples.
Formats builtInFormats();

} // namespace reticle
