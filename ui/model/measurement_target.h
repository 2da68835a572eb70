#pragma once

#include "core/graph/region_grid.h"
#include "ui/model/document.h"

namespace reticle::ui {

/// What regions are measured in on one side of the canvas: the shown node, or the image that its labels lie over.
struct MeasurementTarget {
    /// None unless a plane is shown; two while it is compared.
    static std::vector<MeasurementTarget> allOf(const Document& document);

    StepOutput stepOutput() const { return {plan, node}; }
    RegionGrid grid() const { return {plan, node}; }

    QString side; ///< `A` or `B`; empty if there is only one.
    Plan plan;
    std::string node;
    Box at; ///< Its plane and time point.
    Display display;
};

} // namespace reticle::ui
