#pragma once

#include "core/toolkit.h"

namespace reticle {

Toolkit builtInToolkit();

} // namespace reticle
