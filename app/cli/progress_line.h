#pragma once

#include <condition_variable>
#include <thread>

#include "app/cli/commands.h"

namespace reticle::cli {

/// Shows the console's progress: as a bar on a terminal, or else, if wanted, as a line now and then.
class ProgressLine {
public:
    ProgressLine(const Console& console, size_t inputs, bool wanted);
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    void countInput() { ++finished_; }
    /// Lets any thread print, with the bar out of the way.
    void aside(const std::function<void()>& print);

private:
    std::string text() const;
    void wipe();

    const Console& console_;
    size_t inputs_;
    std::atomic<size_t> finished_ = 0;
    bool barShown_ = false;
    std::mutex mutex_;
    std::condition_variable_any never_;
    std::jthread ticker_;
};

} // namespace reticle::cli
