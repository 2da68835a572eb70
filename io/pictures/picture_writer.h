#pragma once

#include <optional>

#include "core/os/atomic_file.h"
#include "io/common/format.h"

namespace reticle::io {

/// Writes a whole plane, in one of the types that its format holds.
using Encoder = std::function<void(const ImageInfo&, const View&, AtomicFile&)>;

/// What a format of one plane can hold. Its encoder would silently clip or drop anything else.
struct PictureFormat {
    FileKind kind;
    std::vector<SampleType> types;
    bool grey = true, rgb = true;
    bool alpha = false; ///< Beside RGB.
    bool premultiplied = false;
    bool primaries = false; ///< Others than those of Rec. 709.
    Index longestSide = 1 << 20;
    Encoder encode;
    /// Names the values among these that the format would change.
    std::optional<Text> (*alteredValues)(const View&) = nullptr;
};

OutputFormat pictureOutput(const PictureFormat& format);

/// Refuses an image that needs its palette or inverted LUT to look right. `remedy` says how to save it as displayed.
void requireOwnLook(const WriteRequest& request, const Message& format, Text remedy);

template <class T, class Predicate>
bool anySample(const View& view, const Predicate& holds) {
    bool found = false;
    forEachRow(view.box, [&](Index y, Index z, Index c, Index t) {
        found = found || std::ranges::any_of(std::span(view.row<T>(y, z, c, t), view.box.x.size()), holds);
    });
    return found;
}

} // namespace reticle::io
