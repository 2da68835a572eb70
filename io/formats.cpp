#include "io/formats.h"

#include <sys/stat.h>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/os/facts.h"
#include "core/os/result_mark.h"
#include "core/os/staged_path.h"
#include "io/common/headerless.h"
#include "io/file_formats.h"
#include "io/folders/folder.h"
#include "io/folders/numbered.h"
#include "io/folders/planes_writer.h"
#include "io/makers/makers.h"
#include "io/models/model_files.h"
#include "io/regions/region_files.h"
#include "io/zarr/store.h"

namespace reticle {
namespace {

using namespace io;
namespace fs = std::filesystem;

std::vector<OutputFormat> outputs() {
    std::vector formats{tiffOutput(),      omeTiffOutput(), zarrOutput(),     niftiOutput(), nrrdOutput(),
                        metaImageOutput(), mrcOutput(),     fitsOutput(),     npyOutput(),   pngOutput(),
                        jpegOutput(),      bmpOutput(),     webpOutput(),     pgmOutput(),   ppmOutput(),
                        exrOutput(),       pfmOutput(),     radianceOutput(), mp4Output()};
    std::ranges::move(outlineOutputs(), std::back_inserter(formats));
    return formats;
}

std::vector<SampleImage> samples() {
    std::vector all{cellsSample(), plateSample(), nucleiSample(), hdrSample(), ctSample()};
    std::ranges::copy(recipeSamples(), std::back_inserter(all));
    return all;
}

std::vector<FileKind> readableKinds() {
    std::vector<FileKind> kinds;
    for (const InputFormat& format : inputFormats()) kinds.push_back(format.kind);
    kinds.push_back({TR("io", "Raw data"), {".raw", ".yuv"}});
    return kinds;
}

ReaderPointer openSample(const OpenRequest& request, Progress& progress) {
    const std::string& name = request.name;
    std::vector<std::string> names;
    for (const auto& [sample, generate] : samples()) {
        if (sample.name == name) return generate(request, progress);
        names.push_back(sample.name);
    }
    throw InputError(TR("io", "Cannot open %1: there is no such sample. Choose from %2."), name, joined(names));
}

ReaderPointer openStack(const OpenRequest& request, Progress& progress) {
    const auto& [files, size, names] = request.stack;
    OpenRequest ofPiece = request;
    ofPiece.stack = {};
    const NumberedFiles set{fs::path(request.name).filename(), {files.begin(), files.end()}, size, {}, {}, true};
    const ReaderPointer reader = openNumbered(set, openFile(request.name, ofPiece, progress), ofPiece, progress);
    Header header = reader->header();
    header.namedFiles.insert(header.namedFiles.end(), files.begin(), files.end());
    if (std::ssize(names) == header.image.size.c && size.c > 1)
        for (const std::string& name : names) header.image.channels.push_back({name});
    return withHeader(reader, std::move(header));
}

ReaderPointer readerFor(const OpenRequest& request, Progress& progress) {
    if (request.stack.files.size() > 1) return openStack(request, progress);
    const fs::path path = request.name;
    std::error_code unreadable;
    if (request.asRegions) return openRegions(InputFile(path), progress);
    if (request.asModel) return openModel(InputFile(path), progress);
    if (!request.raw && namesRegions(path) && endingOf(path) != ".zip")
        throw InputError(TR("io", "%1 holds regions, and no image. Open their image, and add them to it."), path);
    if (request.raw) return openHeaderless(InputFile(path), *request.raw, progress);
    if (request.name.starts_with("sample:")) return openSample(request, progress);
    if (const auto store = zarrStoreAt(path)) return openZarr(*store, request, progress);
    if (!fs::is_directory(path, unreadable)) return openFile(path, request, progress);
    const auto index = ndTiffIndexIn(path);
    return index ? openFile(*index, request, progress) : openFolder(path, request, progress);
}

/// Which file lies under the name, and its state.
std::pair<ino_t, std::array<Index, 3>> stateOf(const fs::path& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
    return {status.st_ino, {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec}};
}

/// A file that is written over in place would give its new pixels under its old header.
ReaderPointer watched(const ReaderPointer& reader, const fs::path& path, const auto& state) {
    const auto read = [=](const View& into, Progress& progress) {
        reader->read(into, progress);
        if (const auto now = stateOf(path); now.first == state.first && now != state)
            throw InputError(TR("io", "Cannot read %1: it has changed since it was opened. Open it again."), path);
    };
    Header header = reader->header();
    if (const std::string mark = markOn(path); !mark.empty()) header.madeBy = mark;
    return readerOf(std::move(header), read, reader->coarser());
}

Source open(const OpenRequest& request, Progress& progress) {
    // An image may lie in many files, and any of them may have changed since it was last opened.
    static std::atomic<Index> openings = 0;
    const auto state = stateOf(request.name);
    const ReaderPointer reader = watched(readerFor(request, progress), request.name, state);
    if (reader->header().series.all.empty() && request.stack.files.size() < 2)
        chooseSeries(request.name, {{baseName(request.name), reader->header().image.size}}, request.series);
    const SeriesList& series = reader->header().series;
    const ImageId id{request.name.starts_with("sample:") ? request.name : resolved(request.name).string(),
                     series.offersChoice() ? std::to_string(series.chosen) : "", request.nameFilter};
    return {request.name, "opening " + std::to_string(++openings), reader, {}, id, request.attributes};
}

std::vector<std::string> namedFiles(const OpenRequest& request, Progress& progress) try {
    if (std::error_code unreadable; request.raw || !fs::is_regular_file(request.name, unreadable)) return {};
    if (const auto store = zarrStoreAt(request.name)) return {*store};
    return mayNameFiles(request.name) ? openFile(request.name, request, progress)->header().namedFiles
                                      : std::vector<std::string>();
} catch (const Error&) {
    progress.check();
    return {};
}

bool isImage(const fs::path& path) {
    static const std::vector<FileKind> kinds = readableKinds();
    const std::string name = lowerCase(path.filename().string());
    // Few XML files are BigDataViewer's.
    const auto endsName = [&](const std::string& ending) { return name.ends_with(ending) && ending != ".xml"; };
    std::error_code unreadable;
    if (fs::is_directory(path, unreadable)) return zarrStoreAt(path) || ndTiffIndexIn(path);
    if (std::ranges::any_of(kinds, [&](const FileKind& kind) { return std::ranges::any_of(kind.endings, endsName); }))
        return true;
    try {
        return formatOf(InputFile(path)) != nullptr;
    } catch (const InputError&) {
        return false;
    }
}

OutputFormat outputFor(const fs::path& path) {
    const std::string name = lowerCase(path.filename().string());
    // The longest ending wins: .ome.tif over .tif.
    OutputFormat chosen;
    size_t longest = 0;
    std::vector<std::string> endings;
    for (const OutputFormat& format : outputs())
        for (const std::string& ending : format.kind.endings) {
            endings.push_back(ending);
            if (!name.ends_with(ending) || ending.size() <= longest) continue;
            chosen = format;
            longest = ending.size();
        }
    if (longest == 0)
        throw UsageError(TR("io", "Cannot write %1: its ending names no image format. End the name with one of %2."),
                         path, joined(endings));
    return chosen;
}

std::unique_ptr<Writer> create(WriteRequest request) {
    // A shell adds a slash to the name of a folder that exists.
    if (!request.path.has_filename()) request.path = request.path.parent_path();
    for (const fs::path& folder : request.path.parent_path())
        if (namesPlanes(folder))
            throw UsageError(
                TR("io", "Cannot write %1: {z}, {c} and {t} belong in the file's name, not in a folder's."),
                request.path);
    const OutputFormat format = outputFor(request.path);
    return namesPlanes(request.path) ? planesWriter(request, format) : format.create(request);
}

} // namespace

Formats builtInFormats() {
    Formats formats{.open = open,
                    .create = create,
                    .isImage = isImage,
                    .readable = readableKinds(),
                    .namedFiles = namedFiles,
                    .saveRegions = saveRegions};
    for (const OutputFormat& format : outlineOutputs()) formats.outlines.push_back(format.kind);
    for (const OutputFormat& format : outputs()) formats.writable.push_back(format.kind);
    for (const SampleImage& image : samples()) formats.samples.push_back(image.sample);
    return formats;
}

} // namespace reticle
