#include "ui/files/folder_scan.h"

#include <fmt/format.h>

#include <unordered_map>

#include "core/base/text.h"
#include "core/os/listing.h"

namespace reticle::ui {

namespace fs = std::filesystem;

std::string FolderEntry::stamp() const {
    return fmt::format("{} {} {}", path, bytes, modified.time_since_epoch().count());
}

std::vector<FolderEntry> scanFolder(const fs::path& folder, const Formats& formats,
                                    const std::vector<FolderEntry>& before, Progress& progress) {
    using enum FolderEntry::Kind;
    std::unordered_map<std::string_view, const FolderEntry*> known;
    for (const FolderEntry& entry : before) known[entry.path] = &entry;

    std::vector<FolderEntry> entries;
    const auto add = [&](const fs::path& path, FolderEntry::Kind unlessImage) {
        progress.check();
        std::error_code gone;
        FolderEntry& entry = entries.emplace_back(path, unlessImage == Folder ? 0 : Index(file_size(path, gone)),
                                                  last_write_time(path, gone));
        const auto old = known.find(entry.path);
        if (old != known.end() && old->second->bytes == entry.bytes && old->second->modified == entry.modified)
            entry.kind = old->second->kind;
        else
            entry.kind = formats.isImage(path) ? Image : unlessImage;
    };
    const Listing listing = listingOf(folder);
    for (const fs::path& path : listing.folders) add(path, Folder);
    for (const fs::path& path : listing.files) add(path, Other);
    // A Zarr is a folder, but belongs among the images.
    const auto files = entries.begin() + std::ssize(listing.folders);
    const auto stores =
        std::stable_partition(entries.begin(), files, [](const FolderEntry& entry) { return entry.kind == Folder; });
    std::ranges::inplace_merge(stores, files, entries.end(), naturallyBefore, &FolderEntry::path);
    return entries;
}

} // namespace reticle::ui
