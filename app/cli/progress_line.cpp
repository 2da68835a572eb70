#include "app/cli/progress_line.h"

#include <fmt/format.h>

#include <utility>

namespace reticle::cli {

using namespace std::chrono_literals;

ProgressLine::ProgressLine(const Console& console, size_t inputs, bool wanted) : console_(console), inputs_(inputs) {
    if (!console.onTerminal && !wanted) return;
    ticker_ = std::jthread([this](const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (!never_.wait_for(lock, stop, console_.onTerminal ? 250ms : 5s, [&] { return stop.stop_requested(); })) {
            wipe();
            console_.err << text() << (console_.onTerminal ? "" : "\n") << std::flush;
            barShown_ = console_.onTerminal;
        }
    });
}

ProgressLine::~ProgressLine() {
    ticker_ = {};
    wipe();
}

void ProgressLine::aside(const std::function<void()>& print) {
    const std::lock_guard lock(mutex_);
    wipe();
    print();
}

std::string ProgressLine::text() const {
    constexpr int width = 24;
    const double done = std::min(console_.progress.fraction(), 1.0);
    std::string line = fmt::format("[{:-<{}}] {:3} %", std::string(size_t(done * width), '#'), width, int(100 * done));
    if (inputs_ > 1) line += fmt::format("  {} of {}", finished_.load(), inputs_);
    if (const auto left = console_.progress.secondsLeft()) {
        const auto seconds = Index(std::min(std::ceil(*left), 1e9));
        line += fmt::format("  {}:{:02}:{:02} left", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    return line;
}

void ProgressLine::wipe() {
    if (std::exchange(barShown_, false)) console_.err << "\r\033[K" << std::flush;
}

} // namespace reticle::cli
