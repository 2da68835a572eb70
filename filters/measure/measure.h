#pragma once

namespace reticle {

struct Filter;
struct Module;

Filter selectObjectsFilter();
/// `select_objects` and `measure`.
Module measureModule();

} // namespace reticle
