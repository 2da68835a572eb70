#pragma once

namespace reticle {

struct Module;

/// `track`.
Module trackModule();

} // namespace reticle
