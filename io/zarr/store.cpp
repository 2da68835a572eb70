#include "io/zarr/store.h"

#include <charconv>
#include <ranges>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/units.h"
#include "core/os/listing.h"
#include "io/common/notes.h"
#include "io/common/spacing.h"
#include "io/zarr/array.h"

namespace reticle::io {
namespace {

namespace fs = std::filesystem;

/// One of a group's multiscale images, or an array.
struct Place {
    fs::path folder;
    size_t multiscale = 0;
    std::string name;
};

void findImages(const fs::path& folder, const std::string& name, int depth, std::vector<Place>& found,
                Progress& progress) {
    progress.check();
    const ZarrNode node(folder);
    if (depth > limits::fileNesting || std::ssize(found) > limits::files)
        node.file.failUnsupported({TR("io", "files of more than %1 objects, or nested more than %2 deep"),
                                   limits::files, limits::fileNesting});
    if (node.isArray()) {
        if (node.description["shape"].size() >= 2) found.push_back({folder, 0, name});
        return;
    }
    const size_t multiscales = node.ome().contains("multiscales") ? node.ome()["multiscales"].size() : 0;
    for (size_t i = 0; i < multiscales; ++i)
        found.push_back({folder, i, i == 0 ? name : name + '#' + std::to_string(i)});
    for (const fs::path& child : listingOf(folder).foldersToSearch())
        if ((multiscales == 0 || child.filename() == "labels") && ZarrNode::isAt(child))
            findImages(child, (fs::path(name) / child.filename()).string(), depth + 1, found, progress);
}

/// Before version 0.3 there were always five, and before 0.4 they had names alone.
Json axesOf(const Json& multiscale, size_t rank) {
    const std::array old{"t", "c", "z", "y", "x"};
    Json axes = multiscale.value("axes", Json(std::vector(old.end() - Index(std::min(rank, old.size())), old.end())));
    for (Json& axis : axes)
        if (axis.is_string()) axis = {{"name", axis}};
    return axes;
}

std::vector<std::string> namesOf(const Json& axes) {
    std::vector<std::string> names;
    for (const Json& axis : axes) {
        const Json type = axis.value("type", Json());
        names.push_back(type == "time" || type == "channel" ? type : axis.at("name"));
    }
    return names;
}

/// The first level's own transformations apply first, then those of the whole image.
void calibrate(const ZarrNode& group, const Json& multiscale, const ArrayAxes& axes, Header& header) {
    Calibration& calibration = header.image.calibration;
    const Json described = axesOf(multiscale, axes.rank());
    for (size_t dimension = axes.rank(); dimension-- > 0;) {
        double scale = 1, origin = 0;
        for (const Json& owner : {multiscale.at("datasets").at(0), multiscale})
            for (const Json& step : owner.value("coordinateTransformations", Json())) {
                const double factor = step.contains("scale") ? step["scale"].at(dimension).get<double>() : 1;
                scale *= factor;
                origin = origin * factor +
                         (step.contains("translation") ? step["translation"].at(dimension).get<double>() : 0);
            }
        const Json stated = described.at(dimension).value("unit", Json());
        const std::string unit = stated.is_string() ? canonicalUnit(stated.get<std::string>()) : "";
        if (const auto seconds = secondsPer(unit); axes[dimension] == Axis::T && seconds && std::isnormal(scale))
            calibration.frameSeconds = std::abs(scale) * *seconds;
        if (!axes[dimension] || axes[dimension] > Axis::Z) continue;
        // The format demands a scale, so 1 with no unit is how it says that there is none.
        const auto axis = size_t(*axes[dimension]);
        if (scale != 1 || !unit.empty() || (calibration.hasSpacing() && calibration.unit.empty()))
            setSpacing(group.folder, header, axis, scale, unit);
        const double placed = origin * calibration.spacing[axis].value_or(scale) / scale;
        if (std::isfinite(placed)) calibration.origin[axis] = placed;
    }
    for (auto& spacing : std::span(calibration.spacing).first(2))
        if (!spacing && calibration.hasSpacing() && calibration.unit.empty()) spacing = 1;
}

void describeChannels(const Json& omero, ImageInfo& image) {
    if (!omero.contains("channels") || std::ssize(omero["channels"]) != image.size.c) return;
    const bool grey =
        omero.contains("rdefs") && omero["rdefs"].contains("model") && omero["rdefs"]["model"] == "greyscale";
    for (const Json& described : omero["channels"]) {
        const auto text = [&](const char* key) {
            return described.contains(key) && described[key].is_string() ? described[key].get<std::string>() : "";
        };
        Channel& channel = image.channels.emplace_back(text("label"));
        const std::string colour = text("color");
        unsigned rgb = 0;
        std::from_chars(colour.data(), colour.data() + colour.size(), rgb, 16);
        if (rgb != 0 && !grey)
            channel.colours = {{}, {std::uint8_t(rgb >> 16), std::uint8_t(rgb >> 8), std::uint8_t(rgb)}};
    }
}

/// The levels after the first, as far as they are there and like it.
ReaderPointer pyramidOf(const ZarrNode& group, const Json& levels, const ArrayAxes& axes,
                        const Confinement& confinement, const Header& full) {
    constexpr size_t mostLevels = 32;
    ReaderPointer coarser;
    for (size_t number = std::min(levels.size(), mostLevels); number-- > 1;) {
        const fs::path folder = group.folder / levels.at(number).at("path").get<std::string>();
        if (!ZarrNode::isAt(folder)) continue;
        const ZarrNode node(folder);
        const ZarrLayout layout(node, true);
        if (layout.shape.size() != axes.rank()) continue;
        Header header{full.image};
        const ReadFunction read = zarrArrayReading(node, layout, axes, confinement, header);
        const ImageInfo &image = header.image, &first = full.image;
        if (image.type == first.type && image.size.c == first.size.c && image.size.t == first.size.t)
            coarser = readerOf(header, read, coarser);
    }
    return coarser;
}

ReaderPointer openMultiscale(const ZarrNode& group, const Json& multiscale, const Confinement& confinement,
                             Header header) {
    const Json& levels = multiscale.at("datasets");
    const ZarrNode node(group.folder / levels.at(0).at("path").get<std::string>());
    const ZarrLayout layout(node, true);
    const ArrayAxes axes(node.file, layout.shape, namesOf(axesOf(multiscale, layout.shape.size())), header);
    const ReadFunction read = zarrArrayReading(node, layout, axes, confinement, header);
    header.format = "OME-Zarr";
    const Listing listing = listingOf(group.folder);
    header.partial = listing.folders.size() > levels.size() ||
                     std::ssize(listing.files) > std::ranges::count(listing.files, group.folder / "zarr.json");
    if (multiscale.contains("name") && multiscale["name"].is_string())
        header.metadata.emplace_back("name", multiscale["name"]);
    header.metadata.emplace_back("levels", std::to_string(levels.size()));
    calibrate(group, multiscale, axes, header);
    describeChannels(group.ome().value("omero", Json()), header.image);
    if (group.ome().contains("image-label")) header.image.content = Content::Labels;
    if (const Json notes = group.attributes.value("reticle", Json());
        notes.is_object() && notes.at("reticle") == notesVersion) {
        header.image = withNotes(header.image, notes, notes.at("checksum") != checksumOfOme(group.attributes));
        header.graph = notes.at("graph");
    }
    return readerOf(header, read, pyramidOf(group, levels, axes, confinement, header));
}

ReaderPointer openPlace(const Place& place, const Confinement& confinement, Header header) {
    const ZarrNode node(place.folder);
    if (!node.isArray())
        return node.interpret([&] {
            return openMultiscale(node, node.ome().at("multiscales").at(place.multiscale), confinement, header);
        });
    const ZarrLayout layout(node, false);
    const ReadFunction read =
        zarrArrayReading(node, layout, {node.file, layout.shape, layout.names, header}, confinement, header);
    return readerOf(header, read);
}

std::optional<Size> sizeOf(const Place& place, const Confinement& confinement) {
    try {
        return openPlace(place, confinement, {})->header().image.size;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

std::optional<fs::path> zarrStoreAt(const fs::path& path) {
    const bool describes =
        std::ranges::count(std::array{"zarr.json", ".zarray", ".zgroup", ".zattrs"}, path.filename()) > 0;
    const fs::path folder = describes ? absolute(path).parent_path() : path;
    return !path.empty() && ZarrNode::isAt(folder) ? std::optional(folder) : std::nullopt;
}

bool holdsSeveralImages(const fs::path& store) {
    std::vector<Place> places;
    Progress progress;
    findImages(store, "/", 0, places, progress);
    return places.size() > 1;
}

ReaderPointer openZarr(const fs::path& store, const OpenRequest& request, Progress& progress) {
    const Confinement confinement(store, request);
    std::vector<Place> places;
    findImages(store, "/", 0, places, progress);
    if (places.empty())
        throw InputError(TR("io", "Cannot open %1: it holds no array of numbers with two or more axes."), store);
    // A plate has thousands, and each would have to be opened.
    constexpr size_t mostMeasured = 64;
    std::vector<Series> all;
    for (const Place& place : places)
        all.push_back({place.name, places.size() <= mostMeasured ? sizeOf(place, confinement) : std::nullopt});
    const Header header{.format = "Zarr", .series = chooseSeries(store, std::move(all), request.series)};
    return openPlace(places[header.series.chosen], confinement, header);
}

} // namespace reticle::io
