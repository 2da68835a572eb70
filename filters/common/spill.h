#pragma once

#include "core/image/scratch.h"
#include "core/operation/operation.h"

/// Between a device and scratch files, for filters that work beyond memory.
namespace reticle {

inline Tile fetched(Context& context, const Scratch& scratch, const Box& box) {
    Tile tile = context.device().allocate(box, scratch.type());
    context.load(tile, [&](const View& host) { scratch.read(host); });
    return tile;
}

/// A box of an input, computed once for all the passes that will read it.
inline Scratch spilled(Context& context, size_t port, const Box& box, SampleType type) {
    Scratch scratch(box, type);
    context.scan(
        port, box, {}, [&](const Tile& unit) { scratch.write(context.device().download(unit)); }, Keep::ForOthers);
    return scratch;
}

/// A tile as Context::cacheOnDevice() keeps it.
struct CachedTile : Tile {
    Index deviceBytes() const { return bytes(); }
};

} // namespace reticle
