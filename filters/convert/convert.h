#pragma once

namespace reticle {

struct Module;

Module convertModule();

} // namespace reticle
