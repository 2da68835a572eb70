#pragma once

#include "core/batch/run_settings.h"
#include "core/operation/table.h"

namespace reticle {

class EnginePool;

/// What the graph's output has measured in one image of an experiment.
struct ImageRows {
    /// Of all that the rows depend on, the files' sizes and times included. It reads no pixel.
    static Key keyFor(const RunSettings& settings, const Toolkit& toolkit, const std::string& input,
                      Progress& progress);
    /// A failure of this image is kept. Only cancelling and a GPU's fault are thrown.
    static ImageRows measure(const RunSettings& settings, const Toolkit& toolkit, const std::string& input,
                             const EnginePool& engines, Progress& progress);

    Key key;
    /// Of all time points. It lacks the image's attributes, so that a new sheet needs no new measurement.
    Table table;
    Index times = 1;
    std::optional<double> frameSeconds;
    std::optional<Message> failure;
    std::vector<Message> warnings;
};

} // namespace reticle
