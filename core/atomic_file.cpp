#include "core/atomic_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <random>
#include <utility>

#include "core/error.h"

namespace reticle {

namespace fs = std::filesystem;

AtomicFile::AtomicFile(fs::path path, bool overwrite) : path_(std::move(path)), overwrite_(overwrite) {
    // Resolved, so that a symbolic link keeps pointing at the result.
    std::error_code error;
    target_ = fs::weakly_canonical(fs::absolute(path_, error), error);
    if (error) fail(error.value());

    struct stat old{};
    const bool replaces = stat(target_.c_str(), &old) == 0;
    if (replaces) {
        if (!S_ISREG(old.st_mode))
            throw OutputError(TR("core", "Cannot write %1: it is a folder or a device. Name a file."), path_);
        if (!overwrite) fail(EEXIST);
        if (access(target_.c_str(), W_OK) != 0) fail(errno);
    }
    for (fs::path folder = target_.parent_path(); access(folder.c_str(), F_OK) != 0 && errno == ENOENT;
         folder = folder.parent_path())
        madeFolders_.push_back(folder);
    fs::create_directories(target_.parent_path(), error);
    if (error) fail(error == std::errc::file_exists ? ENOTDIR : error.value());

    std::random_device random;
    temporary_ = target_.parent_path() / fmt::format(".reticle-{:08x}{:08x}.part", random(), random());
    descriptor_ = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0) fail(errno);
    // Some file systems have no permissions to keep.
    if (replaces) std::ignore = fchmod(descriptor_, old.st_mode & 0777);
}

AtomicFile::~AtomicFile() {
    if (descriptor_ >= 0) close(descriptor_);
    if (temporary_.empty()) return;
    unlink(temporary_.c_str());
    // This removes only those that are still empty.
    for (const fs::path& folder : madeFolders_) rmdir(folder.c_str());
}

void AtomicFile::reserve(Index bytes) {
    if (fallocate(descriptor_, 0, 0, bytes) != 0 && errno != EOPNOTSUPP && errno != EINTR) fail(errno);
}

void AtomicFile::writeAt(Index offset, std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t written = pwrite(descriptor_, bytes.data(), bytes.size(), offset);
        if (written < 0 && errno == EINTR) continue;
        if (written <= 0) fail(written < 0 ? errno : ENOSPC);
        bytes = bytes.subspan(written);
        offset += written;
    }
}

void AtomicFile::commit() {
    if (fsync(descriptor_) != 0 || close(std::exchange(descriptor_, -1)) != 0) fail(errno);
    if (renameat2(AT_FDCWD, temporary_.c_str(), AT_FDCWD, target_.c_str(), overwrite_ ? 0 : RENAME_NOREPLACE) != 0) {
        // NFS cannot refuse to replace a file as it renames.
        if (errno != EINVAL) fail(errno);
        if (access(target_.c_str(), F_OK) == 0) fail(EEXIST);
        if (std::rename(temporary_.c_str(), target_.c_str()) != 0) fail(errno);
    }
    temporary_.clear();
}

void AtomicFile::fail(int error) const {
    if (error == EEXIST)
        throw OutputError(TR("core", "%1 exists already. Choose another name, or replace it with --overwrite."), path_);
    if (error == ENOSPC || error == EDQUOT)
        throw OutputError(TR("core", "Cannot write %1: the disk is full. Make room, or choose another disk."), path_);
    throw OutputError(TR("core", "Cannot write %1: %2. Choose another place."), path_,
                      std::generic_category().message(error));
}

} // namespace reticle
