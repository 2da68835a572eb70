#pragma once

#include <QLabel>

namespace reticle::ui {

/// A message above the canvas. It stays until it is dismissed, and blocks nothing.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    void say(const QString& message);
    /// For what did not keep the work from being done.
    void warn(const QString& message);
    void advise(const QString& message);
    /// Unless another has taken its place.
    void withdraw(const QString& message) { setVisible(!isHidden() && text_->text() != message); }
    QString message() const { return isHidden() ? QString() : text_->text(); }

private:
    void present(const QString& message, const char* look);

    QLabel* text_;
};

} // namespace reticle::ui
