#include "core/output_place.h"

#include <fmt/format.h>
#include <unistd.h>

#include <random>

#include "core/error.h"

namespace reticle {

namespace fs = std::filesystem;

OutputPlace::OutputPlace(fs::path name) : name(std::move(name)) {
    // Resolved, so that a symbolic link keeps pointing at the result.
    std::error_code error;
    target = fs::weakly_canonical(fs::absolute(this->name, error), error);
    if (error) fail(error.value());
    std::random_device random;
    temporary = target.parent_path() / fmt::format(".reticle-{:08x}{:08x}.part", random(), random());
}

OutputPlace::~OutputPlace() {
    for (const fs::path& folder : madeFolders_) rmdir(folder.c_str());
}

void OutputPlace::makeFolders() {
    for (fs::path folder = target.parent_path(); access(folder.c_str(), F_OK) != 0 && errno == ENOENT;
         folder = folder.parent_path())
        madeFolders_.push_back(folder);
    std::error_code error;
    fs::create_directories(target.parent_path(), error);
    if (error) fail(error == std::errc::file_exists ? ENOTDIR : error.value());
}

void OutputPlace::fail(int error) const {
    if (error == EEXIST)
        throw OutputError(TR("core", "%1 exists already. Choose another name, or replace it with --overwrite."), name);
    if (error == ENOSPC || error == EDQUOT)
        throw OutputError(TR("core", "Cannot write %1: the disk is full. Make room, or choose another disk."), name);
    throw OutputError(TR("core", "Cannot write %1: %2. Choose another place."), name,
                      std::generic_category().message(error));
}

} // namespace reticle
