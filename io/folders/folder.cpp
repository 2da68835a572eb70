#include "io/folders/folder.h"

#include <unistd.h>

#include <set>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/os/facts.h"
#include "core/os/listing.h"
#include "io/file_formats.h"
#include "io/folders/numbered.h"
#include "io/plugin_formats.h"
#include "io/zarr/store.h"

namespace reticle::io {
namespace {

namespace fs = std::filesystem;

struct Contents {
    std::vector<fs::path> dicom, others;
    /// Files that hold no image. One may be a plane that was not written whole.
    std::vector<fs::path> litter;
    Index seen = 0, otherImages = 0; ///< In the folders below too.
    bool isDisc = false;
};

void sortFile(const fs::path& path, Contents& contents) {
    try {
        const InputFormat* format = formatOf(InputFile(path));
        (!format ? contents.litter : (format->open == dicomInput().open ? contents.dicom : contents.others))
            .push_back(path);
    } catch (const InputError&) {
        contents.litter.push_back(path);
    }
}

/// A file that is named like the DICOM files beside it, and is none, is a slice that was not written whole.
void refuseLostSlices(const Contents& contents) {
    const auto patternOf = [](const fs::path& file) {
        std::string name = file.filename();
        std::ranges::replace_if(name, [](char c) { return c >= '0' && c <= '9'; }, '/');
        name.erase(std::ranges::unique(name).begin(), name.end());
        return name;
    };
    std::set<std::string> patterns;
    for (const fs::path& file : contents.dicom) patterns.insert(patternOf(file));
    for (const fs::path& file : contents.litter)
        if (patterns.contains(patternOf(file)) || (!patterns.empty() && endingOf(file) == ".dcm"))
            InputFile(file).failDamaged(TR("io", "it is named like the DICOM files beside it, but is none"));
}

/// A scanner's disc keeps its files in folders below the one that people name.
void gather(const fs::path& folder, const std::string& nameFilter, int depth, Contents& contents, Progress& progress) {
    const Listing listing = listingOf(folder);
    contents.seen += Index(listing.files.size() + listing.folders.size());
    if (depth > limits::fileNesting || contents.seen > limits::files)
        throw InputError(TR("io",
                            "Cannot open %1: it lies among more than %2 files, or more than %3 folders deep. Name the "
                            "folder that holds the images."),
                         folder, limits::files, limits::fileNesting);
    Contents here;
    for (const fs::path& file : listing.files) {
        progress.check();
        if (file.filename() != "DICOMDIR" && passesNameFilter(file.filename().string(), nameFilter))
            sortFile(file, here);
    }
    refuseLostSlices(here);
    contents.otherImages += std::ssize(here.others);
    contents.dicom.insert(contents.dicom.end(), here.dicom.begin(), here.dicom.end());
    if (depth == 0) std::tie(contents.others, contents.litter) = std::tie(here.others, here.litter);
    const bool isDisc = std::ranges::count(listing.files, folder / "DICOMDIR") > 0;
    contents.isDisc = contents.isDisc || (isDisc && depth == 0);
    if (isDisc || (here.dicom.empty() && here.others.size() < 2))
        for (const fs::path& below : listing.foldersToSearch())
            if (access(below.c_str(), R_OK | X_OK) == 0 && !zarrStoreAt(below))
                gather(below, nameFilter, depth + 1, contents, progress);
}

/// A file that is named like its neighbours belongs among them, so that it is refused rather than passed over.
std::vector<NumberedFiles> setsOf(const Contents& contents) {
    std::vector<fs::path> candidates = contents.others;
    candidates.insert(candidates.end(), contents.litter.begin(), contents.litter.end());
    sortNaturally(candidates);
    const std::set images(contents.others.begin(), contents.others.end());
    std::vector<NumberedFiles> sets = numberedSets(candidates);
    std::erase_if(sets, [&](const NumberedFiles& set) {
        return std::ranges::none_of(set.files, [&](const fs::path& file) { return images.contains(file); });
    });
    return sets;
}

} // namespace

ReaderPointer openFolder(const fs::path& folder, const OpenRequest& request, Progress& progress) {
    OpenRequest ofPiece = request;
    ofPiece.series.clear();
    Contents contents;
    gather(folder, request.nameFilter, 0, contents, progress);
    const auto dicom = contents.dicom.empty() ? nullptr : plugin<DicomPlugin>().sort(contents.dicom, progress);
    const std::vector<NumberedFiles> sets = setsOf(contents);
    const auto holding = dicom ? dicom->numberOf(request.seriesOf) : std::nullopt;
    const std::string series = holding ? std::to_string(*holding) : request.series;

    std::vector<Series> all = dicom ? dicom->series() : std::vector<Series>();
    const size_t dicomSeries = all.size();
    Index stacked = 0;
    for (const NumberedFiles& set : sets) {
        all.push_back({set.name});
        stacked += std::ssize(set.files);
    }
    if (all.empty())
        throw NoStack(
            TR("io", "Cannot open %1: the folder holds no DICOM images and no numbered planes. Name a file in it."),
            folder);
    ReaderPointer reader;
    if (dicomSeries == 0 && sets.size() == 1) {
        const fs::path& first = sets.front().files.front();
        reader = openFile(first, ofPiece, progress);
        if (reader->header().spansFiles) return series.empty() ? reader : openFile(first, request, progress);
    }

    const SeriesList list = chooseSeries(folder, std::move(all), series);
    if (list.chosen < dicomSeries) {
        reader = dicom->open(list.chosen);
    } else {
        const NumberedFiles& set = sets[list.chosen - dicomSeries];
        if (!reader) reader = openFile(set.files.front(), ofPiece, progress);
        if (!reader->header().spansFiles) reader = openNumbered(set, reader, ofPiece, progress);
    }
    Header header = reader->header();
    header.series = list;
    if (const Index others = std::ssize(contents.others) - stacked; list.chosen >= dicomSeries) {
        header.looseFiles = header.looseFiles || others > 0 || list.offersChoice();
        if (others > 0)
            header.warnings.emplace_back(TR("io", "Images in %1 that belong to no numbered set were left out: %2."),
                                         folder, others);
    } else {
        header.looseFiles = !contents.isDisc && contents.otherImages > 1 + std::ssize(contents.dicom) / 10;
    }
    return withHeader(reader, std::move(header));
}

} // namespace reticle::io
