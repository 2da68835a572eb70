#pragma once

#include <QWidget>

#include "ui/model/offer.h"

namespace reticle::ui {

/// Messages above the canvas: one about a problem, and below it one of advice, which never takes the other's place.
/// Each stays until it is dismissed, and blocks nothing.
class Banner : public QWidget {
    Q_OBJECT

public:
    Banner();

    void say(const QString& message);
    /// Shows a problem that did not stop the work.
    void warn(const QString& message);
    void advise(const QString& message);
    /// Advice with a button.
    void offer(const Offer& offer);
    /// Removes the message, unless another has taken its place.
    void withdraw(const QString& message);
    void clear();
    /// What is shown, a line for each.
    QString message() const;

private:
    class Line;

    Line *problem_, *advice_;
};

} // namespace reticle::ui
