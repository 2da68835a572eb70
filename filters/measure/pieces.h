#pragma once

#include "core/operation/operation.h"
#include "filters/measure/tasks.h"

namespace reticle {

/// What to measure of one channel and time point of an operation's first input, a uint32 label image.
struct PieceRequest {
    Box volume;
    Directions directions;          ///< With none, no boundary is measured.
    std::optional<Box> intensities; ///< The channels and time point of the second input, the intensity image.
    std::optional<Box> relatives;   ///< The same for the third input, a uint32 label image of related objects.
    Size image;                     ///< The size of the whole, where the volume is only a part of it.
    /// Fills a host view with labels that take the place of the first input's.
    std::function<void(const View&)> draw;
};

/// The moments are those of each channel for each piece.
using VisitPieces = std::function<void(std::span<const RowPiece>, std::span<const Moments>)>;

/// Brings all pieces to the host, a list at a time, in storage order.
void forEachListOfPieces(Context& context, const PieceRequest& request, const VisitPieces& visit);

/// Throws UsageError for an object that lies in several planes, where none may.
[[noreturn]] void refuseSeveralPlanes(std::uint32_t label);

} // namespace reticle
