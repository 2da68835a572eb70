#pragma once

#include "core/graph/graph.h"

namespace reticle {

/// What a built-in graph's name begins with, where a file's could stand.
inline constexpr std::string_view recipePrefix = "recipe:";

/// Throws UsageError, suggesting the nearest name.
Graph recipeNamed(std::string_view name, const Catalog& catalog);

} // namespace reticle
