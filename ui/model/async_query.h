#pragma once

#include "ui/model/render_scheduler.h"

namespace reticle::ui {

/// A question about pixels that the renderer works on when it has nothing better to do. It gives way to frames, and
/// begins anew after them, from what the cache holds.
class AsyncQuery : public QObject {
    Q_OBJECT

public:
    AsyncQuery(RenderScheduler& scheduler, RenderScheduler::Topic topic);
    ~AsyncQuery() override { withdraw(); }

    /// It runs on the worker.
    using Question = std::function<RenderScheduler::Answer(const HostReader&)>;
    /// Nothing happens if the key, which must spell out all that the answer depends on, is that of the last question.
    void ask(const Key& key, Question question);
    void withdraw();
    bool pending() const { return question_ != nullptr; }

Q_SIGNALS:
    /// The last answer no longer holds, and there is this to say in its place.
    void unanswered(const QString& reason);

private:
    void submit();
    void settle();

    RenderScheduler& scheduler_;
    RenderScheduler::Topic topic_;
    std::optional<Key> key_;
    Question question_;
    QTimer slow_;
};

} // namespace reticle::ui
