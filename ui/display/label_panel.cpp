#include "ui/display/label_panel.h"

#include <QFormLayout>

#include "ui/text.h"

namespace reticle::ui {
namespace {

constexpr int opacitySteps = 20;

} // namespace

LabelPanel::LabelPanel(Document& document)
    : document_(document),
      over_(choiceBox(tr("Labels over"))),
      style_(choiceBox(tr("Style of the labels"))),
      opacity_(new GestureSlider(document)) {
    over_->setObjectName("labelsOver");
    style_->setObjectName("labelStyle");
    style_->addItems({tr("Colours and outlines"), tr("Colours"), tr("Outlines")});
    opacity_->setAccessibleName(tr("Opacity of the labels"));
    opacity_->setRange(0, opacitySteps);
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setSpacing(8);
    form->addRow(tr("Labels"), style_);
    form->addRow(tr("Over"), over_);
    form->addRow(tr("Opacity"), opacity_);

    connect(over_, &QComboBox::activated, this, [this] {
        edit([this](LabelDisplay& labels) { labels.over = over_->currentData().toString().toStdString(); });
    });
    connect(style_, &QComboBox::activated, this,
            [this](int index) { edit([index](LabelDisplay& labels) { labels.style = LabelDisplay::Style(index); }); });
    connect(opacity_, &QSlider::valueChanged, this, [this](int steps) {
        edit([steps](LabelDisplay& labels) { labels.opacity = double(steps) / opacitySteps; });
    });
    connect(&document, &Document::graphChanged, this, &LabelPanel::refresh);
    refresh();
}

void LabelPanel::edit(const std::function<void(LabelDisplay&)>& change) {
    document_.edit(tr("Change how labels look"), [&](Graph& graph) { change(graph.view.labels); });
}

void LabelPanel::refresh() {
    setVisible(document_.hasImage() && showsAsLabels(document_.plan()[document_.shown()]) && !document_.scene().layer);
    if (isHidden()) return;
    const std::string under = document_.stack().bottom().node;
    const LabelDisplay& labels = document_.graph().view.labels;
    const Plan& plan = document_.plan();
    over_->clear();
    over_->addItem(tr("Nothing"), QString());
    const auto offer = [&](const std::string& node) {
        if (!suitsAsBackdrop(plan[node], plan[document_.shown()])) return;
        over_->addItem(document_.titleOf(node), QString::fromStdString(node));
        if (node == under) over_->setCurrentIndex(over_->count() - 1);
    };
    offer(sourceName);
    for (const Node& node : document_.graph().nodes) offer(node.name);

    style_->setCurrentIndex(int(labels.style));
    const QSignalBlocker quiet(opacity_);
    opacity_->setValue(int(std::lround(labels.opacity * opacitySteps)));
    opacity_->setEnabled(under != document_.shown() && labels.style != LabelDisplay::Style::Outline);
}

} // namespace reticle::ui
