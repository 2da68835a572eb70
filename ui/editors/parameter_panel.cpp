#include "ui/editors/parameter_panel.h"

#include "ui/model/graph_edits.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

ParameterPanel::ParameterPanel(Document& document, const RenderScheduler& scheduler)
    : document_(document),
      scheduler_(scheduler),
      title_(plainLabel({}, "heading")),
      help_(plainLabel({}, "quiet")),
      problem_(plainLabel({}, "problem")),
      reset_(smallButton(tr("Reset"), tr("Sets every parameter of this node to its default."))) {
    help_->setWordWrap(true);
    problem_->setWordWrap(true);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* header = new QHBoxLayout;
    header->addWidget(title_, 1);
    header->addWidget(reset_);
    column_->setContentsMargins(12, 10, 12, 10);
    column_->setSpacing(8);
    column_->addLayout(header);
    column_->addWidget(help_);
    column_->addWidget(problem_);
    column_->addStretch();

    connect(reset_, &QToolButton::clicked, this, [this] { GraphEdits(document_).resetValues(node_); });
    connect(&document, &Document::graphChanged, this, &ParameterPanel::follow);
    connect(&scheduler, &RenderScheduler::detailsChanged, this, &ParameterPanel::refresh);
    connect(&scheduler, &RenderScheduler::nodeStatusChanged, this, &ParameterPanel::showProblem);
    follow();
}

void ParameterPanel::follow() {
    const Filter* filter = document_.filterOf(document_.selected());
    if (node_ != document_.selected() || filter != filter_ || (form_ && !form_->isCurrent())) {
        if (form_) std::exchange(form_, nullptr)->retire();
        // An editor that goes in the middle of a drag never sees the button released.
        document_.endGesture();
        node_ = document_.selected();
        filter_ = filter;
        if (filter) form_ = new ParameterForm(document_, scheduler_, node_, unfolded_);
        if (filter) column_->insertWidget(column_->count() - 1, form_);
    }
    refresh();
}

void ParameterPanel::refresh() {
    const Node* node = document_.graph().find(node_);
    title_->setText(document_.titleOf(node_));
    help_->setText(filter_ ? translated(filter_->help) : tr("Add a filter, and its settings appear here."));
    if (node && form_) form_->refresh();
    showProblem();
    reset_->setVisible(filter_ != nullptr);
    reset_->setEnabled(node && filter_ && node->values != GraphEdits(document_).defaultsOf(node_));
}

void ParameterPanel::showProblem() {
    QString problem = scheduler_.problemOf(node_);
    if (problem.isEmpty() && form_ && document_.graph().find(node_)) problem = form_->caution();
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
}

} // namespace reticle::ui
