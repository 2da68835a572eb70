#pragma once

#include <optional>
#include <ostream>

#include "core/toolkit.h"

namespace reticle::cli {

/// What every command works with.
struct Console {
    const Toolkit& toolkit;
    std::ostream &out, &err;
    Job& job;

    /// Also prints the reader's warnings.
    Source open(const std::string& name) const;
};

struct InfoOptions {
    std::string input;
    bool json = false, stats = false;
    std::vector<std::string> places;
};

struct RunOptions {
    std::string input, output, graph, saveGraph, memory, device = "auto";
    std::vector<std::string> filters, settings;
    bool verify = false, timing = false, asDisplayed = false, overwrite = false;
};

void info(const Console& console, const InfoOptions& options);
void run(const Console& console, const RunOptions& options);
/// All of them, if the name is empty.
void listFilters(const Console& console, const std::string& name, bool json);
void listDevices(const Console& console);

/// Carries out a command line, without the program's name, and returns the exit status.
int execute(const Console& console, std::vector<std::string> arguments);

} // namespace reticle::cli
