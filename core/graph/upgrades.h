#pragma once

#include "core/base/json.h"

// The stored formats. A change to one adds a step here, with a test on a file that the last release has written.
namespace reticle {

const json::FileFormat& graphFormat();
const json::FileFormat& projectFormat();

} // namespace reticle
