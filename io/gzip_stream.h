#pragma once

#include <zlib.h>

#include "io/input_file.h"

namespace reticle::io {

inline bool isGzip(const InputFile& file) {
    return file.start().starts_with("\x1f\x8b");
}

/// The content of a gzip file, from its start. One stream at a time may use a file.
class GzipStream {
public:
    explicit GzipStream(const InputFile& file);

    /// The number of bytes read, which is less than asked for only at the end.
    Index readSome(std::span<std::byte> into);
    void read(std::span<std::byte> into);
    void skip(Index bytes);
    /// Reads on to the checksum at the end, and refuses the file if it is wrong.
    void verify();

private:
    const InputFile& file_;
    std::unique_ptr<gzFile_s, decltype(&gzclose)> stream_;
};

} // namespace reticle::io
