#include "core/graph/partner_files.h"

#include <set>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/source/reader.h"

namespace reticle {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view changeMark = "{name:";

/// Whether the place lies within no run of letters or of digits.
bool isBoundary(std::string_view name, size_t at) {
    if (at == 0 || at == name.size()) return true;
    const auto before = static_cast<unsigned char>(name[at - 1]), after = static_cast<unsigned char>(name[at]);
    const auto isLetter = [](unsigned char letter) { return letter > 127 || std::isalpha(letter); };
    return !(isLetter(before) && isLetter(after)) && !(std::isdigit(before) && std::isdigit(after));
}

/// Where the name has the part, if it has it just once.
std::optional<Range> placeOf(std::string_view part, std::string_view name) {
    const bool begins = part.starts_with('^'), ends = part.ends_with('$');
    part = part.substr(begins, part.size() - begins - ends);
    std::optional<Range> found;
    for (size_t at = name.find(part); at != std::string_view::npos; at = name.find(part, at + 1)) {
        const size_t end = at + part.size();
        if (!isBoundary(name, at) || !isBoundary(name, end) || (begins && at > 0) || (ends && end < name.size()))
            continue;
        if (found) return std::nullopt;
        found = {Index(at), Index(end)};
    }
    return found;
}

bool namesReference(const std::string& part) {
    return std::ranges::any_of(
        std::array{"flat", "dark", "psf", "illum", "background", "blank", "reference", "atlas"},
        [text = lowerCase(part)](const char* word) { return text.find(word) != std::string::npos; });
}

/// What turns the first name into the second.
std::optional<std::string> nameChange(const std::string& first, const std::string& second) {
    if (const auto within = placeOf(first, second))
        return second.substr(0, within->begin) + "{name}" + second.substr(within->end);
    size_t before = std::ranges::mismatch(first, second).in1 - first.begin(), after = 0;
    while (!isBoundary(first, before) || !isBoundary(second, before)) --before;
    while (before + after < std::min(first.size(), second.size()) &&
           first.rbegin()[Index(after)] == second.rbegin()[Index(after)])
        ++after;
    while (!isBoundary(first, first.size() - after) || !isBoundary(second, second.size() - after)) --after;
    // A bare number could be any, so it takes along the letters or the sign before it.
    if (before > 0 && (before + after == first.size() || std::isdigit(static_cast<unsigned char>(first[before]))))
        for (--before; !isBoundary(first, before);) --before;
    const std::string from = first.substr(before, first.size() - before - after),
                      to = second.substr(before, second.size() - before - after);
    if (before + after == 0 || (from + to).find_first_of(":{}^$") != std::string::npos ||
        (after > 0 && namesReference(to)))
        return std::nullopt;
    return std::string(changeMark) + (before == 0 ? "^" : "") + from + (after == 0 ? "$:" : ":") + to + '}';
}

fs::path folderOf(const std::string& image) {
    // A folder that is one image may be named with a slash at its end.
    return ((fs::path(image) / "..").lexically_normal() / ".").parent_path();
}

/// By the two names alone.
std::optional<std::string> partnerPath(const std::string& picked, const std::string& image) {
    const fs::path file = fs::absolute(picked).lexically_normal(), own = fs::absolute(image).lexically_normal();
    const std::string name = baseName(picked);
    const auto change = file == own || !file.has_filename() ? std::nullopt : nameChange(baseName(image), name);
    if (!change) return std::nullopt;
    const fs::path folder = file.parent_path() == folderOf(own) ? fs::path("{folder}") : file.parent_path();
    const std::string path = folder / (*change + file.filename().string().substr(name.size()));
    return partnerOf(path, own) == file ? std::optional(path) : std::nullopt;
}

void requireOwnPartners(const std::string& node, const std::string& file, std::span<const std::string> images) {
    // The file is most likely the partner of an image whose name is near its own.
    std::set<std::pair<size_t, std::string>> paths;
    for (const std::string& image : images)
        if (const auto path = partnerPath(file, image)) paths.emplace(path->size(), *path);
    constexpr size_t mostTried = 8;
    for (size_t tried = 0; const auto& [length, path] : paths) {
        if (++tried > mostTried) return;
        for (const std::string& image : images)
            if (std::error_code unreadable; fs::exists(partnerOf(path, image), unreadable) &&
                                            !fs::equivalent(partnerOf(path, image), file, unreadable))
                throw UsageError(TR("core",
                                    "%1 would read %2 for every image, though %3 has a partner of its own. Set its "
                                    "path to %4; or, if that one file is meant for all, turn on same."),
                                 node, fs::path(file).filename(), fs::path(image).filename(), path);
    }
}

} // namespace

std::string partnerOf(std::string path, const std::string& image) {
    const std::string name = baseName(image);
    if (const size_t open = path.find(changeMark); open != std::string::npos) {
        const size_t from = open + changeMark.size(), colon = path.find(':', from), close = path.find('}', from);
        if (close != std::string::npos && colon < close)
            if (const auto place = placeOf(std::string_view(path).substr(from, colon - from), name))
                path.replace(
                    open, close + 1 - open,
                    std::string(name).replace(place->begin, place->size(), path, colon + 1, close - colon - 1));
    }
    return replaced(replaced(std::move(path), "{folder}", folderOf(image).string()), "{name}", name);
}

bool lacksPartner(const std::string& path) {
    return path.find(changeMark) != std::string::npos;
}

std::string asEachImagesOwn(const std::string& picked, const std::string& image) {
    const auto path = picked.empty() || image.empty() || image.starts_with("sample:") || picked.starts_with("sample:")
                          ? std::nullopt
                          : partnerPath(picked, image);
    if (!path || !lacksPartner(*path)) return path.value_or(picked);
    std::error_code unreadable;
    for (fs::directory_iterator entry(folderOf(image), unreadable); entry != fs::directory_iterator();
         entry.increment(unreadable))
        if (const fs::path& other = entry->path(); other.extension() == fs::path(image).extension() &&
                                                   other.filename() != fs::path(image).filename() &&
                                                   !lacksPartner(partnerOf(*path, other)))
            return *path;
    return picked;
}

void requireOwnPartners(const Graph& graph, const Catalog& catalog, std::span<const std::string> images) {
    if (images.size() < 2) return;
    for (const Node& node : graph.nodesInUse()) {
        const Filter& filter = catalog[node.filter];
        if (!filter.withRole(Role::SameForAll) || std::get<bool>(node.values.at(filter.keyOf(Role::SameForAll))))
            continue;
        const auto& file = std::get<std::string>(node.values.at(filter.keyOf(Role::File)));
        if (!file.empty() && file.find('{') == std::string::npos) requireOwnPartners(node.name, file, images);
    }
}

} // namespace reticle
