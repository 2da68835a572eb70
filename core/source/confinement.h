#pragma once

#include "core/source/formats.h"

namespace reticle {

/// Stops an untrusted file from referring to the user's other files. It admits only paths in or below the file's
/// folder, with links followed.
class Confinement {
public:
    /// `owner` is the file, or the folder that is the image.
    Confinement(std::filesystem::path owner, const OpenRequest& request);

    /// Throws ReadsOutside, unless the user has agreed.
    void require(const std::filesystem::path& path) const;
    /// The same for a name that starts from the owner's folder, and returns its path.
    std::filesystem::path pathOf(const std::filesystem::path& name) const;

private:
    std::filesystem::path owner_;
    std::vector<std::filesystem::path> folders_; ///< None, if all is admitted.
};

} // namespace reticle
