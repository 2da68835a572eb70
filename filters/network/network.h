#pragma once

namespace reticle {

struct Module;

/// `network`, which runs a user's own.
Module networkModule();

} // namespace reticle
