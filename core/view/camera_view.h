#pragma once

#include "core/engine/engine.h"
#include "core/view/camera_plan.h"
#include "core/view/frame_status.h"
#include "core/view/scene.h"

namespace reticle {

/// Chooses the pictures by which a camera's view comes about: at once whatever the device can do in a moment, then
/// the full size, and then ever more samples. It keeps their sums, which any change to the picture discards.
class CameraView {
public:
    /// `secondsPerRay` is a guess, until a picture has been timed.
    CameraView(Engine& engine, const Catalog& catalog, double secondsPerRay)
        : engine_(engine), catalog_(catalog), secondsPerRay_(secondsPerRay) {}

    struct Pass {
        CameraPlan cameraPlan;
        Refinement refinement;
        Keep keep;
    };

    /// The quickest picture to show or, with `further`, the next better one.
    /// `stack` is that of the camera's volume.
    Pass begin(const Scene& scene, const Plan& plan, const LayerStack& stack, bool further);
    /// For a pass that has been painted whole, in so much time on the device.
    void end(const Pass& pass, double seconds);
    /// Frees the sums.
    void leave();

    /// How long the finished picture takes, if it is the one with this key.
    std::optional<double> secondsFor(const Key& key) const;

private:
    Refinement quickest(Size size, bool interacting) const;
    int samplesWithin(double seconds, Size rays) const;

    Engine& engine_;
    const Catalog& catalog_;
    double secondsPerRay_;
    Key key_; ///< Of the finished picture.
    Box picture_;
    int wanted_ = 0;
    std::shared_ptr<Accumulator> accumulator_;
};

} // namespace reticle
