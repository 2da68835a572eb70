#pragma once

namespace reticle {

struct Module;

Module regionsModule();

} // namespace reticle
