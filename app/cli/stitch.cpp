#include <fmt/format.h>

#include <ostream>

#include "app/cli/commands.h"
#include "core/base/error.h"
#include "core/base/units.h"
#include "core/engine/engine_pool.h"
#include "core/export/table_export.h"
#include "core/mosaic/mosaic.h"
#include "core/operation/table.h"

namespace reticle::cli {
namespace {

Table tableOf(const Tiles& tiles, const Positions& positions, std::span<const Seam> seams) {
    Table table{{Table::Column::ofText("name", {}, "", 0), {"x"}, {"y"}, {"matched_seams"}}};
    for (size_t tile = 0; tile < tiles.count(); ++tile) {
        table.columns[0].values.push_back(table.columns[0].valueFor(tiles.nameOf(tile)));
        for (const size_t axis : {0, 1})
            table.columns[1 + axis].values.push_back(std::round(100 * positions[tile][axis]) / 100 + 0);
    }
    table.columns[3].values.resize(tiles.count());
    for (const Seam& seam : seams)
        for (const size_t tile : {seam.first, seam.second}) table.columns[3].values[tile] += seam.isMatched;
    return table;
}

std::shared_ptr<const Tiles> tilesOf(const Console& console, const StitchOptions& options) {
    std::vector<OpenRequest> requests(options.tiles.size(), options.opening);
    for (size_t index = 0; const std::string& name : options.tiles) {
        requests[index++].name = name;
        if (std::error_code missing; std::filesystem::equivalent(name, options.output, missing))
            throw UsageError(TR("app", "%1 is one of the tiles. Choose another name."), options.output);
    }
    Progress opening(console.progress, 0);
    return std::make_shared<Tiles>(requests, console.toolkit.formats, opening);
}

} // namespace

void stitch(const Console& console, const StitchOptions& options) {
    const auto tiles = tilesOf(console, options);
    const ImageInfo& image = tiles->image();
    if (options.channel >= image.size.c)
        throw UsageError(TR("filters", "There is no channel %1. The last is %2."), options.channel, image.size.c - 1);
    Positions positions = !options.positions.empty() ? positionsInSheet(*tiles, options.positions)
                          : options.overlap          ? positionsOnGrid(*tiles, *options.overlap / 100, options.columns)
                                                     : positionsInFiles(*tiles);
    Progress fitting(console.progress, 0);
    const std::vector<Seam> seams = refinePositions(*tiles, options.channel, positions, fitting);
    if (seams.empty() && tiles->count() > 1)
        console.warn(Message(TR("app", "No two tiles overlap, so all stay where they were placed.")));
    for (const Seam& seam : seams)
        if (!seam.isMatched)
            console.warn({TR("app", "The overlap of %1 and %2 could not be matched."), tiles->nameOf(seam.first),
                          tiles->nameOf(seam.second)});

    const Export request{.path = options.output, .overwrite = options.overwrite};
    if (namesTable(options.output)) {
        writeTable(tableOf(*tiles, positions, seams), request, console.progress)->finish(console.progress);
        return;
    }
    const std::vector<Shading> shading =
        options.keepsShading ? std::vector<Shading>() : shadingOf(*tiles, seams, fitting);
    for (size_t channel = 0; channel < shading.size(); ++channel)
        console.err << fmt::format("Channel {}: the tiles' corners are multiplied by {:.2f}.\n", channel,
                                   1 / shading[channel].at(0, 0, image.size));
    const Plan plan({}, {}, {"mosaic", "mosaic", mosaicOf(tiles, positions, shading)});
    DevicePool devicePool(console.toolkit.devices, "cpu", parseBytes(options.memory));
    const auto writer =
        writeResult(devicePool.engines(), {plan, sourceName}, console.toolkit.formats, request, console.progress);
    writer->finish(console.progress);
    for (const Message& warning : writer->warnings) console.warn(warning);
}

} // namespace reticle::cli
