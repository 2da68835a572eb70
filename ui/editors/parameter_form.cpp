#include "ui/editors/parameter_form.h"

#include <QAbstractItemView>
#include <QPushButton>

#include "core/view/layer_stack.h"
#include "ui/editors/code_dialog.h"
#include "ui/model/graph_edits.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

bool isOpen(const QToolButton* section) {
    return !section || section->isChecked();
}

} // namespace

ParameterForm::ParameterForm(Document& document, const RenderScheduler& scheduler, std::string node,
                             QSet<QString>& unfolded)
    : document_(document),
      scheduler_(scheduler),
      node_(std::move(node)),
      filter_(*document.filterOf(node_)),
      parameters_(filter_.parametersFor(document.graph().find(node_)->values)),
      unfolded_(unfolded) {
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(8);
    grid_->setVerticalSpacing(0);
    grid_->setColumnStretch(1, 1);
    QStringList headings{QString()};
    for (const Parameter& parameter : parameters_) headings << translated(parameter.section);
    headings.removeDuplicates();
    for (const QString& heading : headings) {
        QToolButton* section = heading.isEmpty() ? nullptr : addSection(heading);
        // An input is chosen in the section that has its name, or else at the top.
        for (size_t port = 1; port < filter_.inputs.size(); ++port)
            if (const QString name = translated(filter_.inputs[port].label);
                heading == (headings.contains(name) ? name : QString()))
                addInput(port, section);
        for (const Parameter& parameter : parameters_) {
            if (translated(parameter.section) != heading) continue;
            if (parameter.slot > 0 && !slots_) addSlotBar();
            if (parameter.kind == Kind::Code)
                addCodeButton(parameter);
            else if (parameter.role != Role::Shown)
                addRow(parameter, section);
        }
    }
    if (!filter_.isCamera()) return;
    keyFrameSection_ = addSection(tr("Key frames"));
    keyFrames_ = new KeyFrameBar(document, node_);
    grid_->addWidget(keyFrames_, grid_->rowCount(), 0, 1, 3);
}

bool ParameterForm::isCurrent() const {
    const auto outline = [](const Parameter& row) { return std::tie(row.key, row.kind, row.usual); };
    return !filter_.moreParameters ||
           std::ranges::equal(parameters_, filter_.parametersFor(document_.graph().find(node_)->values), {}, outline,
                              outline);
}

void ParameterForm::refresh() {
    const Node& node = *document_.graph().find(node_);
    const int slot = slots_ ? refreshSlots(node) : 0;
    std::map<QToolButton*, bool> sectionMatters;
    for (const Row& row : rows_) {
        const Parameter& parameter = *row.parameter;
        const Hints hints = hintsFor(parameter);
        const bool shown = hints.matters && isOpen(row.section) && (parameter.slot == 0 || parameter.slot == slot);
        if (shown) row.editor->display(hints);
        // A length with a unit of its own shows that in its field.
        if (const auto* length = std::get_if<Length>(&hints.value))
            row.label->setText(length->unit.empty() ? tr("%1 (%2)").arg(labelOf(parameter), unitText({}))
                                                    : labelOf(parameter));
        if (row.automatic) row.automatic->setChecked(std::holds_alternative<Auto>(node.values.at(parameter.key)));
        if (row.section) sectionMatters[row.section] |= hints.matters;
        for (QWidget* widget : std::initializer_list<QWidget*>{row.label, row.editor, row.automatic})
            if (widget) widget->setVisible(shown);
    }
    for (const auto& [section, matters] : sectionMatters) section->setVisible(matters);
    for (const InputRow& input : inputs_) refreshInput(input, node);
    if (!keyFrames_) return;
    keyFrames_->refresh();
    keyFrames_->setVisible(isOpen(keyFrameSection_));
}

QString ParameterForm::caution() const {
    const auto curve = std::ranges::find_if(filter_.parameters, [this](const Parameter& parameter) {
        return slots_ && parameter.slot == slots_->current() && parameter.kind == Kind::OpacityCurve;
    });
    if (curve == filter_.parameters.end()) return {};
    const Hints hints = hintsFor(*curve);
    if (!hints.histogram || hints.span.width() <= 0) return {};
    const Interval values = hints.histogram->range;
    if (values.high > hints.span.low && values.low < hints.span.high) return {};
    return tr("The values lie from %1 to %2, and none between Low and High. Choose another preset.")
        .arg(shortText(values.low), shortText(values.high));
}

void ParameterForm::retire() {
    for (const Row& row : rows_) row.editor->disconnect(this);
    hide();
    deleteLater();
}

QToolButton* ParameterForm::addSection(const QString& heading) {
    auto* button = new QToolButton;
    button->setObjectName(heading);
    button->setText(heading);
    button->setProperty("look", "section");
    button->setCheckable(true);
    button->setChecked(unfolded_.contains(heading));
    button->setIcon(icon(button->isChecked() ? "down" : "right"));
    button->setIconSize({14, 14});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(button, &QToolButton::toggled, this, [=, this](bool open) {
        if (!unfolded_.remove(heading)) unfolded_.insert(heading);
        button->setIcon(icon(open ? "down" : "right"));
        refresh();
    });
    grid_->addWidget(button, grid_->rowCount(), 0, 1, 3);
    return button;
}

void ParameterForm::addRow(const Parameter& parameter, QToolButton* section) {
    const QString name = labelOf(parameter), unit = translated(parameter.unit);
    Row row{&parameter, plainLabel(unit.isEmpty() ? name : tr("%1 (%2)").arg(name, unit)),
            Editor::create(parameter, document_), nullptr, section};
    row.label->setToolTip(plainToolTip(translated(parameter.help)));
    row.label->setMinimumHeight(fontMetrics().height() + 16);
    row.editor->setObjectName(QString::fromStdString(parameter.key));
    if (row.editor->toolTip().isEmpty()) row.editor->setToolTip(row.label->toolTip());
    connect(row.editor, &Editor::edited, this, [this, &parameter](const Value& value) { setValue(parameter, value); });
    connect(row.editor, &Editor::refused, this, [this](const QString& reason) {
        refresh();
        Q_EMIT document_.refused(reason);
    });

    const int line = grid_->rowCount();
    grid_->addWidget(row.label, line, 0);
    if (row.editor->isWide())
        grid_->addWidget(row.editor, line + 1, 0, 1, 3);
    else
        grid_->addWidget(row.editor, line, 1, 1, parameter.isNumeric() || parameter.allowsAuto() ? 1 : 2);
    if (parameter.allowsAuto()) {
        row.automatic = smallButton(tr("Auto"), tr("Works the value out anew for each image."));
        row.automatic->setObjectName(row.editor->objectName() + " auto");
        row.automatic->setCheckable(true);
        grid_->addWidget(row.automatic, line, 2);
        connect(row.automatic, &QToolButton::clicked, this, [this, &parameter](bool on) {
            setValue(parameter, on ? Auto{} : hintsFor(parameter).automatic.value_or(Auto{}));
        });
    }
    rows_.push_back(row);
}

void ParameterForm::addInput(size_t port, QToolButton* section) {
    const QString name = translated(filter_.inputs[port].label);
    const InputRow input{port, plainLabel(section ? tr("From node") : name), choiceBox(name), section};
    input.label->setMinimumHeight(fontMetrics().height() + 16);
    input.source->setObjectName(QString("input %1").arg(port));
    connect(input.source, &QComboBox::activated, this, [this, input] {
        GraphEdits(document_).connect(input.source->currentData().toString().toStdString(), node_, input.port);
        refresh();
    });
    const int line = grid_->rowCount();
    grid_->addWidget(input.label, line, 0);
    grid_->addWidget(input.source, line, 1, 1, 2);
    inputs_.push_back(input);
}

void ParameterForm::addCodeButton(const Parameter& parameter) {
    auto* button = new QPushButton(tr("Edit the Code…"));
    button->setObjectName("editCode");
    connect(button, &QPushButton::clicked, this, [this, &parameter] {
        CodeDialog::showFor(document_, scheduler_, node_, filter_.parameter(parameter.key), window());
    });
    grid_->addWidget(button, grid_->rowCount(), 0, 1, 3);
}

void ParameterForm::addSlotBar() {
    slots_ = new SlotBar(filter_.slots());
    grid_->addWidget(slots_, grid_->rowCount(), 0, 1, 3);
    connect(slots_, &SlotBar::currentChanged, this, &ParameterForm::refresh);
    connect(slots_, &SlotBar::switched, this,
            [this](int slot, bool on) { setValue(*filter_.withRole(Role::Shown, slot), on); });
}

int ParameterForm::refreshSlots(const Node& node) {
    const Step* input = document_.stepOf(node.firstInput());
    // With labels, the slots are those of the image under them.
    if (input && showsAsLabels(*input))
        input = document_.stepOf(
            LayerStack::of(document_.graph(), document_.toolkit().catalog, document_.plan(), node.firstInput())
                .bottom()
                .node);
    // Until the slots' channels are known, slot i is assumed to show channel i.
    const bool known = scheduler_.details().selected == node_ && !scheduler_.details().statistics.automatic.empty();
    std::vector<SlotBar::Slot> slots(filter_.slots());
    for (int index = 0; index < filter_.slots() && input; ++index) {
        const Value chosen = hintsFor(*filter_.withRole(Role::Channel, index + 1)).value;
        const auto* number = std::get_if<double>(&chosen);
        if (!number && (known || index >= input->image.colourChannels())) continue;
        slots[index] = {channelName(input->image, number ? Index(*number) : index),
                        hintsFor(*filter_.withRole(Role::Shown, index + 1)).value != Value(false)};
    }
    slots_->display(slots);
    // Labels alone have no curves.
    return known && slots[slots_->current() - 1].name.isEmpty() ? 0 : slots_->current();
}

void ParameterForm::refreshInput(const InputRow& input, const Node& node) {
    // Ports are wired in order.
    const bool shown = isOpen(input.section) && input.port <= node.inputs.size();
    input.label->setVisible(shown);
    input.source->setVisible(shown);
    if (!shown || input.source->view()->isVisible()) return;
    input.source->clear();
    if (input.port >= filter_.requiredInputs()) input.source->addItem(tr("None"), QString());
    input.source->addItem(document_.titleOf(sourceName), QString::fromStdString(sourceName));
    for (const Node& other : document_.graph().nodes)
        if (other.name != node_)
            input.source->addItem(document_.titleOf(other.name), QString::fromStdString(other.name));
    if (input.port < node.inputs.size())
        input.source->setCurrentIndex(input.source->findData(QString::fromStdString(node.inputs[input.port])));
}

Hints ParameterForm::hintsFor(const Parameter& parameter) const {
    return {document_, scheduler_.details(), *document_.graph().find(node_), parameter};
}

void ParameterForm::setValue(const Parameter& parameter, const Value& value) {
    // To choose "manual" is to take over the value that was automatic.
    const auto implying = std::ranges::find_if(parameters_, [&](const Parameter& row) {
        return row.implies.first == parameter.key && value == Value(row.implies.second);
    });
    if (implying != parameters_.end() && hintsFor(*implying).value != Value(Auto{}))
        GraphEdits(document_).setValue(node_, *implying, hintsFor(*implying).value);
    else
        GraphEdits(document_).setValue(node_, parameter, value);
    refresh();
}

} // namespace reticle::ui
