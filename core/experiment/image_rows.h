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

    /// One of the table's columns, with its values.
    Table::Column column(size_t index) const;

    Key key;
    /// The table of all time points, with no rows. It lacks the image's attributes, so that a new sheet needs no new
    /// measurement.
    Table columns;
    size_t count = 0;
    /// Those of each column. About half of them hold small whole numbers, which a float keeps exactly in half the room.
    std::vector<std::variant<std::vector<float>, std::vector<double>>> values;
    Index times = 1;
    std::optional<double> frameSeconds;
    std::optional<Message> failure;
    std::vector<Message> warnings;
};

} // namespace reticle
