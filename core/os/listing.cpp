#include "core/os/listing.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace reticle {

namespace fs = std::filesystem;

std::vector<fs::path> Listing::foldersToSearch() const {
    std::vector<fs::path> real = folders;
    std::error_code ignored;
    std::erase_if(real, [&](const fs::path& folder) { return is_symlink(folder, ignored); });
    return real;
}

void sortNaturally(std::vector<fs::path>& paths) {
    std::ranges::sort(paths,
                      [](const fs::path& a, const fs::path& b) { return naturallyBefore(a.native(), b.native()); });
}

Listing listingOf(const fs::path& folder) {
    Listing listing;
    std::error_code error, ignored;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (entry->path().filename().string().starts_with('.')) continue;
        (entry->is_directory(ignored) ? listing.folders : listing.files).push_back(entry->path());
        if (Index(listing.files.size() + listing.folders.size()) > limits::files)
            throw InputError(TR("core", "Cannot open %1: it holds more than %2 files. Name a smaller folder."), folder,
                             limits::files);
    }
    if (error)
        throw InputError(TR("core", "Cannot read %1: %2. Check the file's permissions and its disk."), folder,
                         error.message());
    sortNaturally(listing.files);
    sortNaturally(listing.folders);
    return listing;
}

} // namespace reticle
