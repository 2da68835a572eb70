#pragma once

#include "core/engine.h"
#include "core/look.h"

namespace reticle {

/// A plane as the window shows it: 8-bit RGB at the image's own size, turned upright.
struct AsDisplayed {
    Look look;
    Index z = 0, t = 0;
};

struct Export {
    std::filesystem::path path;
    std::string graph; ///< The JSON that the file carries.
    bool overwrite = false;
    std::optional<AsDisplayed> asDisplayed;
};

/// The red, green and blue planes of a host view of Rgba.
Tile toPlanarRgb(const View& frame);

/// Computes a step's output, unit by unit, into a file. The file appears with Writer::finish(), and not before.
[[nodiscard]] std::unique_ptr<Writer> writeResult(Engine& engine, const Port& port, const Formats& formats,
                                                  const Export& request, Job& job);

} // namespace reticle
