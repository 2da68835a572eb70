#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <optional>

namespace reticle {

/// Progress reporting and cancellation, shared between a long computation and whoever waits for it.
class Progress {
public:
    using Clock = std::chrono::steady_clock;

    Progress() = default;
    /// A child for parallel work, worth `share` of the parent's current stage. It is cancelled with the parent, and has
    /// added its whole share to the parent's progress by the time it is destroyed.
    Progress(Progress& parent, double share);
    ~Progress() { advanceTo(1); }
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// A scope in which report()'s 0 to 1 is mapped to the part from `from` to `to` of the enclosing stage.
    class Stage {
    public:
        Stage(Progress& progress, double from, double to);
        ~Stage();
        Stage(const Stage&) = delete;
        Stage& operator=(const Stage&) = delete;

    private:
        Progress& progress_;
        double start_, span_;
    };

    /// The stage for one of `count` equal parts.
    [[nodiscard]] Stage part(size_t index, size_t count) {
        return {*this, double(index) / double(count), double(index + 1) / double(count)};
    }

    /// Asks the work to stop, once it has run for `grace` in all. Any thread, or a signal handler, may call this.
    void cancel(Clock::duration grace = {}) { deadline_ = std::min(deadline_.load(), started_ + grace); }
    bool cancelled() const;
    /// Throws Cancelled.
    void check() const;

    /// Also checks for cancellation. The threads of one parallel loop may all call it.
    void report(double fraction);
    double fraction() const { return fraction_; }
    Clock::duration elapsed() const { return Clock::now() - started_; }
    /// The estimated time left at the pace so far; nothing until it can be estimated.
    std::optional<double> secondsLeft() const;

    /// The plan's step that is being computed, or -1.
    int step() const { return step_; }
    void setStep(int step) { step_ = step; }

private:
    void advanceTo(double fraction);
    void passOn(double gain);

    Progress* parent_ = nullptr;
    double share_ = 0;
    const Clock::time_point started_ = Clock::now();
    std::atomic<Clock::time_point> deadline_{Clock::time_point::max()};
    std::atomic<double> fraction_ = 0;
    std::atomic<int> step_ = -1;
    double start_ = 0, span_ = 1;
};

} // namespace reticle
