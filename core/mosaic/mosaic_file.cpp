#include "core/mosaic/mosaic_file.h"

#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/os/atomic_file.h"
#include "core/os/facts.h"
#include "core/os/staged_path.h"
#include "core/source/confinement.h"

namespace reticle {
namespace {

using namespace json;
namespace fs = std::filesystem;

const FileFormat mosaicFormat{"reticle-mosaic"};

MosaicLayout readLayout(const OpenRequest& request, const Formats& formats, Progress& progress) {
    const Json json =
        mosaicFormat.upgraded(parseStrictly(textOfFile(request.name, limits::graphBytes), limits::graphBytes));
    allowKeys(json, {"format", "version", "tiles", "seams", "shading"});
    const Confinement confinement(request.name, request);
    MosaicLayout layout;
    std::vector<OpenRequest> requests;
    for (const Json& tile : required<std::vector<Json>>(json, "tiles")) {
        allowKeys(tile, {"path", "series", "position"});
        const auto [x, y] = required<std::array<double, 2>>(tile, "position");
        if (std::hypot(x, y) > double(limits::axisLength) / 4) refuse(tile, "position");
        layout.positions.push_back({x, y, 0});
        // The tiles within one image follow its first with no path of their own.
        if (!requests.empty() && !tile.contains("path")) continue;
        const auto name = required<std::string>(tile, "path");
        requests.push_back({.name = name.starts_with("sample:") ? name : confinement.pathOf(name).string(),
                            .series = member<std::string>(tile, "series").value_or(""),
                            .allowOutside = request.allowOutside});
    }
    if (requests.empty()) refuse(json, "tiles");
    for (const auto& [first, second, isMatched] :
         required<std::vector<std::tuple<double, double, bool>>>(json, "seams")) {
        const Seam seam{.first = wholeNumber<unsigned>(first, json, "seams"),
                        .second = wholeNumber<unsigned>(second, json, "seams"),
                        .isMatched = isMatched};
        if (std::max(seam.first, seam.second) >= layout.positions.size()) refuse(json, "seams");
        layout.seams.push_back(seam);
    }
    for (const auto& [alongX, alongY] : required<std::vector<std::array<double, 2>>>(json, "shading")) {
        if (std::hypot(alongX, alongY) > 100) refuse(json, "shading");
        layout.shading.push_back({alongX, alongY});
    }
    layout.tiles = std::make_shared<Tiles>(std::move(requests), formats, progress);
    if (layout.tiles->count() != layout.positions.size()) refuse(json, "tiles");
    return layout;
}

Source openMosaic(const OpenRequest& request, const Formats& formats, Progress& progress) try {
    static std::atomic<Index> openings = 0;
    return {request.name,
            "mosaic " + std::to_string(++openings),
            readLayout(request, formats, progress).reader(),
            {},
            {resolved(request.name)},
            request.attributes};
} catch (const UsageError& error) {
    throw InputError(TR("core", "Cannot open %1. %2"), request.name, error.message());
}

} // namespace

bool namesMosaic(const fs::path& path) {
    return endingOf(path) == mosaicKind.endings.front();
}

void saveMosaic(const MosaicLayout& layout, const fs::path& path, bool overwrite) {
    Json json{{"format", mosaicFormat.name},
              {"version", mosaicFormat.version()},
              {"tiles", Json::array()},
              {"seams", Json::array()},
              {"shading", Json::array()}};
    const fs::path folder = resolved(absolute(path).parent_path());
    for (size_t index = 0; const Triple& position : layout.positions) {
        const OpenRequest& request = layout.tiles->requestOf(index++);
        if (request.raw) throw OutputError(TR("core", "%1 cannot list raw data. Save the mosaic as an image."), path);
        const fs::path name = request.name.starts_with("sample:")
                                  ? fs::path(request.name)
                                  : resolved(fs::absolute(request.name)).lexically_relative(folder);
        Json& tile = json["tiles"].emplace_back(Json{{"position", std::array{position[0], position[1]}}});
        if (layout.tiles->scan() && index > 1) continue;
        tile["path"] = name.string();
        if (!request.series.empty()) tile["series"] = request.series;
    }
    for (const Seam& seam : layout.seams) json["seams"].push_back(std::tuple(seam.first, seam.second, seam.isMatched));
    for (const Shading& shading : layout.shading) json["shading"].push_back(std::array{shading.alongX, shading.alongY});
    AtomicFile file(path, overwrite);
    file.writeAt(0, written(json));
    file.commit();
}

Formats withMosaics(const Formats& formats) {
    Formats all = formats;
    all.readable.push_back(mosaicKind);
    all.open = [formats](const OpenRequest& request, Progress& progress) {
        return namesMosaic(request.name) && !request.raw ? openMosaic(request, formats, progress)
                                                         : formats.open(request, progress);
    };
    all.isImage = [isImage = formats.isImage](const fs::path& path) { return namesMosaic(path) || isImage(path); };
    all.namedFiles = [formats](const OpenRequest& request, Progress& progress) {
        try {
            return namesMosaic(request.name) ? openMosaic(request, formats, progress).reader->header().namedFiles
                                             : formats.namedFiles(request, progress);
        } catch (const InputError&) {
            return std::vector<std::string>();
        }
    };
    return all;
}

} // namespace reticle
