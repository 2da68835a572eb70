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

bool Job::cancelled() const {
    const auto deadline = deadline_.load();
    return deadline != Clock::time_point::max() && Clock::now() >= deadline;
}

void Job::check() const {
    if (cancelled()) throw Cancelled();
}

void Job::report(double fraction) {
    const double now = start_ + fraction * span_;
    if (now > progress_) progress_ = now;
    check();
}

} // namespace reticle
