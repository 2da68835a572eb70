#include "core/batch/provenance.h"

#include <fmt/format.h>
#include <sys/xattr.h>

#include "core/graph/other_files.h"
#include "core/os/facts.h"
#include "core/os/staged_path.h"

namespace reticle {
namespace {

namespace fs = std::filesystem;

constexpr auto attribute = "user.reticle.stamp";

struct Stored {
    Provenance provenance;
    Key own;
};

Key stateOf(const fs::path& input, Progress& progress) {
    std::error_code unreadable;
    if (!fs::is_directory(input, unreadable)) return sizeAndTimeOf(input);
    // A sum, since a folder is listed in any order.
    Key all;
    for (fs::recursive_directory_iterator entry(input, unreadable); entry != fs::recursive_directory_iterator();
         entry.increment(unreadable)) {
        progress.check();
        if (std::error_code gone; entry->is_regular_file(gone)) all.words[0] += sizeAndTimeOf(*entry).words[0];
    }
    return all;
}

} // namespace

Provenance Provenance::of(const RunSettings& settings, const Toolkit& toolkit, const BatchItem& item,
                          Progress& progress) {
    const std::string input = settings.placeOf(item.input);
    const fs::path way = resolved(input).lexically_relative(resolved(item.output));
    // Other images' metadata overrides are left out, so that changing them does not outdate this result.
    RunSettings own = settings;
    own.graph.data.changeIds(
        [place = resolved(input)](const ImageId& id) { return id.path == place ? std::optional(id) : std::nullopt; });
    Provenance provenance{recipeKeyOf(own, toolkit.catalog).with(input.starts_with("sample:") ? input : way.string())};
    if (const ListedImage* image = settings.imageOf(item.input))
        provenance.inputs = keyOf(image->attributes, image->series, image->stack.size);
    for (const std::string& file : filesRead(settings, toolkit, item.input, progress))
        provenance.inputs = provenance.inputs.with(stateOf(file, progress));
    return provenance;
}

std::optional<Provenance> Provenance::on(const fs::path& result) {
    Stored stored;
    const bool found = getxattr(result.c_str(), attribute, &stored, sizeof stored) == sizeof stored;
    return found && stored.own == sizeAndTimeOf(result) ? std::optional(stored.provenance) : std::nullopt;
}

void Provenance::putOn(const fs::path& result) const {
    const Stored stored{*this, sizeAndTimeOf(result)};
    std::ignore = setxattr(result.c_str(), attribute, &stored, sizeof stored, 0);
}

std::vector<std::string> filesRead(const RunSettings& settings, const Toolkit& toolkit, const std::string& input,
                                   Progress& progress) {
    std::vector<OpenRequest> requests{settings.requestFor(input)};
    for (const FileName& other : unopenedFiles(settings.graphInUse(), toolkit.catalog, {requests.front().name}))
        requests.push_back({.name = other.path, .series = other.series, .allowOutside = settings.allowOutside});
    for (const std::string& file : std::vector(requests.front().stack.files))
        if (file != requests.front().name) requests.push_back({.name = file, .allowOutside = settings.allowOutside});
    requests.front().stack = {};
    std::vector<std::string> files;
    Progress opening(progress, 0);
    for (const OpenRequest& request : requests) {
        files.push_back(request.name);
        std::ranges::copy(toolkit.formats.namedFiles(request, opening), std::back_inserter(files));
    }
    return files;
}

Key recipeKeyOf(const RunSettings& settings, const Catalog& catalog) {
    Key key;
    // Edited labels count by their hashes, wherever they are stored.
    RunSettings unplaced = settings;
    for (StoredLabels* labels : unplaced.graph.data.storedLabels()) labels->file.clear();
    for (const std::string& word : unplaced.options(catalog)) key = key.with(word);
    const auto& movie = settings.movie;
    if (!movie) return key;
    const Size size = movie->size.value_or(Size{0, 0});
    return key.with(fmt::format("{} {}x{} {} {} {} {} {}", int(movie->kind), size.x, size.y, movie->frames.value_or(0),
                                movie->framesPerSecond, int(movie->normal), settings.slab.thickness,
                                settings.slab.method));
}

} // namespace reticle
