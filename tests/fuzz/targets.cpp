// A libFuzzer target for each parser that we wrote. RETICLE_FUZZ names the one to run; see scripts/fuzz.

#include <unistd.h>

#include <fstream>
#include <map>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/batch/sheet.h"
#include "core/experiment/experiment_images.h"
#include "core/experiment/pattern_proposal.h"
#include "core/graph/graph_json.h"
#include "core/graph/partner_files.h"
#include "core/image/classifier.h"
#include "core/image/label_map.h"
#include "core/image/region_raster.h"
#include "core/mosaic/mosaic_file.h"
#include "core/project/methods.h"
#include "core/project/project.h"
#include "core/source/memory_source.h"
#include "filters/catalog.h"
#include "filters/network/tiling.h"
#include "filters/tables/formula.h"
#include "io/common/headerless.h"
#include "io/common/inflated.h"
#include "io/folders/numbered.h"
#include "io/makers/makers.h"
#include "io/models/package_description.h"
#include "io/regions/region_files.h"
#include "io/video/container.h"
#include "io/zarr/store.h"

namespace reticle {
namespace {

using namespace io;
namespace fs = std::filesystem;
using Target = std::function<void(std::string_view)>;

fs::path put(const std::string& name, std::string_view content) {
    const fs::path path = fs::temp_directory_path() / ("reticle-fuzz-" + std::to_string(getpid())) / name;
    create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << content;
    return path;
}

/// A header may rightly describe a huge image, so only its first and last corners are read.
void readCorners(const ReaderPointer& reader) {
    const ImageInfo& image = reader->header().image;
    Box first, last;
    for (const Axis axis : allAxes) {
        first[axis] = {0, std::min<Index>(image.size[axis], 3)};
        last[axis] = {image.size[axis] - first[axis].end, image.size[axis]};
    }
    Progress progress;
    for (const Box& box : {first, last}) reader->read(hostTile(box, image.type), progress);
    if (reader->coarser()) readCorners(reader->coarser());
}

Target fileOf(const InputFormat& format, const std::string& name = "image") {
    return [=](std::string_view content) {
        Progress progress;
        if (const InputFile file(put(name, content)); format.recognises(file))
            readCorners(format.open(file, {}, progress));
    };
}

void gzip(std::string_view content) {
    const InputFile unpacked = inflated(InputFile(put("packed", content)));
    Progress progress;
    unpacked.requireEnd(std::ssize(content), progress);
    unpacked.bytes(std::ssize(content) / 2, 100);
}

/// A group's JSON, an array's JSON and a chunk, with a zero byte between them.
void zarr(std::string_view content) {
    const auto take = [&] {
        const std::string_view part = content.substr(0, content.find('\0'));
        content.remove_prefix(std::min(part.size() + 1, content.size()));
        return part;
    };
    const fs::path group = put("zarr.json", take()).parent_path();
    put("0/zarr.json", take());
    for (const char* key : {"0/0.0", "0/0.0.0", "0/c/0/0", "0/c.0.0.0"}) put(key, content);
    Progress progress;
    readCorners(openZarr(group, {}, progress));
}

/// Files with these names, of which the first is opened. The content has them one after another, with a mark between.
Target filesOf(const InputFormat& format, const std::vector<std::string>& names) {
    return [=](std::string_view content) {
        constexpr std::string_view mark = "<next>";
        std::vector<fs::path> paths;
        for (const std::string& name : names) {
            const std::string_view part = content.substr(0, content.find(mark));
            content.remove_prefix(std::min(part.size() + mark.size(), content.size()));
            paths.push_back(put(name, part));
        }
        Progress progress;
        if (const InputFile file(paths.front()); format.recognises(file)) readCorners(format.open(file, {}, progress));
    };
}

/// The first bytes are the description.
void raw(std::string_view content) {
    if (content.size() < 8) return;
    const auto byte = [&](size_t at) { return Index(std::uint8_t(content[at])); };
    const RawFormat format{1 + byte(0),
                           1 + byte(1),
                           byte(2) % 4,
                           1 + byte(3) % 4,
                           byte(4) % RawFormat::typeNames.size(),
                           byte(5),
                           byte(6) > 127,
                           byte(6) % 2 == 1,
                           RawFormat::Matrix(byte(7) % 4)};
    Progress progress;
    readCorners(openHeaderless(InputFile(put("raw", content.substr(8))), format, progress));
}

void names(std::string_view content) {
    const std::vector<std::string_view> lines = split(content, '\n');
    for (const NumberedFiles& set : numberedSets({lines.begin(), lines.end()}))
        if (!set.failure && set.size.count() != std::ssize(set.files))
            throw std::logic_error("A set's files do not fill its grid.");
}

void video(std::string_view content) {
    requireWholeContainer(InputFile(put("video", content)));
}

const Catalog& catalog() {
    static const Catalog all = builtInFilters();
    return all;
}

/// What is accepted is written in a form that reads back as itself.
Target storedAs(const auto& read, const auto& write) {
    return [=](std::string_view content) {
        std::string written;
        try {
            written = write(read(content));
        } catch (const UsageError&) {
            return;
        }
        if (write(read(written)) != written) throw std::logic_error("It changes by being saved.");
    };
}

void use(const Graph& graph) {
    static const Source image = memorySource(hostTile(Box::whole({9, 8, 4, 2, 2}), SampleType::UInt16));
    const Plan plan(graph, catalog(), image);
    if (!plan[graph.output].error) methodsOf(graph, catalog(), graph.displayOf(graph.output, catalog()));
    for (const Region& region : graph.data.regions) region.runsIn(region.bounds().y.begin);
}

Target graph() {
    return storedAs([](std::string_view content) { return graphFromJson(content, catalog()); },
                    [](const Graph& read) {
                        use(read);
                        return toJson(read, catalog());
                    });
}

Target project() {
    return storedAs([](std::string_view content) { return projectFromJson(content, catalog(), "/nowhere"); },
                    [](const Project& read) {
                        use(read.scene.graph);
                        return toJson(read, catalog(), "/nowhere");
                    });
}

/// What is read is also drawn, and written in both formats.
void regions(std::string_view content) {
    Progress progress;
    const ReaderPointer reader = openRegions(InputFile(put("regions", content)), progress);
    const Tile image = hostTile(Box::whole({40, 30, 2}), SampleType::UInt32);
    const std::vector<Region> single = planeByPlane(*reader->header().regions, image.box.size());
    for (const Region& region : single) {
        drawRegion(region, image, progress);
        imageJRoi(region, image.box.size());
    }
    geoJson(single, image.box.size());
}

/// Every tile that it names is the same small image.
void mosaic(std::string_view content) try {
    static const Formats formats = withMosaics({.open = [](const OpenRequest&, Progress&) {
        const Tile pixels = hostTile(Box::whole({8, 6}), SampleType::UInt8);
        std::fill_n(pixels.data, pixels.bytes(), std::byte{7});
        return memorySource(pixels);
    }});
    Progress progress;
    readCorners(formats.open({put("tiles.mosaic", content)}, progress).reader);
} catch (const InputError&) {
    return;
}

void classifier(std::string_view content) try {
    const Classifier read = classifierFromJson(content);
    read.forest.classify(std::vector<float>(read.features.count()));
    Progress progress;
    RandomForest::grownFrom(read.examples, progress);
    if (toJson(classifierFromJson(toJson(read))) != toJson(read)) std::abort();
} catch (const UsageError&) {
    return;
}

void package(std::string_view content) {
    const NeuralNetwork network = describePackage(std::string(content), InputFile(put("package", content))).network;
    const ChannelValues values(network.channels, {1, 2, 3});
    resolved(network.processing, values, values);
    for (const NeuralNetwork::Output& output : network.outputs)
        for (size_t axis = 0; axis < 3; ++axis) {
            const WindowTiling tiling(300, 64, network.sizes[axis], output.mappings[axis], true);
            const Range windows = tiling.windowsOver({0, tiling.outputLength()});
            if (tiling.inputOf(windows.end - 1).end < 300) std::abort();
        }
}

void labels(std::string_view content) {
    const std::optional<LabelMap> map = LabelMap::decoded(content);
    if (!map) return;
    map->draw(hostTile(Box::whole({100, 100, 2}), SampleType::UInt32));
    if (LabelMap::decoded(map->encoded())->key() != map->key()) std::abort();
}

void formula(std::string_view content) try {
    const Table table{{Table::Column::ofText("well", {}, "B07", 2),
                       Table::Column::ofText("unit", {}, "um", 2),
                       {.name = "size", .unit = "µm²", .values = {3, NAN}}}};
    if (Formula(content, table)(table).values.size() != 2) throw std::logic_error("A formula has lost rows.");
} catch (const UsageError&) {
    return;
}

void sheet(std::string_view content) {
    Attributes image{{"file", "a.tif"}, {"well", "B07"}};
    Sheet(std::string(content), "sheet", {"file", "well"}).addTo(image);
}

/// A pattern, and then the names of files.
void pattern(std::string_view content) try {
    std::vector<std::string> lines;
    for (const std::string_view line : split(content.substr(0, 2000), '\n')) lines.emplace_back(line);
    if (lines.empty() || content.find('\0') != std::string_view::npos) return;
    const std::vector files(lines.begin() + 1, lines.end());
    for (const std::string& file : files) partnerOf(lines.front(), file);
    Progress progress;
    if (content.find('/') == std::string_view::npos) proposePattern(files);
    for (const ListedImage& image : listImages(files, "/nowhere", {lines.front()}, {}, {}, progress))
        Well::of(image.attributes);
} catch (const UsageError&) {
    return;
}

const Target& chosenTarget() {
    static const std::map<std::string, Target> targets{
        {"bdv", filesOf(bigDataViewerInput(),
                        {"a.xml", "a.n5/setup0/timepoint0/s0/attributes.json", "a.n5/setup0/timepoint0/s0/0/0/0"})},
        {"bmp", fileOf(bmpInput())},
        {"czi", fileOf(cziInput())},
        {"dm", fileOf(gatanInput())},
        {"lif", fileOf(lifInput())},
        {"mgh", fileOf(mghInput())},
        {"nd", filesOf(metaMorphSetInput(), {"a.nd", "a_w1DAPI_s1_t1.stk"})},
        {"nd2", fileOf(nd2Input())},
        {"ndtiff", filesOf(ndTiffInput(), {"NDTiff.index", "a.tif"})},
        {"oib", fileOf(oibInput(), "a.oib")},
        {"oif", filesOf(oifInput(), {"a.oif", "a.oif.files/s_C001Z001T001.tif", "a.oif.files/s_C001Z001T001.pty"})},
        {"oir", fileOf(oirInput())},
        {"ser", fileOf(serInput())},
        {"deltavision", fileOf(deltaVisionInput())},
        {"dicom", fileOf(dicomInput())},
        {"fits", fileOf(fitsInput())},
        {"formula", formula},
        {"graph", graph()},
        {"gzip", gzip},
        {"labels", labels},
        {"metaimage", fileOf(metaImageInput())},
        {"mrc", fileOf(mrcInput())},
        {"names", names},
        {"nifti", fileOf(niftiInput())},
        {"npy", fileOf(npyInput())},
        {"nrrd", fileOf(nrrdInput())},
        {"pattern", pattern},
        {"pnm", fileOf(pnmInput())},
        {"project", project()},
        {"radiance", fileOf(radianceInput())},
        {"raw", raw},
        {"classifier", classifier},
        {"mosaic", mosaic},
        {"package", package},
        {"regions", regions},
        {"sheet", sheet},
        {"tiff", fileOf(tiffInput())},
        {"video", video},
        {"zarr", zarr}};
    const char* name = std::getenv("RETICLE_FUZZ");
    if (name && targets.contains(name)) return targets.at(name);
    for (const auto& [known, target] : targets) std::puts(known.c_str());
    std::exit(0);
}

} // namespace
} // namespace reticle

extern "C" int LLVMFuzzerInitialize(int*, char***) {
    reticle::chosenTarget();
    return 0;
}

/// An InputError is the right answer to a bad file. Any other exception is a finding.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
    static const reticle::Target& target = reticle::chosenTarget();
    try {
        target({reinterpret_cast<const char*>(data), size});
    } catch (const reticle::InputError&) {
        return 0;
    }
    return 0;
}
