#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <optional>

namespace reticle {

/// The link between long work and whoever waits for it: progress one way, cancellation the other.
class Progress {
public:
    using Clock = std::chrono::steady_clock;

    Progress() = default;
    /// A share of the parent's present stage, for work beside other work. It stops with the parent, and adds to its
    /// progress: all of the share, by the time that it ends.
    Progress(Progress& parent, double share);
    ~Progress() { advanceTo(1); }
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// While it lives, report()'s 0 to 1 stand for the part from `from` to `to` of what they stood for before.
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
    /// At the pace so far; nothing, until there is one.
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
