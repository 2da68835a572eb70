#include "core/experiment/experiment_images.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/os/listing.h"
#include "core/os/staged_path.h"

namespace reticle {
namespace {

namespace fs = std::filesystem;

/// The largest plates have 48 rows of 72 wells.
constexpr int mostRows = 48, mostColumns = 72;

bool isOneFile(const std::string& place, const Formats& formats) {
    std::error_code unreadable;
    return place.starts_with("sample:") || !fs::is_directory(place, unreadable) || formats.isImage(place);
}

/// A to Z and then AA, or a number from 1.
std::optional<Index> rowNumber(const std::string& text) {
    if (const auto number = parseInteger(text)) return number;
    if (text.empty() || text.size() > 2) return std::nullopt;
    Index number = 0;
    for (const char letter : lowerCase(text)) {
        if (letter < 'a' || letter > 'z') return std::nullopt;
        number = 26 * number + letter - 'a' + 1;
    }
    return number;
}

} // namespace

std::vector<std::string> filesOf(const Experiment& experiment, const Formats& formats, Progress& progress) {
    const fs::path root = experiment.place;
    if (isOneFile(experiment.place, formats)) return {root.filename()};
    std::vector folders{root};
    for (auto depth = std::ranges::count(experiment.listing.pattern, '/'); depth > 0; --depth)
        for (const fs::path& folder : std::exchange(folders, {})) {
            progress.check();
            std::ranges::copy(listingOf(folder).foldersToSearch(), std::back_inserter(folders));
        }
    std::vector<std::string> names;
    for (const fs::path& folder : folders) {
        Listing listing = listingOf(folder);
        std::ranges::copy(listing.folders, std::back_inserter(listing.files));
        for (const fs::path& file : listing.files) {
            progress.check();
            if (!passesNameFilter(file.filename(), experiment.nameFilter) || !formats.isImage(file)) continue;
            const std::string name = file.lexically_relative(root);
            // On a command line, it could pass for an option, a list or a sample.
            names.push_back(name.starts_with('-') || name.starts_with('[') || name.starts_with("sample:") ? "./" + name
                                                                                                          : name);
        }
        if (std::ssize(names) > limits::files)
            throw InputError(TR("core", "A batch takes at most %1 inputs. Split it."), limits::files);
    }
    return names;
}

ExperimentImages::ExperimentImages(const Experiment& experiment, const Toolkit& toolkit, Progress& progress) {
    const fs::path place = experiment.place;
    batch.settings.folder = isOneFile(experiment.place, toolkit.formats) ? place.parent_path() : place;
    batch.inputs = filesOf(experiment, toolkit.formats, progress);
    batch.listing = experiment.listing;
    images = listImages(batch.inputs, batch.settings.folder, batch.listing, toolkit.formats, {}, progress);
    const auto byName = std::make_shared<std::map<std::string, ListedImage>>();
    for (size_t index = 0; const ListedImage& image : images) {
        byName->emplace(image.name, image);
        indices_[image.id] = index;
        for (const std::string& file : std::span(image.stack.files).subspan(1))
            indices_[{resolved(placeIn(batch.settings.folder, file)), image.series}] = index;
        ++index;
    }
    settings = {.folder = batch.settings.folder, .images = byName};
}

std::optional<size_t> ExperimentImages::indexOf(const ImageId& id) const {
    // Unless every series is listed, a file stands for its first.
    const auto found = indices_.find({id.path, batch.listing.allSeries || id.series != "0" ? id.series : ""});
    return found == indices_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> ExperimentImages::attributeNames() const {
    std::vector<std::string> names;
    if (const auto usable = std::ranges::find_if(images, [](const ListedImage& image) { return !image.failure; });
        usable != images.end())
        for (const auto& [name, text] : usable->attributes) names.push_back(name);
    return names;
}

std::optional<Well> Well::of(const Attributes& attributes) {
    const std::string name =
        attributeOf(attributes, "well").value_or(attributeOf(attributes, "series_name").value_or(""));
    const size_t digits = std::min(name.find_first_of("0123456789"), name.size());
    const auto row = rowNumber(attributeOf(attributes, "row").value_or(name.substr(0, digits)));
    const auto column = parseInteger(attributeOf(attributes, "column").value_or(name.substr(digits)));
    if (!row || !column || *row < 1 || *row > mostRows || *column < 1 || *column > mostColumns) return std::nullopt;
    return Well{attributeOf(attributes, "plate").value_or(""), int(*row) - 1, int(*column) - 1};
}

std::string Well::rowName() const {
    return std::string(row / 26, 'A') + char('A' + row % 26);
}

} // namespace reticle
