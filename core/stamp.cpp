#include "core/stamp.h"

#include <fmt/format.h>
#include <sys/xattr.h>

#include "core/other_files.h"
#include "core/output_place.h"

namespace reticle {
namespace {

namespace fs = std::filesystem;

constexpr auto attribute = "user.reticle.stamp";

struct Stored {
    Stamp stamp;
    Key own;
};

Key sizeAndTimeOf(const fs::path& path) {
    std::error_code unknown;
    return Key{}.with(fmt::format("{} {}", fs::file_size(path, unknown),
                                  fs::last_write_time(path, unknown).time_since_epoch().count()));
}

Key stateOf(const fs::path& input, Job& job) {
    std::error_code unreadable;
    if (!fs::is_directory(input, unreadable)) return sizeAndTimeOf(input);
    // A sum, since a folder is listed in any order.
    Key all;
    for (fs::recursive_directory_iterator entry(input, unreadable); entry != fs::recursive_directory_iterator();
         entry.increment(unreadable)) {
        job.check();
        if (std::error_code gone; entry->is_regular_file(gone)) all.words[0] += sizeAndTimeOf(*entry).words[0];
    }
    return all;
}

} // namespace

Stamp Stamp::of(const Processing& processing, const Toolkit& toolkit, const Order& order, Job& job) {
    const std::string input = processing.placeOf(order.input);
    const fs::path way = resolved(input).lexically_relative(resolved(order.output));
    // Correcting one image outdates no other's result.
    Processing own = processing;
    std::erase_if(own.graph.ownCorrections,
                  [place = resolved(input)](const auto& entry) { return entry.first.path != place; });
    Stamp stamp{keyOf(own, toolkit.catalog).with(input.starts_with("sample:") ? input : way.string())};
    for (const std::string& file : filesRead(processing, toolkit, order.input, job))
        stamp.inputs = stamp.inputs.with(stateOf(file, job));
    return stamp;
}

std::optional<Stamp> Stamp::on(const fs::path& result) {
    Stored stored;
    const bool found = getxattr(result.c_str(), attribute, &stored, sizeof stored) == sizeof stored;
    return found && stored.own == sizeAndTimeOf(result) ? std::optional(stored.stamp) : std::nullopt;
}

void Stamp::putOn(const fs::path& result) const {
    const Stored stored{*this, sizeAndTimeOf(result)};
    std::ignore = setxattr(result.c_str(), attribute, &stored, sizeof stored, 0);
}

std::vector<std::string> filesRead(const Processing& processing, const Toolkit& toolkit, const std::string& input,
                                   Job& job) {
    std::vector<OpenRequest> requests{processing.requestFor(input)};
    for (const FileName& other : unopenedFiles(processing.graph, toolkit.catalog, {requests.front().name}))
        requests.push_back({.name = other.path, .series = other.series, .allowOutside = processing.allowOutside});
    std::vector<std::string> files;
    Job opening(job, 0);
    for (const OpenRequest& request : requests) {
        files.push_back(request.name);
        std::ranges::copy(toolkit.formats.namedFiles(request, opening), std::back_inserter(files));
    }
    return files;
}

Key keyOf(const Processing& processing, const Catalog& catalog) {
    Key key;
    for (const std::string& word : processing.options(catalog)) key = key.with(word);
    const auto& movie = processing.movie;
    if (!movie) return key;
    const Size size = movie->size.value_or(Size{0, 0});
    return key.with(fmt::format("{} {}x{} {} {} {} {} {}", int(movie->kind), size.x, size.y, movie->frames.value_or(0),
                                movie->framesPerSecond, int(movie->normal), processing.slab.thickness,
                                processing.slab.method));
}

} // namespace reticle
