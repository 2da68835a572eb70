#pragma once

namespace reticle {

struct Module;

Module cropModule();

} // namespace reticle
