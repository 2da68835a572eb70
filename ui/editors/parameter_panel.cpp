#include "ui/editors/parameter_panel.h"

#include "core/text.h"
#include "ui/model/graph_edits.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

bool matters(const Parameter& parameter, const Values& values, const Hints& hints) {
    if (parameter.role == Role::Channel && hints.inputChannels == 1)
        return values.at(parameter.key) != parameter.initial;
    const auto& [key, words] = parameter.onlyWhen;
    return key.empty() || std::ranges::count(split(words, ' '), std::get<std::string>(values.at(key))) > 0;
}

} // namespace

ParameterPanel::ParameterPanel(Document& document, const Renderer& renderer)
    : document_(document),
      renderer_(renderer),
      title_(plainLabel({}, "heading")),
      help_(plainLabel({}, "quiet")),
      problem_(plainLabel({}, "problem")),
      reset_(smallButton(tr("Reset"), tr("Sets every parameter of this node to its default."))),
      more_(smallButton(tr("More settings"), {})),
      form_(new QWidget) {
    help_->setWordWrap(true);
    problem_->setWordWrap(true);
    more_->setCheckable(true);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* header = new QHBoxLayout;
    header->addWidget(title_, 1);
    header->addWidget(reset_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 10);
    column->setSpacing(8);
    column->addLayout(header);
    for (QWidget* widget : std::initializer_list<QWidget*>{help_, problem_, form_}) column->addWidget(widget);
    column->addWidget(more_, 0, Qt::AlignLeft);
    column->addStretch();

    connect(reset_, &QToolButton::clicked, this, [this] { GraphEdits(document_).resetValues(node_); });
    connect(more_, &QToolButton::toggled, this, &ParameterPanel::refresh);
    connect(&document, &Document::graphChanged, this, &ParameterPanel::follow);
    connect(&renderer, &Renderer::detailsChanged, this, &ParameterPanel::refresh);
    follow();
}

void ParameterPanel::follow() {
    const Filter* filter = document_.filterOf(document_.selected());
    if (node_ != document_.selected() || filter != filter_) rebuild(filter);
    refresh();
}

void ParameterPanel::rebuild(const Filter* filter) {
    // Hiding a field ends its editing, which must not land on the next node.
    for (const Row& row : std::exchange(rows_, {})) row.editor->disconnect(this);
    // An editor that goes in the middle of a drag never sees the button released.
    document_.endGesture();
    node_ = document_.selected();
    filter_ = filter;
    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(1, 1);
    if (filter)
        for (const bool advanced : {false, true})
            for (const Parameter& parameter : filter->parameters)
                if (parameter.advanced == advanced) addRow(*grid, parameter);
    delete layout()->replaceWidget(form_, form);
    form_->hide();
    std::exchange(form_, form)->deleteLater();
}

void ParameterPanel::addRow(QGridLayout& grid, const Parameter& parameter) {
    const QString name = translated(parameter.label), unit = translated(parameter.unit);
    Row row{&parameter, plainLabel(unit.isEmpty() ? name : tr("%1 (%2)").arg(name, unit)),
            Editor::create(parameter, document_)};
    row.label->setToolTip(plainToolTip(translated(parameter.help)));
    row.label->setMinimumHeight(fontMetrics().height() + 16);
    row.editor->setObjectName(QString::fromStdString(parameter.key));
    if (row.editor->toolTip().isEmpty()) row.editor->setToolTip(row.label->toolTip());
    connect(row.editor, &Editor::edited, this, [this, &parameter](const Value& value) { setValue(parameter, value); });
    connect(row.editor, &Editor::refused, this, [this](const QString& reason) {
        refresh();
        Q_EMIT document_.refused(reason);
    });

    const int line = grid.rowCount();
    grid.addWidget(row.label, line, 0);
    if (row.editor->isWide())
        grid.addWidget(row.editor, line + 1, 0, 1, 3);
    else
        grid.addWidget(row.editor, line, 1, 1, parameter.isNumeric() ? 1 : 2);
    if (parameter.allowsAuto()) {
        row.automatic = smallButton(tr("Auto"), tr("Works the value out anew for each image."));
        row.automatic->setObjectName(row.editor->objectName() + " auto");
        row.automatic->setCheckable(true);
        grid.addWidget(row.automatic, line, 2);
        connect(row.automatic, &QToolButton::clicked, this, [this, &parameter](bool on) {
            setValue(parameter, on ? Auto{} : hintsFor(parameter).automatic.value_or(Auto{}));
        });
    }
    rows_.push_back(row);
}

void ParameterPanel::refresh() {
    const Node* node = document_.graph().find(node_);
    const Step* step = document_.stepOf(node_);
    title_->setText(document_.titleOf(node_));
    help_->setText(filter_ ? translated(filter_->help) : tr("Add a filter, and its settings appear here."));
    problem_->setText(step && step->error ? translated(*step->error) : renderer_.statusOf(node_).failure);
    problem_->setVisible(!problem_->text().isEmpty());
    reset_->setVisible(filter_ != nullptr);
    if (!node || !filter_) {
        more_->hide();
        return;
    }
    reset_->setEnabled(node->values != filter_->initialValues());

    bool hasMore = false;
    for (const Row& row : rows_) {
        const Parameter& parameter = *row.parameter;
        const Value& value = node->values.at(parameter.key);
        const Hints hints = hintsFor(parameter);
        const bool automatic = std::holds_alternative<Auto>(value), relevant = matters(parameter, node->values, hints);
        row.editor->display(automatic ? hints.automatic.value_or(value) : value, hints);
        if (row.automatic) row.automatic->setChecked(automatic);
        hasMore = hasMore || (relevant && parameter.advanced);
        for (QWidget* widget : std::initializer_list<QWidget*>{row.label, row.editor, row.automatic})
            if (widget) widget->setVisible(relevant && (!parameter.advanced || more_->isChecked()));
    }
    more_->setVisible(hasMore);
}

Hints ParameterPanel::hintsFor(const Parameter& parameter) const {
    Hints hints;
    if (const Step* input = document_.stepOf(document_.graph().find(node_)->inputs.front()))
        hints.inputChannels = input->image.size.c;
    const Details& details = renderer_.details();
    if (details.selected != node_) return hints;
    hints.inputRange = details.inputRange;
    if (const auto found = details.automatic.find(parameter.key); found != details.automatic.end())
        hints.automatic = found->second;
    return hints;
}

void ParameterPanel::setValue(const Parameter& parameter, const Value& value) {
    GraphEdits(document_).setValue(node_, parameter, value);
    refresh();
}

} // namespace reticle::ui
