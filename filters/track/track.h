#pragma once

namespace reticle {

struct Filter;
struct Module;

Filter tailsFilter();
Filter kymographFilter();

/// `track`, `tails` and `kymograph`.
Module trackModule();

} // namespace reticle
