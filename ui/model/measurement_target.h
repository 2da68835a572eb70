#pragma once

#include "core/graph/region_grid.h"
#include "core/measure/region_measures.h"
#include "core/view/slice.h"
#include "ui/model/document.h"

namespace reticle::ui {

/// A plane in view that regions are measured in: that of the shown node, or of the image that its labels lie over.
struct MeasurementTarget {
    /// One for each slice, or for each side of a comparison; none in 3D.
    static std::vector<MeasurementTarget> allOf(const Document& document);

    Measured image() const { return {slice.output(), slice.field}; }
    /// In the slice's pixels; nothing, if it lies across the plane.
    std::optional<Region> placed(const Region& region) const;
    /// The plane's place in its image, such as `z 12`; empty if the image has no other.
    QString placeText() const;

    QString side; ///< `A` or `B`; empty if there is only one.
    Slice slice;
    RegionGrid grid; ///< That of the pane.
    Box at;          ///< Its plane and time point.
    Display display;
    bool inStack = false;
    size_t pane = 0; ///< Its index.
};

} // namespace reticle::ui
