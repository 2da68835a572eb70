#pragma once

#include <QWidget>

namespace reticle::ui {

/// Keeps a window's text fields from taking keys that were meant for the canvas. After Enter the canvas has the
/// keyboard, and a key with Alt is never typed.
class FieldKeys : public QObject {
public:
    explicit FieldKeys(QWidget& canvas);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    QWidget& canvas_;
};

} // namespace reticle::ui
