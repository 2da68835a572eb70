#pragma once

#include "ui/model/render_scheduler.h"

namespace reticle::ui {

/// A cancellable background computation on pixels, run on the RenderScheduler's worker. Frames interrupt it, and it
/// restarts after them, reusing what the cache holds.
class AsyncQuery : public QObject {
    Q_OBJECT

public:
    explicit AsyncQuery(RenderScheduler& scheduler,
                        RenderScheduler::Priority priority = RenderScheduler::Priority::High);
    ~AsyncQuery() override { withdraw(); }

    /// It runs on the worker.
    using Question = std::function<RenderScheduler::Answer(const HostReader&)>;
    /// Starts the query, unless the key equals the last one. The key must cover all that the answer depends on.
    void ask(const Key& key, Question question);
    void withdraw();
    bool pending() const { return question_ != nullptr; }

Q_SIGNALS:
    /// The last answer is out of date; `reason` is the text to show in its place.
    void unanswered(const QString& reason);

private:
    void submit();
    void settle();

    RenderScheduler& scheduler_;
    int lane_;
    std::optional<Key> key_;
    Question question_;
    QTimer slow_;
};

} // namespace reticle::ui
