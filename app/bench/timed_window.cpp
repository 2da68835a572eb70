#include "app/bench/timed_window.h"

#include <fmt/format.h>

#include <QEventLoop>

namespace reticle::bench {

using State = ui::RenderScheduler::State;

TimedWindow::TimedWindow(const std::string& device, int steps) : window_(toolkit_, device), steps_(steps) {
    window_.setGeometry(0, 0, 2400, 1200);
    window_.show();
    QObject::connect(&heartbeat_, &QTimer::timeout, [this] {
        longestPause_ = std::max(longestPause_, double(sinceBeat_.nsecsElapsed()) / 1e6);
        sinceBeat_.start();
    });
    await([this] { return !scheduler_.device().id.empty(); });
}

void TimedWindow::measure(const std::string& what, const std::function<double(int)>& step) {
    step(-1);
    longestPause_ = 0;
    std::vector<double> times(steps_);
    for (int i = 0; i < steps_; ++i) times[i] = step(i);
    std::ranges::sort(times);
    fmt::print("{}: a step of {} takes {:.2f} ms (slowest {:.2f})", setting(), what, times[times.size() / 2],
               times.back());
    // Steps that the GUI thread does by itself leave the heartbeat no turn.
    if (longestPause_ > 0) fmt::print("; the window pauses for at most {:.1f} ms", longestPause_);
    fmt::print("\n");
}

double TimedWindow::timed(const std::string& node, const std::string& key, const Value& value) {
    return timed([&] { set(node, key, value); });
}

double TimedWindow::timed(const std::function<void()>& change) {
    document_.beginGesture();
    std::atomic<double> handedOver = 0;
    QElapsedTimer clock;
    const auto arrival = QObject::connect(&window_.frames(), &ui::FrameExchange::frameArrived,
                                          [&] { handedOver = double(clock.nsecsElapsed()) / 1e6; });
    sinceBeat_.start();
    heartbeat_.start(1);
    clock.start();
    change();
    awaitFrame();
    heartbeat_.stop();
    QObject::disconnect(arrival);
    document_.endGesture();
    awaitRest();
    return handedOver;
}

void TimedWindow::set(const std::string& node, const std::string& key, const Value& value) {
    document_.edit({}, [&](Graph& graph) { graph[node].values[key] = value; });
}

std::string TimedWindow::setting() const {
    const Viewport& viewport = document_.scene().viewport;
    return fmt::format("{}, {}, {}×{}", scheduler_.device().name,
                       scheduler_.lastFrame().path == DisplayPath::Interop ? "interop" : "host copy", viewport.width,
                       viewport.height);
}

void TimedWindow::await(const std::function<bool()>& done) const {
    while (!done()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (scheduler_.state() == State::Stopped) throw std::runtime_error(scheduler_.stopReason().toStdString());
}

void TimedWindow::awaitFrame() const {
    await([this] { return scheduler_.state() != State::Drawing; });
}

void TimedWindow::awaitRest() const {
    await([this] {
        return scheduler_.state() != State::Drawing && !scheduler_.detailsPending() && !scheduler_.refining();
    });
    // Long enough for the thumbnails to be painted.
    wait(std::chrono::milliseconds(100));
}

void TimedWindow::wait(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace reticle::bench
