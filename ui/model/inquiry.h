#pragma once

#include "ui/model/renderer.h"

namespace reticle::ui {

/// A question about pixels that the renderer works on when it has nothing better to do. It gives way to frames, and
/// begins anew after them, from what the cache holds.
class Inquiry : public QObject {
    Q_OBJECT

public:
    Inquiry(Renderer& renderer, Renderer::Topic topic);
    ~Inquiry() override { withdraw(); }

    /// It runs on the worker.
    using Question = std::function<Renderer::Answer(const Sampler&)>;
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

    Renderer& renderer_;
    Renderer::Topic topic_;
    std::optional<Key> key_;
    Question question_;
    QTimer slow_;
};

} // namespace reticle::ui
