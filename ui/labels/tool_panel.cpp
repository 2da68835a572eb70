#include "ui/labels/tool_panel.h"

#include <QColorDialog>

#include "core/base/text.h"
#include "ui/model/contrast_edits.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

using enum LabelTool;

QWidget* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* all = new QWidget;
    auto* row = new QHBoxLayout(all);
    row->setContentsMargins({});
    row->setSpacing(6);
    for (QWidget* widget : widgets) row->addWidget(widget);
    return all;
}

QSpinBox* spinBox(const char* name, const QString& title, int least, int most) {
    auto* box = new Steady<QSpinBox>;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setToolTip(plainToolTip(title));
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setKeyboardTracking(false);
    box->setRange(least, most);
    box->setFixedWidth(box->fontMetrics().horizontalAdvance("00000") + 18);
    return box;
}

} // namespace

ToolPanel::ToolPanel(Document& document, const RenderScheduler& scheduler, LabelEditor& editor,
                     const QList<QAction*>& tools)
    : document_(document), scheduler_(scheduler), editor_(editor), hint_(plainLabel({}, "quiet")) {
    constexpr int columns = 6;
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    for (QAction* action : tools) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setIconSize({20, 20});
        button->setProperty("look", "packed");
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        grid->addWidget(button, grid->count() / columns, grid->count() % columns);
    }
    hint_->setWordWrap(true);
    hint_->setObjectName("toolHint");
    tolerance_ =
        settingField(tr("Tolerance"), [](ToolSettings& settings, double value) { settings.tolerance = value; });
    tolerance_->setObjectName("tolerance");

    form_->setContentsMargins(12, 2, 12, 6);
    form_->setVerticalSpacing(5);
    form_->addRow(grid);
    form_->addRow(tr("Label"), labelRow_ = makeLabelRow());
    form_->addRow(tr("Size"), sizeRow_ = makeSizeRow());
    form_->addRow(tr("Tolerance"), tolerance_);
    form_->addRow(rowOf({limited_, in3d_}));
    form_->addRow(rangeRow_ = makeRangeRow());
    form_->addRow(spares_);
    form_->addRow(hint_);

    for (const auto& [box, setting] : {std::pair{in3d_, &ToolSettings::in3d}, {spares_, &ToolSettings::sparesOthers}})
        connect(box, &QCheckBox::clicked, this, [this, setting = setting](bool on) {
            editor_.change([&](ToolSettings& settings) { settings.*setting = on; });
        });
    in3d_->setObjectName("in3d");
    spares_->setObjectName("spareOthers");
    connect(&editor, &LabelEditor::changed, this, &ToolPanel::refresh);
    connect(&document, &Document::graphChanged, this, &ToolPanel::refresh);
    connect(&scheduler, &RenderScheduler::detailsChanged, this, &ToolPanel::refresh);
    refresh();
}

QString ToolPanel::hintFor(LabelTool tool) {
    return std::array{tr("Drag to paint. Ctrl+click takes a label from the image."),
                      tr("Drag to erase."),
                      tr("Draw round something, and it is filled."),
                      tr("Click within a closed line, or on a piece to give it the label."),
                      tr("Click, and the label spreads over like values."),
                      tr("Click two objects, or drag from one across several."),
                      tr("Draw a stroke right across an object."),
                      tr("Click once in each of an object's two parts."),
                      tr("Click an object to delete it."),
                      tr("Click an object to delete all others."),
                      tr("Draw round what is to go, through the whole depth. With Ctrl, round what is to stay."),
                      tr("Fills the planes between those that have the label.")}[size_t(tool)];
}

void ToolPanel::showTool(std::optional<LabelTool> tool) {
    if (std::exchange(tool_, tool) != tool) refresh();
}

QWidget* ToolPanel::makeLabelRow() {
    label_ = spinBox("paintedLabel", tr("The number that is painted"), 0, std::numeric_limits<int>::max());
    label_->setSpecialValueText(tr("New"));
    colour_ = smallButton({}, tr("The label's colour"));
    colour_->setAccessibleName(tr("The label's colour"));
    name_->setObjectName("labelName");
    name_->setAccessibleName(tr("The label's name"));
    name_->setPlaceholderText(tr("Name"));
    connect(label_, &QSpinBox::valueChanged, this,
            [this](int label) { editor_.change([&](ToolSettings& settings) { settings.label = label; }); });
    connect(colour_, &QToolButton::clicked, this, &ToolPanel::chooseColour);
    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (!name_->isModified() || editor_.node().empty()) return;
        name_->setModified(false);
        Legend::Entry entry = editor_.entry();
        entry.name = name_->text().simplified().toStdString();
        editor_.describe(entry);
    });
    return rowOf({label_, colour_, name_});
}

QWidget* ToolPanel::makeSizeRow() {
    constexpr int largest = 500, usual = 60;
    size_ = spinBox("brushSize", tr("The brush's diameter, in pixels"), 1, largest);
    auto* slider = new Steady<QSlider>;
    slider->setOrientation(Qt::Horizontal);
    slider->setAccessibleName(size_->accessibleName());
    slider->setRange(1, usual);
    const auto resize = [this](int size) { editor_.change([&](ToolSettings& settings) { settings.diameter = size; }); };
    connect(size_, &QSpinBox::valueChanged, this, resize);
    connect(slider, &QSlider::valueChanged, this, resize);
    const auto follow = [this, slider] {
        const QSignalBlocker quiet(slider);
        slider->setValue(int(editor_.settings().diameter));
    };
    connect(&editor_, &LabelEditor::changed, slider, follow);
    follow();
    return rowOf({slider, size_});
}

QWidget* ToolPanel::makeRangeRow() {
    low_ = settingField(tr("The least value"), [](ToolSettings& settings, double value) {
        settings.range = {value, std::max(value, settings.range.value_or(Interval{}).high)};
    });
    high_ = settingField(tr("The greatest value"), [](ToolSettings& settings, double value) {
        settings.range = {std::min(value, settings.range.value_or(Interval{}).low), value};
    });
    limited_->setObjectName("onlyValues");
    limited_->setToolTip(
        plainToolTip(tr("Changes only the pixels whose values, in the selected channel, lie in this range.")));
    low_->setObjectName("leastValue");
    high_->setObjectName("greatestValue");
    connect(limited_, &QCheckBox::clicked, this, [this](bool on) {
        const ContrastEdits contrast(document_, scheduler_);
        const Interval shown = contrast.image() ? contrast.range() : Interval{};
        editor_.change([&](ToolSettings& settings) { settings.range = on ? std::optional(shown) : std::nullopt; });
    });
    return rowOf({low_, high_});
}

void ToolPanel::chooseColour() {
    const auto [red, green, blue] = document_.plan()[editor_.node()].image.legend->colourOf(editor_.settings().label);
    auto* dialog = new QColorDialog(QColor(red, green, blue), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& colour) {
        if (editor_.node().empty()) return;
        Legend::Entry entry = editor_.entry();
        entry.colour = parseHex(colour.name().toStdString());
        editor_.describe(entry);
    });
    dialog->open();
}

QLineEdit* ToolPanel::settingField(const QString& name, const std::function<void(ToolSettings&, double)>& set) {
    return numberField(name, [this, set](const QString& text) {
        const auto number = parseNumber(text.trimmed().toStdString());
        if (!number) Q_EMIT document_.refused(tr("“%1” is no number. Write it with a decimal point.").arg(text));
        editor_.change([&](ToolSettings& settings) {
            if (number) set(settings, *number);
        });
    });
}

void ToolPanel::refresh() {
    const std::string node = editor_.node();
    const ImageInfo* image = node.empty() ? nullptr : &document_.plan()[node].image;
    const ToolSettings& settings = editor_.settings();
    const auto isAnyOf = [&](std::initializer_list<LabelTool> tools) {
        return image && std::ranges::count(tools, tool_) > 0;
    };
    form_->setRowVisible(labelRow_, image && image->legend);
    form_->setRowVisible(sizeRow_, isAnyOf({Brush, Eraser}));
    form_->setRowVisible(tolerance_, isAnyOf({Grow}) && !settings.range);
    const bool readsValues = isAnyOf({Brush, Eraser, Outline, Fill, Grow});
    form_->setRowVisible(limited_->parentWidget(), readsValues);
    form_->setRowVisible(rangeRow_, readsValues && settings.range);
    in3d_->setVisible(isAnyOf({Brush, Eraser, Fill, Grow}) && image->size.z > 1 && !image->planar);
    form_->setRowVisible(spares_, isAnyOf({Brush, Eraser, Outline, Scissors}) && image->legend);
    hint_->setText(editor_.isBusy() ? tr("Working… Escape cancels.") : tool_ ? hintFor(*tool_) : tr("Choose a tool."));
    if (!image) return;

    const QSignalBlocker quietLabel(label_), quietSize(size_);
    if (label_->value() != int(settings.label)) label_->setValue(int(settings.label));
    if (size_->value() != int(settings.diameter)) size_->setValue(int(settings.diameter));
    if (!name_->isModified()) name_->setText(QString::fromStdString(editor_.entry().name));
    const auto [red, green, blue] = image->legend.value_or(Legend()).colourOf(settings.label);
    QPixmap swatch(16, 16);
    swatch.fill(settings.label == 0 ? QColor(Qt::gray) : QColor(red, green, blue));
    colour_->setIcon(swatch);
    in3d_->setChecked(settings.in3d);
    spares_->setChecked(settings.sparesOthers);
    limited_->setChecked(settings.range.has_value());
    showInField(*tolerance_, shortText(editor_.tolerance()));
    if (!settings.range) return;
    showInField(*low_, shortText(settings.range->low, settings.range->width()));
    showInField(*high_, shortText(settings.range->high, settings.range->width()));
}

} // namespace reticle::ui
