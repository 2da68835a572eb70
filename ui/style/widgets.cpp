#include "ui/style/widgets.h"

#include <QStyledItemDelegate>

#include "ui/text.h"

namespace reticle::ui {
namespace {

void fitToText(QLineEdit& field) {
    const QFontMetrics metrics = field.fontMetrics();
    field.setFixedWidth(std::max(metrics.horizontalAdvance("0.00000"), metrics.horizontalAdvance(field.text())) + 18);
}

} // namespace

void GestureSlider::mousePressEvent(QMouseEvent* event) {
    // A press in the groove already moves the handle, before sliderPressed() comes.
    document_.beginGesture();
    QSlider::mousePressEvent(event);
}

void GestureSlider::mouseReleaseEvent(QMouseEvent* event) {
    QSlider::mouseReleaseEvent(event);
    document_.endGesture();
}

QLineEdit* numberField(const QString& name, const std::function<void(const QString&)>& entered) {
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    field->setAlignment(Qt::AlignRight);
    fitToText(*field);
    QObject::connect(field, &QLineEdit::editingFinished, field, [field, entered] {
        if (!field->isModified()) return;
        field->setModified(false);
        entered(field->text());
    });
    return field;
}

void showInField(QLineEdit& field, const QString& text) {
    if (field.isModified() || field.text() == text) return;
    field.setText(text);
    fitToText(field);
    field.setCursorPosition(0);
}

QSpinBox* addNumber(QFormLayout& form, const char* name, const QString& label, int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setButtonSymbols(QSpinBox::NoButtons);
    box->setRange(least, most);
    box->setValue(value);
    form.addRow(label, box);
    return box;
}

QComboBox* choiceBox(const QString& name) {
    auto* box = new Steady<QComboBox>;
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(16);
    // The default delegate ignores the style sheet.
    box->setItemDelegate(new QStyledItemDelegate(box));
    return box;
}

QToolButton* smallButton(const QString& text, const QString& help) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(plainToolTip(help));
    button->setProperty("look", "small");
    return button;
}

void showShare(QProgressBar& bar, double share) {
    bar.setUpdatesEnabled(false);
    bar.setValue(int(share * bar.maximum()));
    bar.setUpdatesEnabled(true);
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QMessageBox::StandardButton ask(QWidget& parent, const QString& title, const QString& question,
                                QMessageBox::StandardButtons answers, QMessageBox::StandardButton usual) {
    QMessageBox box(QMessageBox::NoIcon, title, question, answers, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(usual);
    return QMessageBox::StandardButton(box.exec());
}

} // namespace reticle::ui
