#pragma once

#include "io/common/raw.h"
#include "io/volumes/text_header.h"

namespace reticle::io {

/// Where the samples of a NRRD or a MetaImage lie, and in what form.
struct DataFiles {
    enum class Form { Raw, Deflate, Bzip2, Text, Hex };

    Form form = Form::Raw;
    std::vector<std::filesystem::path> paths; ///< Each holds an equal share; none, if the samples follow the header.
    Index offset = 0;                         ///< Where the stream begins in each file.
    Index lines = 0;                          ///< To skip from there.
    Index bytes = 0;                          ///< To skip once it is unpacked; -1 for all but the samples.

    /// Takes a name, a pattern with its numbers (`slice%03d.raw 1 40 1`), or `LIST`, which the names follow.
    void locate(const InputFile& header, const std::string& value, Lines& rest, const OpenRequest& request);

    /// `order` is that of the axes, the fastest first.
    ReaderPointer open(const InputFile& file, Header header, Encoding encoding, const std::array<Axis, 5>& order,
                       Progress& progress) const;
};

} // namespace reticle::io
