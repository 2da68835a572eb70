#pragma once

namespace reticle {

struct Module;

/// `split_objects` and `watershed`.
Module watershedModule();

} // namespace reticle
