#pragma once

#include <optional>

#include "core/atomic_file.h"
#include "io/format.h"

namespace reticle::io {

/// Writes a whole plane, in one of the types that its format holds.
using Encoder = std::function<void(const View&, AtomicFile&)>;

/// What a format of one plane can hold. Its encoder would silently clip or drop anything else.
struct PictureFormat {
    FileKind kind;
    std::vector<SampleType> types;
    bool grey = true, rgb = true;
    bool alpha = false; ///< Beside RGB.
    Index longestSide = 1 << 20;
    Encoder encode;
    /// Names the values among these that the format would change.
    std::optional<Text> (*alteredValues)(const View&) = nullptr;
};

OutputFormat pictureOutput(const PictureFormat& format);

template <class T, class Predicate>
bool anySample(const View& view, const Predicate& holds) {
    bool found = false;
    forEachRow(view.box, [&](Index y, Index z, Index c, Index t) {
        found = found || std::ranges::any_of(std::span(view.row<T>(y, z, c, t), view.box.x.size()), holds);
    });
    return found;
}

} // namespace reticle::io
