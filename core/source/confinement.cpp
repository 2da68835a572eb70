#include "core/source/confinement.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/os/staged_path.h"

namespace reticle {

namespace fs = std::filesystem;

Confinement::Confinement(fs::path owner, const OpenRequest& request) : owner_(std::move(owner)) {
    if (request.allowOutside) return;
    // Workflow managers link a header and its data file into a working folder, so the folder of the target counts too.
    if (std::error_code unreadable; is_directory(owner_, unreadable))
        folders_ = {resolved(owner_)};
    else
        folders_ = {resolved(absolute(owner_).parent_path()), resolved(owner_).parent_path()};
}

void Confinement::require(const fs::path& path) const {
    if (folders_.empty()) return;
    const fs::path place = resolved(path).lexically_normal();
    const auto holds = [&](const fs::path& folder) { return std::ranges::mismatch(folder, place).in1 == folder.end(); };
    if (std::ranges::none_of(folders_, holds))
        throw ReadsOutside(TR("io",
                              "Cannot open %1: it would read %2, which lies outside its folder. If you trust it, allow "
                              "that[[ (--allow-outside)]]."),
                           owner_, place);
}

fs::path Confinement::pathOf(const fs::path& name) const {
    fs::path path = owner_.parent_path() / name;
    require(path);
    return path;
}

} // namespace reticle
