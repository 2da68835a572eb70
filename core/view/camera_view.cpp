#include "core/view/camera_view.h"

#include "core/engine/schedule.h"
#include "core/view/panes.h"

namespace reticle {
namespace {

/// What a frame may take during a drag, after any other change, and while nothing changes.
constexpr double dragSeconds = 0.035, editSeconds = 0.12, refiningSeconds = 0.08;
/// What is spent on more samples than one before anything is shown.
constexpr double firstSamplesSeconds = 0.012;
/// A draft with fewer rays is hard to read, so for these a frame may take longer.
constexpr double legibleRays = 480 * 270, legibleSeconds = 0.095;
constexpr double fewestRays = 120 * 68;

} // namespace

CameraView::Pass CameraView::begin(const Scene& scene, const Plan& plan, const LayerStack& stack, bool further) {
    const Node camera = cameraInView(scene, catalog_);
    const Size size = cameraPane(scene).size();
    const CameraPlan finished(plan, camera, stack, catalog_, size);
    const StepOutput stepOutput = finished.stepOutput();
    const Box picture = stepOutput.image().box().with(Axis::T, scene.crosshairIn(stepOutput.image().size).t);
    if (!accumulator_ || key_ != stepOutput.step().key || picture_ != picture)
        accumulator_ = std::make_shared<Accumulator>();
    key_ = stepOutput.step().key;
    picture_ = picture;
    wanted_ = finished.operation().samples();

    const int reached = accumulator_->samples;
    Refinement next{size, reached, wanted_};
    if (Schedule(stepOutput, picture, &engine_.cache()).needs.back().missing.empty())
        next.samples = wanted_;
    else if (further)
        // The first samples change the picture most, and the estimate of their time may be far off.
        next.samples = std::min({reached + samplesWithin(refiningSeconds, size), 4 * reached + 1, wanted_});
    else if (reached == 0)
        next = quickest(size, scene.interacting);

    CameraPlan cameraPlan =
        next.finished() ? finished : CameraPlan(plan, camera, stack, catalog_, next.rays, next.samples);
    engine_.setAccumulator(cameraPlan.stepOutput().step().key, next.draft || wanted_ == 1 ? nullptr : accumulator_);
    // The pictures of a drag would only fill the cache.
    return {std::move(cameraPlan), next, next.finished() && !scene.interacting ? Keep::Yes : Keep::No};
}

void CameraView::end(const Pass& pass, double seconds) {
    const Refinement& done = pass.refinement;
    const int added = done.samples - (done.draft ? 0 : accumulator_->samples);
    if (added > 0 && seconds > 0) secondsPerRay_ = seconds / double(done.rays.count() * added);
    if (!done.draft) accumulator_->samples = done.samples;
    engine_.setAccumulator({}, nullptr);
}

void CameraView::leave() {
    accumulator_.reset();
    engine_.setAccumulator({}, nullptr);
}

std::optional<double> CameraView::secondsFor(const Key& key) const {
    if (key != key_) return std::nullopt;
    return secondsPerRay_ * double(picture_.x.size() * picture_.y.size()) * wanted_;
}

Refinement CameraView::quickest(Size size, bool interacting) const {
    const auto all = double(size.count());
    const double affordable = std::max({(interacting ? dragSeconds : editSeconds) / secondsPerRay_,
                                        std::min(legibleSeconds / secondsPerRay_, legibleRays), fewestRays});
    if (affordable >= all) return {size, std::min(samplesWithin(firstSamplesSeconds, size), wanted_), wanted_};
    // In steps, so that the draft does not shimmer with every change in the estimate.
    const double share = std::ceil(16 * std::sqrt(affordable / all)) / 16;
    const Size rays{Index(std::ceil(share * double(size.x))), Index(std::ceil(share * double(size.y)))};
    return {rays, 1, wanted_, rays != size};
}

int CameraView::samplesWithin(double seconds, Size rays) const {
    return int(std::clamp(seconds / (secondsPerRay_ * double(rays.count())), 1.0, 1024.0));
}

} // namespace reticle
