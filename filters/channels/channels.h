#pragma once

#include "core/flow.h"

namespace reticle {

struct Module;

/// One channel, as an image of its own.
Flow channelOf(const Flow& input, Index index);

/// `channel`, `merge`, `grey` and `file`.
Module channelsModule();

} // namespace reticle
