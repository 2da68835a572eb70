#pragma once

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressBar>
#include <QScrollArea>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>
#include <QWheelEvent>

#include "ui/model/document.h"

/// The small parts that the docks are built from.
namespace reticle::ui {

/// A widget that ignores the wheel, so that the wheel scrolls the panel and changes no value by accident.
template <class Widget>
class Steady : public Widget {
public:
    Steady() { this->setFocusPolicy(Qt::StrongFocus); }

private:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// A slider on which one drag is one step of the history.
class GestureSlider final : public Steady<QSlider> {
public:
    explicit GestureSlider(Document& document) : document_(document) { setOrientation(Qt::Horizontal); }

private:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    Document& document_;
};

/// A field for a number, which calls `entered` when the user has changed its text and is done.
QLineEdit* numberField(const QString& name, const std::function<void(const QString&)>& entered);
/// Widens the field to fit, since a cut number reads as another. Leaves it alone while the user is typing in it.
void showInField(QLineEdit& field, const QString& text);

/// Adds a row for a whole number.
QSpinBox* addNumber(QFormLayout& form, const char* name, const QString& label, int least, int most, int value);
QComboBox* choiceBox(const QString& name);
QToolButton* smallButton(const QString& text, const QString& help);
/// Qt's own setValue() paints the window at once, though other widgets may not yet have heard of an edit.
void showShare(QProgressBar& bar, double share);

QScrollArea* scrolling(QWidget* content);

QMessageBox::StandardButton ask(QWidget& parent, const QString& title, const QString& question,
                                QMessageBox::StandardButtons answers, QMessageBox::StandardButton usual);

} // namespace reticle::ui
