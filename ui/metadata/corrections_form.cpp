#include "ui/metadata/corrections_form.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "ui/model/graph_edits.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

QString numberText(const std::optional<double>& value) {
    return value ? QString::number(*value, 'g', 6) : QString();
}

} // namespace

CorrectionsForm::CorrectionsForm(Document& document) : document_(document), form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    form_->setHorizontalSpacing(12);
    form_->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    form_->setFieldGrowthPolicy(QFormLayout::ExpandingFieldsGrow);
    QWidget* spacing = addSpacing();
    auto* heading = new QHBoxLayout;
    heading->addWidget(plainLabel(tr("Pixel size (x, y, z)"), "quiet"));
    heading->addWidget(unit_, 1);
    form_->addRow(heading);
    form_->addRow(spacing);
    const auto addField = [this](const std::string& key, const QString& label, const QString& help) {
        QLineEdit* added = field(key, label);
        added->setToolTip(plainToolTip(help));
        form_->addRow(plainLabel(label, "quiet"), added);
        return added;
    };
    interval_ = addField("interval", tr("Interval (s)"), tr("The time from one time point to the next."));
    channels_ =
        addField("channels", tr("Interleaved channels"), tr("How many of the stored planes in turn are channels."));
    planes_ = addField("planes", tr("Planes per time point"), tr("How many planes make one volume of a time series."));
    channels_->setPlaceholderText("1");
    planes_->setPlaceholderText(tr("all"));
    addAxes();
}

QLineEdit* CorrectionsForm::field(const std::string& key, const QString& name,
                                  const std::function<QString(const QString&)>& completed) {
    QLineEdit* made = numberField(name, [=, this](const QString& text) {
        set(name, key, text.trimmed().isEmpty() ? "auto" : (completed ? completed(text) : text));
    });
    made->setObjectName(QString::fromStdString(key));
    made->setPlaceholderText("?");
    // What was half typed for one image must not land on the next.
    connect(&document_, &Document::sourceChanged, made, [made] { made->setModified(false); });
    return made;
}

QWidget* CorrectionsForm::addSpacing() {
    auto* all = new QWidget;
    auto* row = new QHBoxLayout(all);
    row->setContentsMargins({});
    // A bare number is in the unit beside it, or else in that of most microscopes.
    const auto withUnit = [this](const QString& text) {
        const QString unit = unit_->currentData().toString();
        return parseNumber(text.toStdString()) ? text + (metresPer(unit.toStdString()) ? unit : "um") : text;
    };
    for (size_t axis = 0; axis < spacing_.size(); ++axis)
        row->addWidget(spacing_[axis] = field(std::string("spacing_") + axisLetters[axis],
                                              tr("Pixel size along %1").arg(axisLetters[axis]), withUnit));
    unit_ = choiceBox(tr("Unit"));
    unit_->setObjectName("unit");
    unit_->setToolTip(plainToolTip(tr("The unit that these numbers are in. Choosing another does not convert them.")));
    connect(unit_, &QComboBox::activated, this, [this] { setUnit(unit_->currentData().toString().toStdString()); });
    row->addStretch();
    return all;
}

void CorrectionsForm::addAxes() {
    for (const Axis stored : allAxes) {
        QComboBox* box = axes_[size_t(stored)] = choiceBox(tr("What the stored %1 is").arg(letterOf(stored)));
        box->setObjectName(QString("axis_") + letterOf(stored));
        box->setMinimumContentsLength(7);
        box->addItems({"x", "y", "z", tr("channel"), tr("time")});
        connect(box, &QComboBox::activated, this, [this, stored](int meant) { setAxis(stored, Axis(meant)); });
        form_->addRow(plainLabel({}, "quiet"), box);
    }
}

void CorrectionsForm::set(const QString& label, const std::string& key, const QString& value) {
    GraphEdits(document_).correct(label, [&](MetadataOverrides& overrides) {
        overrides.set(key, value.toStdString());
        if (key == "channels" || key == "planes")
            overrides.hyperstackSize(document_.scene().source.reader->header().image.size);
    });
    refresh();
}

void CorrectionsForm::setUnit(const std::string& unit) {
    if (!metresPer(unit)) return;
    const Calibration& stated = document_.scene().source.reader->header().image.calibration;
    const Calibration shown = document_.stepOf(sourceName)->image.calibration;
    GraphEdits(document_).correct(tr("Unit"), [&](MetadataOverrides& overrides) {
        if (overrides.spacing == MetadataOverrides().spacing) {
            overrides.unit = unit == stated.unit ? "" : unit;
            return;
        }
        for (size_t axis = 0; axis < 3; ++axis)
            if (shown.spacing[axis]) overrides.spacing[axis] = {*shown.spacing[axis], unit};
    });
}

void CorrectionsForm::setAxis(Axis stored, Axis meant) {
    GraphEdits(document_).correct(tr("Axis order"), [&](MetadataOverrides& overrides) {
        auto& axes = overrides.axes;
        std::swap(axes[size_t(stored)], *std::ranges::find(axes, meant));
    });
}

void CorrectionsForm::refresh() {
    const MetadataOverrides& overrides = document_.overrides();
    const Size& stored = document_.scene().source.reader->header().image.size;
    const ImageInfo& image = document_.stepOf(sourceName)->image;
    const Calibration& calibration = image.calibration;
    for (size_t axis = 0; axis < spacing_.size(); ++axis)
        showInField(*spacing_[axis], numberText(calibration.spacing[axis]));
    spacing_[2]->setEnabled(image.size.z > 1 || calibration.spacing[2]);

    unit_->clear();
    std::vector<std::string> units{"angstrom", "nm", "um", "mm", "cm", "m"};
    if (std::ranges::count(units, calibration.unit) == 0) units.insert(units.begin(), calibration.unit);
    for (const std::string& unit : units)
        unit_->addItem(unit.empty() ? tr("no unit") : QString::fromStdString(symbolOf(unit)),
                       QString::fromStdString(unit));
    unit_->setCurrentIndex(int(std::ranges::find(units, calibration.unit) - units.begin()));

    showInField(*interval_, numberText(calibration.frameSeconds));
    showInField(*channels_, overrides.channels > 1 ? QString::number(overrides.channels) : QString());
    showInField(*planes_, overrides.planes > 0 ? QString::number(overrides.planes) : QString());
    form_->setRowVisible(interval_, image.size.t > 1);
    form_->setRowVisible(channels_, overrides.channels > 1 || (stored.z > 1 && stored.c == 1));
    form_->setRowVisible(planes_, overrides.planes > 0 || (stored.z > 1 && stored.t == 1));
    showAxes(stored);
}

void CorrectionsForm::showAxes(const Size& stored) {
    const MetadataOverrides& overrides = document_.overrides();
    const Size size = overrides.suits(stored) ? overrides.hyperstackSize(stored) : stored;
    for (const Axis axis : allAxes) {
        QComboBox* box = axes_[size_t(axis)];
        box->setCurrentIndex(int(overrides.axes[size_t(axis)]));
        static_cast<QLabel*>(form_->labelForField(box))
            ->setText(tr("Stored %1 (%2) is").arg(letterOf(axis)).arg(size[axis]));
        // Of a single plane, there is nothing to choose but to turn it over.
        form_->setRowVisible(box, size[axis] > 1 && (size.z * size.c * size.t > 1 || overrides.axes != allAxes));
    }
}

} // namespace reticle::ui
