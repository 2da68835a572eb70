#pragma once

#include "core/operation/operation.h"
#include "filters/label/spilled_mask.h"

namespace reticle {

/// The connected components of one channel and time point of an operation's first input.
///
/// The volume is cut into slabs that fit the device. Each is labelled by itself and cached as runs, from which any box
/// is quickly painted; the host merges objects across slab boundaries.
class Components {
public:
    enum class Painted {
        Numbers, ///< As uint32: those of the objects, from 1 in the order of their first pixels.
        Filled,  ///< As uint8: 1 for all but the background that reaches the image's rim.
    };

    Components(Context& context, const Box& volume, Neighbourhood neighbourhood, Painted painted);

    void paint(const View& output);

private:
    struct Slab;
    struct Seams;

    std::shared_ptr<const Slab> slab(size_t index);
    Slab label(const Box& box);
    Seams join();
    /// Of each object of a slab.
    std::shared_ptr<const Buffer<Word>> valuesIn(size_t index);
    Key keyFor(std::string_view what, size_t index) const;

    Context& context_;
    Box volume_;
    Neighbourhood neighbourhood_;
    Painted painted_;
    Index slabBytes_;
    std::vector<Box> boxes_;
    std::shared_ptr<const SpilledMask> spilled_;
};

} // namespace reticle
