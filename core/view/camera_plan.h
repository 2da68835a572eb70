#pragma once

#include "core/operation/camera_operation.h"
#include "core/view/layer_stack.h"

namespace reticle {

/// A camera's picture as the view has it: at any size and quality, and with the layers of its volume.
///
/// The layers are brought onto the bottom one's grid. Intensities and masks take the camera's last channel slots, and
/// the first labels its label input.
class CameraPlan {
public:
    /// `stack` is that of the camera's volume. Its layers show in their own colours only if their ranges are settled.
    CameraPlan(Plan whole, Node camera, const LayerStack& stack, const Catalog& catalog, Size size,
               std::optional<int> samples = std::nullopt);

    /// These throw the step's error.
    StepOutput stepOutput() const { return {plan, plan.steps.size() - 1}; }
    const CameraOperation& operation() const {
        return dynamic_cast<const CameraOperation&>(*stepOutput().step().operation);
    }

    /// As the operation's, with positions in the voxels of the camera's own volume.
    std::optional<Point> project(const Triple& position) const {
        return operation().project(toDrawn_.ofPosition(position));
    }
    bool isOnOwnGrid() const { return toDrawn_ == Affine{}; }
    Triple fromDrawn(const Triple& position) const { return toDrawn_.inverse().ofPosition(position); }

    Plan plan;
    /// Says so if the camera has too few slots for the layers.
    std::optional<Message> warning;

private:
    void addLayers(Node& camera, const LayerStack& stack, const Catalog& catalog);

    Affine toDrawn_;
};

} // namespace reticle
