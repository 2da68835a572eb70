#include "ui/model/inquiry.h"

namespace reticle::ui {

Inquiry::Inquiry(Renderer& renderer, Renderer::Topic topic) : renderer_(renderer), topic_(topic) {
    // Not at once, or the numbers would blink all through a drag.
    slow_.setSingleShot(true);
    slow_.setInterval(noticeableWait);
    connect(&slow_, &QTimer::timeout, this, [this] { Q_EMIT unanswered(tr("Computing…")); });
    connect(&renderer, &Renderer::needsDevice, this, &Inquiry::submit);
    connect(&renderer, &Renderer::cancelled, this, [this] {
        if (!pending()) return;
        slow_.stop();
        renderer_.withdraw(topic_);
        Q_EMIT unanswered(tr("Cancelled. Press F5 to go on."));
    });
}

void Inquiry::ask(const Key& key, Question question) {
    if (std::exchange(key_, key) == key) return;
    question_ = std::move(question);
    if (!slow_.isActive()) slow_.start();
    submit();
}

void Inquiry::withdraw() {
    key_.reset();
    settle();
    renderer_.withdraw(topic_);
}

void Inquiry::submit() {
    if (!pending()) return;
    const auto answering = [this, question = question_](const Sampler& sampler) -> Renderer::Answer {
        return [this, answer = question(sampler)] {
            settle();
            answer();
        };
    };
    renderer_.inquire(topic_, answering, [this](const QString& reason) {
        settle();
        Q_EMIT unanswered(reason);
    });
}

void Inquiry::settle() {
    slow_.stop();
    question_ = nullptr;
}

} // namespace reticle::ui
