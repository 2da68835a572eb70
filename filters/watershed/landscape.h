#pragma once

#include "filters/common/spill.h"
#include "filters/watershed/tasks.h"

namespace reticle {

/// One channel and time point of a relief within a mask, with a key for each voxel. If it fits the device, it is one
/// Terrain. Otherwise it lies in scratch files, and blocks are settled again and again until their borders agree.
class Landscape {
public:
    /// An input of the operation. Its single plane, channel or time point may stand for all.
    struct Port {
        size_t number;
        ImageInfo image;
    };
    struct Shape {
        Port relief;
        std::optional<Port> mask;
        Neighbourhood neighbourhood;
        bool downwards;
    };
    /// A terrain with its memory.
    struct Block : Terrain {
        Buffer<std::uint32_t> levelMemory;
        Buffer<FloodKey> keyMemory;
        Buffer<int> cellMemory;
    };
    using VisitBlock = std::function<void(const Terrain&)>;

    /// The device's memory that its inputs hold while it pulls the next. It makes room for the rest itself.
    static Index bytesFor(const Context& context, const Box& volume);
    static bool fits(const Context& context, const Box& volume);

    Landscape(Context& context, const Box& volume, const Shape& shape);

    Tile maskIn(const Box& box) const { return inputIn(*shape_.mask, mask_, box); }
    void forEachBlock(const VisitBlock& visit);
    /// Lets `plant` give the first keys, and settles them.
    void settle(unsigned step, const VisitBlock& plant);
    /// For a landscape that does not fit: replaces each block of `state` with the device view that `update` returns,
    /// and does so again for those whose halo has changed.
    void relax(const Scratch& state, const std::function<Tile(const Terrain&)>& update);

private:
    Tile inputIn(const Port& port, const std::optional<Scratch>& scratch, const Box& box) const;
    Box withHalo(const Box& inner) const;
    Block load(const Box& inner) const;

    Context& context_;
    Box volume_;
    const Shape& shape_;
    Interval span_;
    std::vector<Box> blocks_;
    std::optional<Block> whole_;
    std::optional<Scratch> relief_, mask_, keys_;
};

} // namespace reticle
