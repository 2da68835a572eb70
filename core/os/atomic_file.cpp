#include "core/os/atomic_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>

#include "core/base/error.h"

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
    // Until it is marked, another run may take it for abandoned and remove it.
    do {
        file_ = FileDescriptor(open(place_.temporary.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
        if (!file_) place_.fail(errno);
        StagedPath::markInUse(file_);
    } while (access(place_.temporary.c_str(), F_OK) != 0 && errno == ENOENT);
    // Some file systems have no permissions to keep.
    if (replaces) std::ignore = fchmod(file_.number(), old.st_mode & 0777);
}

AtomicFile::~AtomicFile() {
    // NFS keeps a file that is removed while it is open.
    std::ignore = file_.close();
    unlink(place_.temporary.c_str());
}

void AtomicFile::reserve(Index bytes) {
    if (const int error = file_.reserve(bytes)) place_.fail(error);
}

void AtomicFile::writeAt(Index offset, std::span<const std::byte> bytes) {
    if (const int error = file_.writeAt(offset, bytes)) place_.fail(error);
    unsynced_ += std::ssize(bytes);
    if (unsynced_ < 16 << 20 || isScratch) return;
    // Only a hint: the disk starts now rather than in commit(), which reports what has gone wrong.
    std::ignore = sync_file_range(file_.number(), 0, 0, SYNC_FILE_RANGE_WRITE);
    unsynced_ = 0;
}

void AtomicFile::readAt(Index offset, std::span<std::byte> into) const {
    if (const int error = file_.readAt(offset, into)) place_.fail(error);
}

void AtomicFile::commit() {
    if (const int error = fsync(file_.number()) == 0 ? file_.close() : errno) place_.fail(error);
    const char *from = place_.temporary.c_str(), *to = place_.target.c_str();
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, overwrite_ ? 0 : RENAME_NOREPLACE) == 0) return;
    // NFS cannot refuse to replace a file as it renames.
    if (errno != EINVAL) place_.fail(errno);
    if (access(to, F_OK) == 0) place_.fail(EEXIST);
    if (std::rename(from, to) != 0) place_.fail(errno);
}

} // namespace reticle
