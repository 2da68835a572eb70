#pragma once

#include "core/base/json.h"
#include "core/image/legend.h"

namespace reticle {

/// A list with an object for each entry.
json::Json legendJson(const Legend& legend);
/// Throws UsageError.
Legend readLegend(const json::Json& list);

/// Adds "name", "class" and "colour" to an object, where they say something.
void writeEntry(const Legend::Entry& entry, json::Json& object);
Legend::Entry readEntry(const json::Json& object);

} // namespace reticle
