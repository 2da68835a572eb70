#pragma once

namespace reticle {

struct Module;

Module thresholdModule();

} // namespace reticle
