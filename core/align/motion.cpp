#include "core/align/motion.h"

namespace reticle {

Motion::Motion(Model model, bool isVolume, const Triple& centre, double reach)
    : model_(model), dimensions_(isVolume ? 3 : 2), centre_(centre), reach_(reach) {
    if (model == Model::TurnInPlane || model == Model::Rigid) generators_ = {{1, 0}};
    if (model == Model::Rigid && isVolume) generators_.insert(generators_.end(), {{2, 1}, {0, 2}});
    for (size_t entry = 0; model == Model::Affine && entry < dimensions_ * dimensions_; ++entry)
        generators_.emplace_back(entry / dimensions_, entry % dimensions_);
}

Motion::Numbers Motion::changesAt(const Triple& point, const Triple& slope) const {
    Numbers changes{slope[0], slope[1], slope[2]};
    const Triple offset = 1 / reach_ * (point - centre_);
    for (size_t index = dimensions_; const auto& [moved, by] : generators_)
        changes[index++] = slope[moved] * offset[by] - (model_ == Model::Affine ? 0 : slope[by] * offset[moved]);
    return changes;
}

Affine Motion::transform(const Numbers& numbers) const {
    Affine result;
    for (size_t index = dimensions_; const auto& [moved, by] : generators_) {
        const double amount = numbers[index++] / reach_;
        if (model_ == Model::Affine)
            result.steps[by][moved] += amount;
        else
            for (Triple& step : result.steps) step = rotated(step, cross(unitAxes[by], unitAxes[moved]), amount);
    }
    result.first = centre_ - result.along(centre_) + Triple{numbers[0], numbers[1], dimensions_ > 2 ? numbers[2] : 0};
    return result;
}

} // namespace reticle
