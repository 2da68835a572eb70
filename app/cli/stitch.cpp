#include <fmt/format.h>

#include <ostream>

#include "app/cli/commands.h"
#include "core/base/error.h"
#include "core/base/units.h"
#include "core/engine/engine_pool.h"
#include "core/export/table_export.h"
#include "core/mosaic/mosaic_file.h"
#include "core/operation/table.h"

namespace reticle::cli {
namespace {

Table tableOf(const MosaicLayout& layout) {
    const Tiles& tiles = *layout.tiles;
    Table table{{Table::Column::ofText("name", {}, "", 0), {"x"}, {"y"}, {"matched_seams"}}};
    for (size_t tile = 0; tile < tiles.count(); ++tile) {
        table.columns[0].values.push_back(table.columns[0].valueFor(tiles.nameOf(tile)));
        for (const size_t axis : {0, 1})
            table.columns[1 + axis].values.push_back(std::round(100 * layout.positions[tile][axis]) / 100 + 0);
    }
    table.columns[3].values.resize(tiles.count());
    for (const Seam& seam : layout.seams)
        for (const size_t tile : {seam.first, seam.second}) table.columns[3].values[tile] += seam.isMatched;
    return table;
}

std::vector<OpenRequest> tilesOf(const StitchOptions& options) {
    std::vector<OpenRequest> requests(options.tiles.size(), options.opening);
    for (size_t index = 0; const std::string& name : options.tiles) {
        requests[index++].name = name;
        if (std::error_code missing; std::filesystem::equivalent(name, options.output, missing))
            throw UsageError(TR("app", "%1 is one of the tiles. Choose another name."), options.output);
    }
    return requests;
}

} // namespace

void stitch(const Console& console, const StitchOptions& options) {
    const bool isTable = namesTable(options.output);
    const MosaicLayout layout = stitched(
        {tilesOf(options), options.positions, options.overlap ? std::optional(*options.overlap / 100) : std::nullopt,
         options.columns, options.channel, options.keepsShading || isTable},
        console.toolkit.formats, console.progress);
    for (const Message& warning : layout.warnings()) console.warn(warning);
    for (size_t channel = 0; channel < layout.shading.size(); ++channel)
        console.err << fmt::format("Channel {}: the tiles' corners are multiplied by {:.2f}.\n", channel,
                                   1 / layout.shading[channel].at(0, 0, layout.tiles->image().size));

    const Export request{.path = options.output, .overwrite = options.overwrite};
    if (isTable) {
        writeTable(tableOf(layout), request, console.progress)->finish(console.progress);
        return;
    }
    if (namesMosaic(options.output)) {
        saveMosaic(layout, options.output, options.overwrite);
        return;
    }
    const Plan plan({}, {}, {"mosaic", "mosaic", layout.reader()});
    DevicePool devicePool(console.toolkit.devices, "cpu", parseBytes(options.memory));
    const auto writer =
        writeResult(devicePool.engines(), {plan, sourceName}, console.toolkit.formats, request, console.progress);
    writer->finish(console.progress);
    for (const Message& warning : writer->warnings) console.warn(warning);
}

} // namespace reticle::cli
