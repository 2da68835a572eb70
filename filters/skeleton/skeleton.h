#pragma once

namespace reticle {

struct Module;

Module skeletonModule();

} // namespace reticle
