#pragma once

#include "core/graph/toolkit.h"

namespace reticle {

Toolkit builtInToolkit();

} // namespace reticle
