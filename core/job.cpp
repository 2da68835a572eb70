#include "core/job.h"

#include "core/error.h"

namespace reticle {

Job::Stage::Stage(Job& job, double from, double to) : job_(job), start_(job.start_), span_(job.span_) {
    job.start_ += from * span_;
    job.span_ *= to - from;
}

Job::Stage::~Stage() {
    job_.start_ = start_;
    job_.span_ = span_;
}

Job::Job(Job& parent, double share) : parent_(&parent), share_(share * parent.span_) {
    parent.advanceTo(parent.start_);
}

bool Job::cancelled() const {
    const auto deadline = deadline_.load();
    return (deadline != Clock::time_point::max() && Clock::now() >= deadline) || (parent_ && parent_->cancelled());
}

void Job::check() const {
    if (cancelled()) throw Cancelled();
}

void Job::report(double fraction) {
    advanceTo(start_ + fraction * span_);
    check();
}

std::optional<double> Job::secondsLeft() const {
    const double spent = std::chrono::duration<double>(elapsed()).count(), done = std::min(progress(), 1.0);
    return spent > 1 && done > 0 ? std::optional(spent * (1 / done - 1)) : std::nullopt;
}

void Job::advanceTo(double progress) {
    double before = progress_;
    while (before < progress && !progress_.compare_exchange_weak(before, progress)) {
    }
    if (before < progress) passOn(progress - before);
}

void Job::passOn(double gain) {
    if (!parent_) return;
    parent_->progress_ += gain * share_;
    parent_->passOn(gain * share_);
}

} // namespace reticle
