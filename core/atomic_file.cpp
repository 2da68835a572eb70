#include "core/atomic_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <utility>

#include "core/error.h"

namespace reticle {

AtomicFile::AtomicFile(std::filesystem::path path, bool overwrite) : place_(std::move(path)), overwrite_(overwrite) {
    struct stat old{};
    const bool replaces = stat(place_.target.c_str(), &old) == 0;
    if (replaces) {
        if (!S_ISREG(old.st_mode))
            throw OutputError(TR("core", "Cannot write %1: it is a folder or a device. Name a file."), place_.name);
        if (!overwrite) place_.fail(EEXIST);
        if (access(place_.target.c_str(), W_OK) != 0) place_.fail(errno);
    }
    place_.makeFolders();
    descriptor_ = open(place_.temporary.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0) place_.fail(errno);
    // Some file systems have no permissions to keep.
    if (replaces) std::ignore = fchmod(descriptor_, old.st_mode & 0777);
}

AtomicFile::~AtomicFile() {
    if (descriptor_ >= 0) close(descriptor_);
    unlink(place_.temporary.c_str());
}

void AtomicFile::reserve(Index bytes) {
    if (fallocate(descriptor_, 0, 0, bytes) != 0 && errno != EOPNOTSUPP && errno != EINTR) place_.fail(errno);
}

void AtomicFile::writeAt(Index offset, std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t written = pwrite(descriptor_, bytes.data(), bytes.size(), offset);
        if (written < 0 && errno == EINTR) continue;
        if (written <= 0) place_.fail(written < 0 ? errno : ENOSPC);
        bytes = bytes.subspan(written);
        offset += written;
        unsynced_ += written;
    }
    if (unsynced_ < 16 << 20) return;
    // Only a hint: the disk starts now rather than in commit(), which reports what has gone wrong.
    std::ignore = sync_file_range(descriptor_, 0, 0, SYNC_FILE_RANGE_WRITE);
    unsynced_ = 0;
}

void AtomicFile::readAt(Index offset, std::span<std::byte> into) const {
    while (!into.empty()) {
        const ssize_t count = pread(descriptor_, into.data(), into.size(), offset);
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) place_.fail(errno);
        if (count == 0) break;
        into = into.subspan(count);
        offset += count;
    }
    std::ranges::fill(into, std::byte{});
}

void AtomicFile::commit() {
    if (fsync(descriptor_) != 0 || close(std::exchange(descriptor_, -1)) != 0) place_.fail(errno);
    const char *from = place_.temporary.c_str(), *to = place_.target.c_str();
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, overwrite_ ? 0 : RENAME_NOREPLACE) == 0) return;
    // NFS cannot refuse to replace a file as it renames.
    if (errno != EINVAL) place_.fail(errno);
    if (access(to, F_OK) == 0) place_.fail(EEXIST);
    if (std::rename(from, to) != 0) place_.fail(errno);
}

} // namespace reticle
