#pragma once

#include "core/graph/paintings.h"
#include "core/project/figure.h"

namespace reticle {

/// All that the user has set up. It names its images, and holds none of their pixels.
struct Project {
    static constexpr std::string_view ending = ".reticle";

    Scene scene;
    Figure figure;

    /// Its own, and those of the figure's panels.
    std::vector<Graph*> graphs();
};

bool namesProject(const std::filesystem::path& path);

/// The paths in the text start from `folder`, so that it can move with the images.
std::string toJson(const Project& project, const Catalog& catalog, const std::filesystem::path& folder);
/// Opens no image. Throws UsageError.
Project projectFromJson(std::string_view text, const Catalog& catalog, const std::filesystem::path& folder);

Project loadProject(const std::filesystem::path& path, const Catalog& catalog);
/// Replaces a file that is there. Edited labels go into a folder beside it.
void saveProject(Project project, const Catalog& catalog, const std::filesystem::path& path,
                 Storing storing = Storing::All);

} // namespace reticle
