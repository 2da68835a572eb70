#pragma once

namespace reticle {

struct Module;

/// `channel`, `merge`, `grey` and `file`.
Module channelsModule();

} // namespace reticle
