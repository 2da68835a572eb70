#include "core/os/file_descriptor.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace reticle {

int FileDescriptor::reserve(Index bytes) const {
    return fallocate(number_, 0, 0, bytes) == 0 || errno == EOPNOTSUPP || errno == EINTR ? 0 : errno;
}

int FileDescriptor::writeAt(Index offset, std::span<const std::byte> bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = pwrite(number_, bytes.data(), bytes.size(), offset);
        if (written < 0 && errno == EINTR) continue;
        if (written <= 0) return written < 0 ? errno : ENOSPC;
        bytes = bytes.subspan(written);
        offset += written;
    }
    return 0;
}

int FileDescriptor::readAt(Index offset, std::span<std::byte> into) const {
    while (!into.empty()) {
        const ssize_t count = pread(number_, into.data(), into.size(), offset);
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) return errno;
        if (count == 0) break;
        into = into.subspan(count);
        offset += count;
    }
    std::ranges::fill(into, std::byte{});
    return 0;
}

int FileDescriptor::close() {
    return number_ < 0 || ::close(std::exchange(number_, -1)) == 0 ? 0 : errno;
}

} // namespace reticle
