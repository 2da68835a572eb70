#pragma once

namespace reticle {

struct Module;

Module editLabelsModule();

} // namespace reticle
