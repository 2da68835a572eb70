#pragma once

#include "core/operation/filter.h"
#include "core/operation/grid_change.h"
#include "filters/resample/regrid.h"

namespace reticle {

/// Puts every channel and time point on another grid. Labels, masks and palettes take the nearest value.
class RegridOperation : public Operation, public GridChange {
public:
    ImageInfo output() const override { return output_; }
    std::optional<PlaneTransform> planeInInput() const override;
    Box inputBox(size_t port, const Box& box) const override;
    void compute(Context& context, std::span<const View> inputs, const View& output) const override;
    Tolerance tolerance() const override;

protected:
    /// The task without its views, and how many voxels it makes along x, y and z.
    struct Layout {
        RegridTask task;
        Triple size;
    };

    /// Throws UsageError if the output is past the limits.
    RegridOperation(const Layout& layout, const ImageInfo& input);

private:
    RegridTask task_;
    ImageInfo output_;
};

Parameter interpolationParameter();

} // namespace reticle
