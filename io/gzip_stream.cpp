#include "io/gzip_stream.h"

#include <fcntl.h>
#include <unistd.h>

namespace reticle::io {

GzipStream::GzipStream(const InputFile& file) : file_(file), stream_(nullptr, gzclose) {
    lseek(file.descriptor(), 0, SEEK_SET);
    stream_.reset(gzdopen(fcntl(file.descriptor(), F_DUPFD_CLOEXEC, 0), "rb"));
    if (!stream_) throw std::bad_alloc();
    gzbuffer(stream_.get(), 1 << 16);
}

Index GzipStream::readSome(std::span<std::byte> into) {
    const size_t count = gzfread(into.data(), 1, into.size(), stream_.get());
    int status = Z_OK;
    gzerror(stream_.get(), &status);
    if (status == Z_BUF_ERROR) file_.failCut();
    if (status != Z_OK) file_.failDamaged(zError(status));
    return Index(count);
}

void GzipStream::read(std::span<std::byte> into) {
    if (readSome(into) != std::ssize(into)) file_.failCut();
}

void GzipStream::skip(Index bytes) {
    if (gzseek(stream_.get(), bytes, SEEK_CUR) < 0) file_.failCut();
}

void GzipStream::verify() {
    std::array<std::byte, 4096> rest;
    while (readSome(rest) > 0) continue;
}

} // namespace reticle::io
