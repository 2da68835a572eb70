#pragma once

namespace reticle {

struct Module;

Module meshModule();

} // namespace reticle
