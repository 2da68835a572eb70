#include "core/batch/image_list.h"

#include <set>

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/batch/name_pattern.h"
#include "core/batch/sheet.h"
#include "core/os/staged_path.h"

namespace reticle {
namespace {

/// A file's texts for t, z and c, the slowest first; empty where the pattern has no such field.
using Place = std::array<std::string, 3>;
constexpr std::array stackFields{"t", "z", "c"};

struct Member {
    std::string file;
    Place place;
};

/// Numbers ascend by their value, and other texts as people sort them.
std::vector<std::string> inOrder(const std::set<std::string>& texts) {
    std::vector<std::string> sorted(texts.begin(), texts.end());
    if (std::ranges::all_of(sorted, [](const std::string& text) { return parseNumber(text).has_value(); }))
        std::ranges::stable_sort(sorted, {}, [](const std::string& text) { return *parseNumber(text); });
    else
        std::ranges::sort(sorted, naturallyBefore);
    return sorted;
}

/// An image needs every channel that any has, and every plane and time point between its own first and last.
FileStack stackOf(const std::vector<Member>& members, const std::array<std::vector<std::string>, 3>& all) {
    std::array<std::span<const std::string>, 3> wanted{all[0], all[1], all[2]};
    for (const size_t axis : {0, 1}) {
        std::set<std::string> own;
        for (const Member& member : members) own.insert(member.place[axis]);
        while (!own.contains(wanted[axis].front())) wanted[axis] = wanted[axis].subspan(1);
        while (!own.contains(wanted[axis].back())) wanted[axis] = wanted[axis].first(wanted[axis].size() - 1);
    }
    std::map<Place, std::string> files;
    for (const Member& member : members)
        if (!files.try_emplace(member.place, member.file).second)
            throw InputError(TR("core", "%1 is given twice, and would be counted twice. Remove one."), member.file);
    FileStack stack{.size = {1, 1, std::ssize(wanted[1]), std::ssize(wanted[2]), std::ssize(wanted[0])}};
    for (const std::string& t : wanted[0])
        for (const std::string& z : wanted[1])
            for (const std::string& c : wanted[2]) {
                const Place place{t, z, c};
                if (const auto found = files.find(place); found != files.end()) {
                    stack.files.push_back(found->second);
                    continue;
                }
                std::vector<std::string> words;
                for (size_t axis = 0; axis < 3; ++axis)
                    if (!place[axis].empty()) words.push_back(std::string(stackFields[axis]) + " = " + place[axis]);
                throw InputError(TR("core", "The image of %1 has no file for %2."), members.front().file,
                                 joined(words));
            }
    if (!std::ranges::all_of(all[2], [](const std::string& text) { return parseNumber(text).has_value(); }))
        stack.channelNames = all[2];
    return stack;
}

ListedImage imageOf(const std::string& file) {
    return {.name = file, .stack = {{file}}, .attributes = {{fileAttribute, file}}};
}

/// Does what may fail for one image alone.
void attempt(ListedImage& image, const std::function<void()>& work) {
    try {
        if (!image.failure) work();
    } catch (const InputError& error) {
        image.failure = error.message();
    }
}

std::vector<ListedImage> grouped(const std::vector<std::string>& files, const std::filesystem::path& folder,
                                 const NamePattern& pattern, Progress& progress) {
    std::vector<ListedImage> images;
    std::map<size_t, std::vector<Member>> members;
    std::map<std::pair<std::filesystem::path, Attributes>, size_t> indices;
    std::array<std::set<std::string>, 3> seen;
    for (const std::string& file : files) {
        progress.check();
        ListedImage image = imageOf(file);
        Attributes fields;
        attempt(image, [&] { fields = pattern.match(placeIn(folder, file)); });
        if (image.failure) {
            images.push_back(std::move(image));
            continue;
        }
        Member member{file};
        for (size_t axis = 0; axis < 3; ++axis) {
            if (const auto found = std::ranges::find(fields, stackFields[axis], &Attributes::value_type::first);
                found != fields.end()) {
                member.place[axis] = found->second;
                fields.erase(found);
            }
            seen[axis].insert(member.place[axis]);
        }
        const auto [entry, isNew] =
            indices.try_emplace({pattern.folderOf(placeIn(folder, file)), fields}, images.size());
        if (isNew) std::ranges::copy(fields, std::back_inserter(images.emplace_back(std::move(image)).attributes));
        members[entry->second].push_back(std::move(member));
    }
    const std::array all{inOrder(seen[0]), inOrder(seen[1]), inOrder(seen[2])};
    for (const auto& entry : members) {
        ListedImage& image = images[entry.first];
        attempt(image, [&] { image.stack = stackOf(entry.second, all); });
        image.name = image.attributes.front().second = image.stack.files.front();
    }
    return images;
}

std::vector<ListedImage> bySeries(const std::vector<ListedImage>& files, const std::filesystem::path& folder,
                                  const Formats& formats, OpenRequest request, Progress& progress) {
    std::vector<ListedImage> images;
    for (ListedImage file : files) {
        Progress opening(progress, 0);
        std::vector<Series> all;
        request.name = placeIn(folder, file.name);
        attempt(file, [&] { all = formats.open(request, opening).reader->header().series.all; });
        for (size_t number = 0; number < std::max<size_t>(all.size(), 1); ++number) {
            ListedImage& image = images.emplace_back(file);
            if (all.size() > 1) {
                image.series = std::to_string(number);
                image.name += " [" + image.series + ']';
            }
            image.attributes.emplace_back("series", std::to_string(number));
            image.attributes.emplace_back("series_name", all.empty() ? "" : all[number].name);
            // What the pattern says comes first.
            for (const auto& attribute : all.empty() ? Attributes() : all[number].attributes)
                if (!attributeOf(image.attributes, attribute.first)) image.attributes.push_back(attribute);
        }
    }
    return images;
}

void addSheet(std::vector<ListedImage>& images, const std::string& path) {
    const auto usable = std::ranges::find_if(images, [](const ListedImage& image) { return !image.failure; });
    if (usable == images.end()) return;
    std::vector<std::string> known;
    for (const auto& [name, text] : usable->attributes) known.push_back(name);
    const std::string text = json::textOfFile(path, limits::sheetBytes);
    if (std::ssize(text) > limits::sheetBytes)
        throw InputError(TR("core", "%1 is larger than the limit of %2 bytes."), path, limits::sheetBytes);
    const Sheet sheet(text, path, known);
    for (ListedImage& image : images) attempt(image, [&] { sheet.addTo(image.attributes); });
}

} // namespace

std::string placeIn(const std::filesystem::path& folder, const std::string& file) {
    return file.starts_with("sample:") ? file : (folder / file).string();
}

std::vector<ListedImage> listImages(const std::vector<std::string>& files, const std::filesystem::path& folder,
                                    const ImageListing& listing, const Formats& formats, const OpenRequest& opening,
                                    Progress& progress) {
    std::vector<ListedImage> images;
    if (listing.pattern.empty())
        std::ranges::transform(files, std::back_inserter(images), imageOf);
    else
        images = grouped(files, folder, NamePattern(listing.pattern), progress);
    if (listing.allSeries) images = bySeries(images, folder, formats, opening, progress);
    if (!listing.sheet.empty()) addSheet(images, listing.sheet);
    for (ListedImage& image : images) {
        const std::string place = placeIn(folder, image.stack.files.front());
        image.id = {place.starts_with("sample:") ? place : resolved(place).string(),
                    listing.allSeries ? image.series : opening.series};
    }
    return images;
}

} // namespace reticle
