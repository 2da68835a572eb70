#pragma once

#include <filesystem>
#include <vector>

namespace reticle {

/// What a folder holds, in natural order, without what is hidden.
struct Listing {
    std::vector<std::filesystem::path> files, folders;

    /// Those that are no links, which could lead in circles.
    std::vector<std::filesystem::path> foldersToSearch() const;
};

/// With numbers in their names by value.
void sortNaturally(std::vector<std::filesystem::path>& paths);

/// Throws InputError.
Listing listingOf(const std::filesystem::path& folder);

} // namespace reticle
