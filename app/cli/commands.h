#pragma once

#include <optional>
#include <ostream>

#include "core/batch/image_list.h"
#include "core/export/movie.h"
#include "core/graph/toolkit.h"

namespace reticle::cli {

/// The exit statuses other than 0.
inline constexpr int failed = 1, misused = 2;

/// What every command works with.
struct Console {
    const Toolkit& toolkit;
    std::ostream &out, &err;
    Progress& progress;
    bool onTerminal = false; ///< Whether `err` is a terminal.

    void warn(const Message& warning) const;
};

struct InfoOptions {
    OpenRequest input;
    bool json = false, stats = false, metadata = false;
    std::vector<std::string> places;
};

struct CompareOptions {
    std::string image, reference, memory = "1G";
    OpenRequest opening; ///< How to open both images.
    std::optional<double> range;
    bool json = false;
};

struct StitchOptions {
    std::vector<std::string> tiles;
    OpenRequest opening; ///< How to open each.
    std::string output, positions, memory = "1G";
    std::optional<double> overlap; ///< In per cent.
    std::optional<Index> columns;
    Index channel = 0;
    bool keepsShading = false, overwrite = false;
};

struct RunOptions {
    std::vector<std::string> inputs;
    OpenRequest opening; ///< How to open every input.
    ImageListing listing;
    std::string output, graph, saveGraph, memory, device = "auto";
    std::vector<std::string> filters, settings, also, overlays;
    bool verify = false, timing = false, asDisplayed = false, allowKernels = false;
    std::optional<bool> compress;
    bool overwrite = false, resume = false, progress = false, holdLevels = false;
    std::optional<Movie> movie;
    Slab slab;
};

/// The text with control characters replaced, so that a file's metadata cannot send commands to a terminal.
std::string printable(std::string text);

void info(const Console& console, const InfoOptions& options);
void compare(const Console& console, const CompareOptions& options);
void stitch(const Console& console, const StitchOptions& options);
/// Returns the exit status, unless the run as a whole fails.
int run(const Console& console, const RunOptions& options);
/// Stores one classifier, from the strokes on all inputs; with none, on all images that the graph has strokes for.
void trainClassifier(const Console& console, const RunOptions& options);
/// Lists the named filter, or all filters if the name is empty.
void listFilters(const Console& console, const std::string& name, bool json);
/// The page of the manual that lists every filter's parameters.
void writeReference(const Console& console);
void listDevices(const Console& console);

/// Carries out a command line, without the program's name, and returns the exit status.
int execute(const Console& console, std::vector<std::string> arguments);

} // namespace reticle::cli
