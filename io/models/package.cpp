#include "core/base/error.h"
#include "core/base/limits.h"
#include "io/models/package_description.h"
#include "io/plugin_formats.h"
#include "io/volumes/npy.h"

namespace reticle::io {
namespace {

namespace fs = std::filesystem;

/// The files of a package, in its zip or beside its description. No other is ever read, and none is fetched.
class PackageFiles {
public:
    explicit PackageFiles(const InputFile& package) : package_(package) {}

    std::string description() const {
        if (!isPacked()) return package_.bytes(0, std::min(package_.size(), limits::headerBytes));
        return unpacked("bioimageio.yaml", limits::headerBytes, [](const std::string& name) {
            return name == "rdf.yaml" || name.ends_with("bioimageio.yaml");
        });
    }

    /// Packaging puts each file at the top, under the last part of its path or address.
    std::string content(const std::string& source) const {
        const std::string name = fs::path(source).filename();
        if (isPacked())
            return unpacked(name, limits::networkBytes, [&](const std::string& own) { return own == name; });
        const InputFile file(package_.path().parent_path() / name);
        file.requireMemory(file.size());
        return file.wholeContent();
    }

private:
    bool isPacked() const { return package_.start().starts_with("PK"); }

    std::string unpacked(const std::string& name, Index most,
                         const std::function<bool(const std::string&)>& isWanted) const {
        std::string bytes;
        plugin<ZipPlugin>().unpack(
            package_, most, [&](const fs::path& path) { return bytes.empty() && isWanted(path.filename()); },
            [&](const ZipPlugin::Entry& entry) { bytes = entry.bytes; });
        if (bytes.empty()) throw InputError(TR("io", "Cannot read %1: it lacks %2."), package_.path(), name);
        return bytes;
    }

    const InputFile& package_;
};

/// A test tensor, as a host tile of float32.
Tile testTensor(const PackageFiles& files, const std::string& name, const std::string& axes, const InputFile& package,
                Progress& progress) {
    const std::string content = files.content(name);
    const Tile bytes = hostTile({{0, std::ssize(content)}, {0, 1}}, SampleType::UInt8);
    std::ranges::copy(std::as_bytes(std::span(content)), bytes.data);
    const NpyArray array = readNpyArray(InputFile(package.path() / name, bytes), progress);
    Tile tile = Tensor{array.shape, array.values}.toTile(axes);
    if (tile.box.empty()) package.failDamaged(Message(TR("io", "%1 has other axes than it describes"), name));
    return tile;
}

void processWhole(std::span<const Processing> steps, const Tile& tile, const ChannelValues& input) {
    ChannelValues own;
    addValues(own, tile);
    process(resolved(steps, std::move(own), input), tile);
}

/// The share of the values that are further off than the package allows.
double mismatchesIn(const Tile& result, const Tile& expected, const PackageDescription& description) {
    if (result.box != expected.box) return 1;
    const auto *own = reinterpret_cast<const float*>(result.data),
               *right = reinterpret_cast<const float*>(expected.data);
    Index near = 0;
    for (Index index = 0; index < result.box.count(); ++index)
        near +=
            std::abs(own[index] - right[index]) <= description.absolute + description.relative * std::abs(right[index]);
    return 1 - double(near) / double(result.box.count());
}

void test(const PackageDescription& description, const PackageFiles& files, const InputFile& package,
          Progress& progress) {
    const NeuralNetwork& network = description.network;
    const Tile input = testTensor(files, description.testInput, description.axes.input, package, progress);
    ChannelValues given;
    addValues(given, input);
    processWhole(network.processing, input, given);
    for (size_t index = 0; index < network.outputs.size(); ++index) {
        const std::string& name = description.testOutputs[index];
        if (name.empty()) continue;
        const Tile result = network.run(input, index, progress);
        processWhole(network.outputs[index].processing, result, given);
        const double share = mismatchesIn(
            result, testTensor(files, name, description.axes.outputs[index], package, progress), description);
        if (share > description.mismatches)
            throw InputError(TR("io", "The network %1 fails its own test: %2 % of the values differ from %3."),
                             package.path(), std::ceil(1000 * share) / 10, name);
    }
}

} // namespace

NeuralNetwork readPackage(const InputFile& file, Progress& progress) {
    const PackageFiles files(file);
    PackageDescription description = describePackage(files.description(), file);
    const OnnxSession session(file.path(), files.content(description.weights));
    if (session.outputCount() < description.network.outputs.size())
        throw InputError(TR("io", "Cannot read %1: the network's output is no image."), file.path());
    attach(description.network, session, description.axes, file);
    if (!description.testInput.empty()) test(description, files, file, progress);
    return description.network;
}

} // namespace reticle::io
