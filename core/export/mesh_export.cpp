#include "core/export/mesh_export.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/engine/engine.h"
#include "core/export/marching_cubes.h"
#include "core/export/mesh_files.h"
#include "core/export/transform_export.h"
#include "core/image/geometry.h"
#include "core/image/parts.h"
#include "core/operation/mesh_operation.h"
#include "core/os/facts.h"

namespace reticle {
namespace {

const std::array meshKinds{FileKind{TR("core", "STL mesh"), {".stl"}}, FileKind{TR("core", "PLY mesh"), {".ply"}},
                           FileKind{TR("core", "OBJ mesh"), {".obj"}}};

class MeshWriter final : public Writer {
public:
    explicit MeshWriter(const Export& request) : file(request.path, request.overwrite) {}

    void write(const View&) override { throw std::logic_error("A mesh holds no pixels."); }
    void finish(Progress&) override { file.commit(); }

    AtomicFile file;
};

[[noreturn]] void refuseIntensities(const Export& request) {
    throw UsageError(TR("core", "%1 would hold a mesh, which needs a mask, labels or a level. Put mesh before it."),
                     request.path);
}

/// Another program's whole numbers may be labels. In those, few neighbours have different numbers.
bool looksLikeIntensities(const View& plane) {
    Index set = 0, changes = 0;
    forEachRow(plane.box, [&](Index y, Index z, Index c, Index t) {
        const auto* row = plane.row<const double>(y, z, c, t);
        for (Index x = 1; x < plane.box.x.size(); ++x) {
            set += row[x] > 0;
            changes += row[x] > 0 && row[x - 1] > 0 && row[x] != row[x - 1];
        }
    });
    return set > 100 && 2 * changes > set;
}

void readPlane(Engine& engine, const StepOutput& stepOutput, const View& plane, Progress& progress) {
    engine.stream(stepOutput, plane.box, progress, [&](const Tile& unit) {
        const Tile host = engine.download(stepOutput, unit);
        visitType(host.type, [&]<class T>(T) {
            forEachRow(host.box, [&](Index y, Index z, Index c, Index t) {
                std::copy_n(host.row<const T>(y, z, c, t), host.box.x.size(),
                            plane.crop(host.box).row<double>(y, z, c, t));
            });
        });
    });
}

std::map<std::uint32_t, Mesh> surfacesOf(Engine& engine, const StepOutput& stepOutput, std::optional<double> level,
                                         const Export& request, Progress& progress) {
    constexpr Index bytesPerPixel = 48, bytesPerTriangle = 100;
    const ImageInfo& image = stepOutput.image();
    const Size& size = image.size;
    const auto requireRoom = [&](Index bytes) {
        if (bytes > limits::hostMemory())
            throw OutputError(
                TR("core", "The mesh for %1 does not fit into memory. Crop, smooth or resample the image."),
                request.path);
    };
    requireRoom(bytesPerPixel * size.x * size.y);
    MarchingCubes cubes(size.x, size.y, level);
    forEachCell(image.box(), {size.x, size.y}, progress, [&](const Box& box) {
        const Tile plane = hostTile(box, SampleType::Float64);
        readPlane(engine, stepOutput, plane, progress);
        if (!level && image.content == Content::Intensity && looksLikeIntensities(plane)) refuseIntensities(request);
        cubes.add(plane);
        requireRoom(bytesPerTriangle * cubes.triangleCount());
    });
    return std::move(cubes).finish();
}

} // namespace

std::vector<FileKind> resultKinds(const Formats& formats) {
    std::vector<FileKind> kinds = formats.writable;
    kinds.insert(kinds.end(), meshKinds.begin(), meshKinds.end());
    kinds.push_back(transformKind);
    return kinds;
}

bool namesMesh(const std::filesystem::path& path) {
    return std::ranges::any_of(
        meshKinds, [ending = endingOf(path)](const FileKind& kind) { return kind.endings.front() == ending; });
}

std::unique_ptr<Writer> writeMesh(Engine& engine, const StepOutput& stepOutput, const Export& request,
                                  Progress& progress) {
    const ImageInfo& image = stepOutput.image();
    if (image.size.c > 1 || image.size.t > 1 || namesPlanes(request.path))
        throw UsageError(
            TR("core", "A mesh is one file, of one channel and time point. Put channel or crop before it."));
    if (isFloat(image.type) || image.blended) refuseIntensities(request);
    const auto* node = dynamic_cast<const MeshOperation*>(stepOutput.step().operation.get());
    MeshSettings settings = node ? node->settings() : MeshSettings();
    auto writer = std::make_unique<MeshWriter>(request);
    const bool ofLevel = node && stepOutput.step().inputs.size() > 1;
    if (ofLevel) settings.level = std::get<double>(engine.automaticValues(stepOutput, 0, 0, progress).at("value"));
    auto meshes = surfacesOf(engine, ofLevel ? stepOutput.input(1) : stepOutput, settings.level, request, progress);

    // As the table's world_x to world_z are.
    const Calibration& calibration = image.calibration;
    const auto& [x, y, z] = calibration.spacing;
    const bool isWhole = x && y && (z || image.size.z == 1), inPixels = (x || y) && !isWhole;
    const Affine toWorld = inPixels ? toWorldInPixels(calibration) : calibration.toWorld();
    std::vector<Mesh*> all;
    for (auto& [label, mesh] : meshes) all.push_back(&mesh);
    inParallel(all.size(), progress, [&](size_t index) {
        all[index]->smooth(settings.smoothing, progress);
        all[index]->thin(settings.share, 1);
        all[index]->transform(toWorld);
    });
    ImageInfo described = image;
    if (inPixels) described.calibration.unit.clear();
    writeMeshes(meshes, described, endingOf(request.path), writer->file, progress);
    if (inPixels)
        writer->warnings.emplace_back(
            TR("core", "The image lacks the spacing along an axis, so the mesh is in pixels."));
    if (meshes.empty()) writer->warnings.emplace_back(TR("core", "The image holds no object, so the mesh is empty."));
    return writer;
}

} // namespace reticle
