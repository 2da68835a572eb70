#pragma once

#include "core/graph/plan.h"
#include "core/source/formats.h"

namespace reticle {

class Engine;
class EnginePool;

struct Export {
    std::filesystem::path path;
    std::string graph; ///< The JSON that the file carries.
    bool overwrite = false;

    std::vector<Message> warnings; ///< About the inputs. A table carries them.
    std::optional<bool> compress;  ///< As in WriteRequest, and so are the regions.
    std::shared_ptr<const std::vector<Region>> regions;
};

/// Computes a box of a step's output into a writer, which is used by one thread at a time.
void writeBox(const EnginePool& engines, const StepOutput& stepOutput, const Box& box, Writer& writer,
              Progress& progress);

/// Computes a step's output, tile by tile, into a file. The file appears with Writer::finish(), and not before.
[[nodiscard]] std::unique_ptr<Writer> writeResult(const EnginePool& engines, const StepOutput& stepOutput,
                                                  const Formats& formats, const Export& request, Progress& progress);

} // namespace reticle
