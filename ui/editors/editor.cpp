#include "ui/editors/editor.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QPainter>

#include "core/base/error.h"
#include "core/base/units.h"
#include "ui/editors/column_editor.h"
#include "ui/editors/curve_editor.h"
#include "ui/style/histogram_shape.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

void arrange(Editor& editor, std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout(&editor);
    row->setContentsMargins({});
    row->setSpacing(8);
    for (QWidget* widget : widgets) row->addWidget(widget);
}

class SwitchEditor final : public Editor {
public:
    explicit SwitchEditor(const Parameter& parameter) {
        box_->setAccessibleName(labelOf(parameter));
        arrange(*this, {box_});
        connect(box_, &QCheckBox::clicked, this, [this](bool on) { Q_EMIT edited(on); });
    }

    void display(const Hints& hints) override { box_->setChecked(hints.value == Value(true)); }

private:
    QCheckBox* box_ = new QCheckBox;
};

class ChoiceEditor final : public Editor {
public:
    explicit ChoiceEditor(const Parameter& parameter) : parameter_(parameter), box_(choiceBox(labelOf(parameter))) {
        for (const Choice& choice : parameter.choices)
            box_->addItem(translated(choice.label), QString::fromStdString(choice.key));
        arrange(*this, {box_});
        connect(box_, &QComboBox::activated, this, [this](int index) { Q_EMIT edited(parameter_.choices[index].key); });
    }

    void display(const Hints& hints) override {
        box_->setCurrentIndex(box_->findData(QString::fromStdString(parameter_.format(hints.value))));
    }

private:
    const Parameter& parameter_;
    QComboBox* box_;
};

/// The input's channels, by name.
class ChannelEditor final : public Editor {
public:
    explicit ChannelEditor(const Parameter& parameter) : box_(choiceBox(labelOf(parameter))) {
        arrange(*this, {box_});
        connect(box_, &QComboBox::activated, this,
                [this](int index) { Q_EMIT edited(box_->itemData(index).toDouble()); });
    }

    void display(const Hints& hints) override {
        if (box_->view()->isVisible()) return;
        box_->clear();
        const ImageInfo image = hints.image ? *hints.image : ImageInfo();
        for (Index channel = 0; channel < image.size.c; ++channel)
            box_->addItem(channelName(image, channel), double(channel));
        const double chosen = std::get<double>(hints.value);
        // The graph may have been made for another image.
        if (chosen >= double(image.size.c)) box_->addItem(channelName({}, Index(chosen)), chosen);
        box_->setCurrentIndex(box_->findData(chosen));
    }

private:
    QComboBox* box_;
};

/// A slider for the usual values, and a field for any that the parameter takes, units included.
class NumberEditor final : public Editor {
public:
    NumberEditor(const Parameter& parameter, Document& document)
        : parameter_(parameter),
          slider_(new GestureSlider(document)),
          field_(numberField(labelOf(parameter), [this](const QString& text) { enter(text); })) {
        slider_->setAccessibleName(labelOf(parameter));
        arrange(*this, {slider_, field_});
        connect(slider_, &QSlider::valueChanged, this, &NumberEditor::slideTo);
    }

    void display(const Hints& hints) override {
        const Value& value = hints.value;
        const auto* length = std::get_if<Length>(&value);
        const auto* number = length ? &length->value : std::get_if<double>(&value);
        // What the user chose is shown to the last digit.
        QString text = QString::fromStdString(parameter_.format(value));
        if (hints.automatic == value) text = shortText(*number) + QString::fromStdString(length ? length->unit : "");
        showInField(*field_, number ? text : QString());
        if (length) field_->setToolTip(plainToolTip(inBothUnits(*length, hints.image)));
        if (slider_->isSliderDown()) return;
        histogram_ = hints.histogram && parameter_.role == Role::Level ? *hints.histogram : Histogram();
        slider_->setMinimumHeight(histogram_.counts.empty() ? 0 : 2 * fontMetrics().height() + 8);
        update();

        // Round steps give round values.
        const Interval span = hints.slider;
        step_ = hints.whole ? 1 : std::pow(10, std::floor(std::log10(span.width() / 100)));
        const QSignalBlocker quiet(slider_);
        origin_ = std::round(span.low / step_);
        slider_->setRange(0, int(std::min(std::round(span.width() / step_), 1e6)));
        slider_->setPageStep(std::max(slider_->maximum() / 10, 1));
        if (number && (!length || length->unit.empty()))
            slider_->setValue(int(std::clamp<double>(std::round(*number / step_) - origin_, 0, slider_->maximum())));
    }

private:
    /// Nothing, if the image has no spacing.
    QString inBothUnits(const Length& length, const ImageInfo* image) const {
        const bool isAlongZ = parameter_.role == Role::ForStacks || parameter_.role == Role::AlongZ;
        const Axis axis = isAlongZ ? Axis::Z : parameter_.role == Role::AlongY ? Axis::Y : Axis::X;
        if (!image || !image->calibration.spacing[size_t(axis)] || !metresPer(image->calibration.unit)) return {};
        const double pixels = length.pixels(image->calibration, axis, {});
        return QString("%1 %2 = %3 %4")
            .arg(shortText(pixels), unitText({}), shortText(pixels * *image->calibration.spacing[size_t(axis)]),
                 QString::fromStdString(symbolOf(image->calibration.unit)));
    }

    /// A level's slider runs over the histogram of the values.
    void paintEvent(QPaintEvent*) override {
        const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, slider_) / 2;
        QPainter painter(this);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::current().quiet);
        painter.setOpacity(0.45);
        painter.drawPolygon(
            outlineOf(histogram_, histogram_.range, slider_->geometry().adjusted(handle, 2, -handle, -2)));
    }

    void slideTo(int position) {
        // By way of decimal text, so that three steps of 0.1 are 0.3.
        const double round = QString::number((origin_ + position) * step_, 'g', 14).toDouble();
        const double number = std::clamp(round, parameter_.range.low, parameter_.range.high);
        const bool isLength = parameter_.kind == Kind::Radius || parameter_.kind == Kind::Length;
        Q_EMIT edited(isLength ? Value(Length{number}) : Value(number));
    }

    void enter(const QString& text) {
        try {
            Q_EMIT edited(parameter_.parse(text.toStdString()));
        } catch (const UsageError& error) {
            Q_EMIT refused(translated(error.message()));
        }
    }

    const Parameter& parameter_;
    QSlider* slider_;
    QLineEdit* field_;
    double step_ = 1, origin_ = 0;
    Histogram histogram_;
};

class TextEditor final : public Editor {
public:
    TextEditor(const Parameter& parameter, const Document& document) {
        field_->setAccessibleName(labelOf(parameter));
        connect(field_, &QLineEdit::editingFinished, this, [this] {
            if (!field_->isModified()) return;
            field_->setModified(false);
            Q_EMIT edited(field_->text().trimmed().toStdString());
        });
        arrange(*this, {field_});
        if (parameter.role != Role::File) return;
        QToolButton* browse = smallButton(Editor::tr("Choose…"), {});
        layout()->addWidget(browse);
        connect(browse, &QToolButton::clicked, this, [this, &document] {
            // Not modal by a loop of its own, since this editor may go while it is open.
            auto* dialog = new QFileDialog(window(), Editor::tr("Choose a File"),
                                           QFileInfo(QString::fromStdString(document.scene().source.name)).path());
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->setFileMode(QFileDialog::ExistingFile);
            connect(dialog, &QFileDialog::fileSelected, this,
                    [this](const QString& path) { Q_EMIT edited(path.toStdString()); });
            dialog->open();
        });
    }

    void display(const Hints& hints) override {
        if (!field_->isModified()) field_->setText(QString::fromStdString(std::get<std::string>(hints.value)));
    }

private:
    QLineEdit* field_ = new QLineEdit;
};

} // namespace

Editor* Editor::create(const Parameter& parameter, Document& document) {
    if (parameter.role == Role::Channel && !parameter.allowsAuto()) return new ChannelEditor(parameter);
    if (parameter.isNumeric()) return new NumberEditor(parameter, document);
    if (parameter.kind == Kind::Switch) return new SwitchEditor(parameter);
    if (parameter.kind == Kind::Choice) return new ChoiceEditor(parameter);
    if (parameter.role == Role::Formula || parameter.role == Role::Column || parameter.role == Role::Columns)
        return new ColumnEditor(parameter);
    if (parameter.kind == Kind::Text) return new TextEditor(parameter, document);
    return new CurveEditor(parameter, document);
}

} // namespace reticle::ui
