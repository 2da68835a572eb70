#include "ui/model/async_query.h"

namespace reticle::ui {

AsyncQuery::AsyncQuery(RenderScheduler& scheduler, RenderScheduler::Priority priority)
    : scheduler_(scheduler), lane_(scheduler.newLane(priority)) {
    // Not at once, or the numbers would blink all through a drag.
    slow_.setSingleShot(true);
    slow_.setInterval(noticeableWait);
    connect(&slow_, &QTimer::timeout, this, [this] { Q_EMIT unanswered(tr("Computing…")); });
    connect(&scheduler, &RenderScheduler::needsDevice, this, &AsyncQuery::submit);
    connect(&scheduler, &RenderScheduler::cancelled, this, [this] {
        if (!pending()) return;
        slow_.stop();
        scheduler_.withdraw(lane_);
        Q_EMIT unanswered(tr("Cancelled. Press F5 to go on."));
    });
}

void AsyncQuery::ask(const Key& key, Question question) {
    if (std::exchange(key_, key) == key) return;
    question_ = std::move(question);
    if (!slow_.isActive()) slow_.start();
    submit();
}

void AsyncQuery::withdraw() {
    key_.reset();
    settle();
    scheduler_.withdraw(lane_);
}

void AsyncQuery::submit() {
    if (!pending()) return;
    const auto answering = [this, question = question_](const HostReader& hostReader) -> RenderScheduler::Answer {
        return [this, answer = question(hostReader)] {
            settle();
            answer();
        };
    };
    scheduler_.ask(lane_, answering, [this](const QString& reason) {
        settle();
        Q_EMIT unanswered(reason);
    });
}

void AsyncQuery::settle() {
    slow_.stop();
    question_ = nullptr;
}

} // namespace reticle::ui
