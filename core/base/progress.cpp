#include "core/base/progress.h"

#include "core/base/error.h"

namespace reticle {

Progress::Stage::Stage(Progress& progress, double from, double to)
    : progress_(progress), start_(progress.start_), span_(progress.span_) {
    progress.start_ += from * span_;
    progress.span_ *= to - from;
}

Progress::Stage::~Stage() {
    progress_.start_ = start_;
    progress_.span_ = span_;
}

Progress::Progress(Progress& parent, double share) : parent_(&parent), share_(share * parent.span_) {
    parent.advanceTo(parent.start_);
}

bool Progress::cancelled() const {
    const auto deadline = deadline_.load();
    return (deadline != Clock::time_point::max() && Clock::now() >= deadline) || (parent_ && parent_->cancelled());
}

void Progress::check() const {
    if (cancelled()) throw Cancelled();
}

void Progress::report(double fraction) {
    advanceTo(start_ + fraction * span_);
    check();
}

std::optional<double> Progress::secondsLeft() const {
    const double spent = std::chrono::duration<double>(elapsed()).count(), done = std::min(fraction(), 1.0);
    return spent > 1 && done > 0 ? std::optional(spent * (1 / done - 1)) : std::nullopt;
}

void Progress::advanceTo(double fraction) {
    double before = fraction_;
    while (before < fraction && !fraction_.compare_exchange_weak(before, fraction)) {
    }
    if (before < fraction) passOn(fraction - before);
}

void Progress::passOn(double gain) {
    if (!parent_) return;
    parent_->fraction_ += gain * share_;
    parent_->passOn(gain * share_);
}

} // namespace reticle
