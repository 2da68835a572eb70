#include "ui/window/field_keys.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace reticle::ui {

FieldKeys::FieldKeys(QWidget& canvas) : QObject(&canvas), canvas_(canvas) {
    QApplication::instance()->installEventFilter(this);
}

bool FieldKeys::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress) return false;
    if (!qobject_cast<QLineEdit*>(watched) && !qobject_cast<QAbstractSpinBox*>(watched)) return false;
    if (static_cast<QWidget*>(watched)->window() != canvas_.window()) return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    // Later, when the field has taken its text.
    if ((key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) && canvas_.isVisible())
        QMetaObject::invokeMethod(&canvas_, [this] { canvas_.setFocus(); }, Qt::QueuedConnection);
    return key.modifiers() == Qt::AltModifier && !key.text().isEmpty();
}

} // namespace reticle::ui
