#pragma once

#include <optional>
#include <ostream>

#include "core/movie.h"
#include "core/toolkit.h"

namespace reticle::cli {

/// What every command works with.
struct Console {
    const Toolkit& toolkit;
    std::ostream &out, &err;
    Job& job;

    /// Also prints the reader's warnings.
    Source open(const OpenRequest& request) const;
    void warn(const Message& warning) const;
};

struct InfoOptions {
    OpenRequest input;
    bool json = false, stats = false, metadata = false;
    std::vector<std::string> places;
};

struct RunOptions {
    OpenRequest input;
    std::string output, graph, saveGraph, memory, device = "auto";
    std::vector<std::string> filters, settings;
    bool verify = false, timing = false, asDisplayed = false, overwrite = false, allowKernels = false;
    std::optional<Movie> movie;
    Slab slab;
};

/// With marks for the control characters by which a file's text could command a terminal.
std::string printable(std::string text);

void info(const Console& console, const InfoOptions& options);
void run(const Console& console, const RunOptions& options);
/// All of them, if the name is empty.
void listFilters(const Console& console, const std::string& name, bool json);
void listDevices(const Console& console);

/// Carries out a command line, without the program's name, and returns the exit status.
int execute(const Console& console, std::vector<std::string> arguments);

} // namespace reticle::cli
