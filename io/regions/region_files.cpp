#include "io/regions/region_files.h"

#include <set>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/image/outline.h"
#include "core/image/region_raster.h"
#include "core/os/facts.h"
#include "io/common/raw_writer.h"
#include "io/makers/cursor.h"
#include "io/plugin_formats.h"
#include "io/tiff/metadata.h"

namespace reticle::io {
namespace {

void readArchive(const InputFile& file, std::vector<Region>& regions, Progress& progress) {
    const auto isWanted = [](const std::filesystem::path& name) {
        // macOS adds a hidden twin of each file.
        return namesRegions(name) && endingOf(name) != ".zip" && !name.filename().string().starts_with("._");
    };
    size_t entries = 0;
    plugin<ZipPlugin>().unpack(file, limits::regionFileBytes, isWanted, [&](const ZipPlugin::Entry& entry) {
        progress.check();
        ++entries;
        if (endingOf(entry.name) == ".roi")
            readImageJRoi(inMemory(file, entry.bytes), std::filesystem::path(entry.name).stem(), regions);
        else
            readGeoJson(inMemory(file, entry.bytes), regions);
    });
    if (entries == 0) throw InputError(TR("io", "%1 holds no .roi or .geojson files."), file.path());
}

/// ImageJ lists the regions by their entries' names, which must differ.
std::string archiveOf(std::span<const Region> regions, const Size& image) {
    std::vector<ZipPlugin::Entry> entries;
    std::set<std::string> taken;
    for (const Region& region : regions) {
        std::string name = recoded(region.name.substr(0, 200), "UTF-8", "UTF-8");
        std::ranges::replace_if(
            name, [](unsigned char letter) { return letter < ' ' || letter == '/' || letter == '\\'; }, '_');
        while (name.empty() || name.starts_with('.') || !taken.insert(name).second)
            name = fmt::format("{}-{}", entries.size() + 1, name);
        entries.push_back({name + ".roi", imageJRoi(region, image)});
    }
    return plugin<ZipPlugin>().pack(entries);
}

void write(std::span<const Region> regions, const WriteRequest& request, AtomicFile& file) {
    const Size& size = request.image.size;
    const std::vector<Region> single = planeByPlane(regions, size);
    file.writeAt(0, endingOf(request.path) == ".zip" ? archiveOf(single, size) : geoJson(single, size));
    file.commit();
}

class OutlineWriter final : public Writer {
public:
    explicit OutlineWriter(const WriteRequest& request)
        : request_(request), tally_(request.image.size), file_(request.path, request.overwrite) {
        const ImageInfo& image = request.image;
        if (isFloat(image.type) || image.blended || image.size.c > 1)
            throw UsageError(TR("io",
                                "%1 would hold outlines, which need a mask or labels of one channel. Put threshold or "
                                "channel before it."),
                             request.path);
    }

    Size grain() const override { return {LabelMap::side, LabelMap::side}; }

    void write(const View& part) override {
        labels_ = labels_.with(part);
        tally_.add(part.box);
    }

    void finish(Progress& progress) override {
        tally_.requireAll();
        const Size& size = request_.image.size;
        std::vector<Region> regions;
        for (const Box& plane : cellsOver(Box::whole(size), {size.x, size.y})) addOutlines(plane, regions, progress);
        std::ranges::stable_sort(regions, {}, &Region::label);
        io::write(regions, request_, file_);
    }

private:
    void addOutlines(const Box& plane, std::vector<Region>& regions, const Progress& progress) const {
        std::map<std::uint32_t, std::vector<VoxelRun>> objects;
        labels_.forEachRun(plane, [&](const VoxelRun& run) { objects[run.label].push_back(run); });
        if (std::ssize(regions) + std::ssize(objects) > limits::regionsInFile)
            throw OutputError(TR("io", "Cannot write %1: it would hold more than %2 outlines."), request_.path,
                              limits::regionsInFile);
        const Legend legend = request_.image.legend.value_or(Legend());
        for (auto& [label, runs] : objects) {
            progress.check();
            Region& outline = regions.emplace_back(outlineOf(std::move(runs)));
            const auto& [name, category, colour] = legend[label];
            outline.name = name.empty() ? std::to_string(label) : name;
            std::tie(outline.label, outline.category, outline.colour) = std::tuple(label, category, colour);
            outline.depth = {double(plane.z.begin), double(plane.z.end)};
            outline.times = plane.t;
        }
    }

    WriteRequest request_;
    Tally tally_;
    AtomicFile file_;
    LabelMap labels_;
};

} // namespace

ReaderPointer openRegions(const InputFile& file, Progress& progress) {
    std::vector<Region> regions;
    if (isTiff(file)) {
        const TiffTags tags = readDescriptiveTags(file, firstDirectoryOf(file));
        for (const std::string_view roi : imageJRoisIn(tags))
            readImageJRoi(inMemory(file, roi), std::to_string(regions.size() + 1), regions);
    } else if (file.size() > limits::regionFileBytes) {
        throw InputError(TR("io", "Cannot read %1: a file of regions can have at most %2 bytes."), file.path(),
                         limits::regionFileBytes);
    } else if (file.start().starts_with("PK")) {
        readArchive(file, regions, progress);
    } else if (file.start().starts_with("Iout") || endingOf(file.path()) == ".roi") {
        readImageJRoi(file, file.path().stem(), regions);
    } else {
        readGeoJson(file, regions);
    }
    return readerOf({.format = "Regions", .regions = std::make_shared<std::vector<Region>>(std::move(regions))},
                    [](const View& into, Progress&) { LabelMap().draw(into); });
}

bool namesRegions(const std::filesystem::path& path) {
    return std::ranges::count(std::array{".roi", ".zip", ".geojson"}, endingOf(path)) > 0;
}

void saveRegions(const WriteRequest& request) {
    if (!namesRegions(request.path) || endingOf(request.path) == ".roi")
        throw OutputError(TR("io", "Cannot write %1: end its name with .zip or .geojson."), request.path);
    AtomicFile file(request.path, request.overwrite);
    write(*request.regions, request, file);
}

std::vector<OutputFormat> outlineOutputs() {
    const auto create = [](const WriteRequest& request) { return std::make_unique<OutlineWriter>(request); };
    return {{{TR("io", "Outlines for ImageJ"), {".zip"}}, create},
            {{TR("io", "Outlines for QuPath"), {".geojson"}}, create}};
}

std::vector<Region> planeByPlane(std::span<const Region> regions, const Size& image) {
    std::vector<Region> all;
    for (const Region& region : regions) {
        const auto own = [](std::optional<Range> range, Index length) {
            return range && length > 1 ? Range{std::max<Index>(range->begin, 0), std::min(range->end, length)}
                                       : Range::at(-1);
        };
        const Range planes = own(region.planes(), image.z), times = own(region.times, image.t);
        for (Index t = times.begin; t < times.end; ++t)
            for (Index z = planes.begin; z < planes.end; ++z) {
                Region& single = all.emplace_back(region);
                single.depth = z < 0 ? std::nullopt : std::optional(Interval{double(z), double(z + 1)});
                single.times = t < 0 ? std::nullopt : std::optional(Range::at(t));
            }
    }
    return all;
}

void addChecked(const InputFile& file, Region region, std::vector<Region>& regions) {
    const auto isNear = [](Point point) { return std::abs(point.x) + std::abs(point.y) <= double(limits::axisLength); };
    if (!std::ranges::all_of(region.points, isNear)) failSenseless(file);
    if (std::ssize(regions) == limits::regionsInFile)
        throw InputError(TR("io", "Cannot read %1: it holds more than %2 regions."), file.path(),
                         limits::regionsInFile);
    if (region.shape == Region::Shape::Points && region.points.size() == 1) region.shape = Region::Shape::Point;
    if (region.shape == Region::Shape::Polyline && region.points.size() == 2) region.shape = Region::Shape::Line;
    // What is left of a slip of the mouse is no shape.
    const size_t fewest = region.isPoints() ? 1 : region.isLine() || region.isBoxed() ? 2 : 3;
    if (region.points.size() >= fewest) regions.push_back(std::move(region));
}

} // namespace reticle::io
