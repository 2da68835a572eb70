#pragma once

#include <CLI/CLI.hpp>

#include "app/cli/commands.h"

namespace reticle::cli {

/// The flags of `run` for movies, and for stills at a chosen size.
void addMovieOptions(CLI::App& command, RunOptions& options);

} // namespace reticle::cli
