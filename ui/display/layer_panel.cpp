#include "ui/display/layer_panel.h"

#include "core/base/text.h"
#include "ui/display/colour_map_box.h"
#include "ui/files/caption.h"
#include "ui/style/theme.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

constexpr int opacitySteps = 20, mostRows = 5;

} // namespace

LayerPanel::LayerPanel(Document& document, const RenderScheduler& scheduler)
    : document_(document),
      edits_(document),
      contrast_(document, scheduler),
      problem_(plainLabel({}, "quiet")),
      blending_(choiceBox(tr("Blending"))),
      style_(choiceBox(tr("Style of the layer's labels"))),
      colours_(colourMapBox(tr("Colours of the layer's labels"))),
      opacity_(new GestureSlider(document)),
      threshold_(numberField(tr("Threshold of the layer"), [this](const QString& text) { enterThreshold(text); })) {
    problem_->setWordWrap(true);
    blending_->setObjectName("blending");
    blending_->addItems({tr("Over"), tr("Add"), tr("Lighten"), tr("Chequerboard")});
    style_->addItems({tr("Colours and outlines"), tr("Colours"), tr("Outlines")});
    colours_->insertItem(0, tr("One for each object"), QString());
    opacity_->setObjectName("layerOpacity");
    opacity_->setAccessibleName(tr("Opacity of the layer"));
    opacity_->setRange(0, opacitySteps);
    threshold_->setObjectName("layerThreshold");
    threshold_->setPlaceholderText(tr("none"));
    threshold_->setToolTip(plainToolTip(
        tr("Values up to this are hidden. With a colour map that has two sides, so are those down to minus this.")));
    labels_->setObjectName("layerLabels");
    form_->setContentsMargins({});
    form_->setSpacing(8);
    form_->addRow(problem_);
    form_->addRow(tr("Blending"), blending_);
    form_->addRow(tr("Opacity"), opacity_);
    form_->addRow(tr("Threshold"), threshold_);
    form_->addRow(tr("Labels"), style_);
    form_->addRow(tr("Colours"), colours_);
    form_->addRow(labels_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(makeButtons());
    column->addWidget(list_);
    column->addWidget(settings_);
    connectList();
    connectForm();
    connect(&document, &Document::graphChanged, this, &LayerPanel::refresh);
    connect(&document, &Document::planeChanged, this, &LayerPanel::refresh);
    refresh();
}

QLayout* LayerPanel::makeButtons() {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(plainLabel(tr("Layers"), "quiet"), 1);
    const auto add = [&](const char* name, const char* picture, const QString& text, const auto& run) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setIcon(icon(picture));
        button->setIconSize({12, 12});
        button->setAccessibleName(text);
        button->setToolTip(plainToolTip(text));
        connect(button, &QToolButton::clicked, this, [this, run] { run(*document_.scene().layer); });
        row->addWidget(button);
        buttons_ << button;
    };
    add("raiseLayer", "ascending", tr("Raise the layer"), [this](size_t layer) { edits_.move(layer, 1); });
    add("lowerLayer", "down", tr("Lower the layer"), [this](size_t layer) { edits_.move(layer, -1); });
    add("removeLayer", "close", tr("Remove the layer"), [this](size_t layer) { edits_.remove(layer); });
    return row;
}

void LayerPanel::connectList() {
    list_->setObjectName("layers");
    list_->setAccessibleName(tr("Layers"));
    list_->setIconSize(swatchSize);

    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) { document_.selectLayer(layerAt(row)); });
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        if (const auto layer = layerAt(list_->row(item)))
            edits_.edit(*layer, tr("Show or hide a layer"),
                        [on = item->checkState() == Qt::Checked](Layer& edited) { edited.visible = on; });
    });
}

void LayerPanel::connectForm() {
    connect(blending_, &QComboBox::activated, this,
            [this](int index) { edit([index](Layer& layer) { layer.blend.mode = Blend::Mode(index); }); });
    connect(style_, &QComboBox::activated, this,
            [this](int index) { edit([index](Layer& layer) { layer.style = LabelDisplay::Style(index); }); });
    connect(opacity_, &QSlider::valueChanged, this,
            [this](int steps) { edit([steps](Layer& layer) { layer.blend.opacity = double(steps) / opacitySteps; }); });
    connect(colours_, &QComboBox::activated, this, [this] {
        const std::string name = colours_->currentData().toString().toStdString();
        edit([&](Layer& layer) {
            layer.display.channels[0].colourMap = name.empty() ? std::nullopt : std::optional(name);
        });
    });
    connect(labels_, &QCheckBox::clicked, this,
            [this](bool labels) { edits_.setHoldsLabels(*document_.scene().layer, labels); });
}

void LayerPanel::edit(const std::function<void(Layer&)>& change) const {
    if (const auto layer = document_.scene().layer) edits_.edit(*layer, tr("Change a layer"), change);
}

void LayerPanel::enterThreshold(const QString& text) {
    if (!document_.scene().layer || !contrast_.image()) return;
    const auto number = parseNumber(text.toStdString());
    if (number || text.trimmed().isEmpty())
        contrast_.edit(tr("Change the threshold"), contrast_.channels(),
                       [&](ChannelDisplay& shown) { shown.threshold = number; });
    else
        Q_EMIT document_.refused(tr("“%1” is no number. Write it with a decimal point.").arg(text));
    refresh();
}

std::optional<size_t> LayerPanel::layerAt(int row) const {
    const size_t count = document_.graph().view.layers.size();
    return size_t(row) < count ? std::optional(count - 1 - size_t(row)) : std::nullopt;
}

void LayerPanel::refresh() {
    const std::vector<Layer>& layers = document_.graph().view.layers;
    setVisible(document_.hasImage() && !layers.empty());
    if (isHidden()) return;
    const QSignalBlocker quiet(list_);
    const int count = int(layers.size()) + 1;
    while (list_->count() > count) delete list_->takeItem(list_->count() - 1);
    while (list_->count() < count) list_->addItem(QString());
    QStringList titles{document_.layerTitleOf(document_.stack().bottom().node)};
    for (const Layer& layer : layers) titles << document_.layerTitleOf(layer.node);
    for (int row = 0; row < count; ++row) {
        const auto index = layerAt(row);
        const Layer layer = index ? layers[*index] : document_.stack().bottom();
        const Step& step = document_.plan()[layer.node];
        QListWidgetItem& item = *list_->item(row);
        const QString title = document_.layerTitleOf(layer.node);
        QStringList others = titles;
        others.removeAll(title);
        item.setText(captionOf(title, others, fontMetrics(), std::max(width(), 200) - 2 * swatchSize.width() - 10));
        item.setToolTip(plainToolTip(title));
        item.setData(Qt::CheckStateRole, index ? QVariant(layer.visible ? Qt::Checked : Qt::Unchecked) : QVariant());
        const bool hasOneMap =
            !step.error && step.image.size.c == 1 && (!showsAsLabels(step) || layer.display.chosen(0).colourMap);
        item.setIcon(hasOneMap ? swatchOf(layer.display.coloursOf(step.image, 0)) : QIcon());
        if (index == document_.scene().layer) list_->setCurrentRow(row);
    }
    int height = 2 * list_->frameWidth();
    for (int row = 0; row < std::min(count, mostRows); ++row) height += list_->sizeHintForRow(row);
    list_->setFixedHeight(height);
    const auto selected = document_.scene().layer;
    for (QToolButton* button : buttons_) button->setEnabled(selected.has_value());
    settings_->setVisible(selected.has_value());
    if (selected) refreshForm(layers[*selected]);
}

void LayerPanel::refreshForm(const Layer& layer) {
    const Step& step = document_.plan()[layer.node];
    const auto problem = problemAsLayer(step, document_.plan()[document_.volumeNode()]);
    problem_->setText(problem ? translated(*problem) : QString());
    form_->setRowVisible(problem_, problem.has_value());

    blending_->setCurrentIndex(int(layer.blend.mode));
    const QSignalBlocker quiet(opacity_);
    opacity_->setValue(int(std::lround(layer.blend.opacity * opacitySteps)));
    // Outlines and the rings round spots are always drawn in full.
    opacity_->setEnabled(!showsAsLabels(step) || (layer.style != LabelDisplay::Style::Outline && !step.image.points));
    form_->setRowVisible(threshold_, contrast_.image() != nullptr);
    if (contrast_.image()) {
        const auto threshold = layer.display.chosen(contrast_.channel()).threshold;
        showInField(*threshold_, threshold ? sampleText(*threshold, SampleType::Float64) : QString());
    }
    for (QComboBox* box : {style_, colours_}) form_->setRowVisible(box, showsAsLabels(step));
    style_->setCurrentIndex(int(layer.style));
    colours_->setCurrentIndex(
        colours_->findData(QString::fromStdString(layer.display.chosen(0).colourMap.value_or(""))));

    const Filter* filter = document_.filterOf(layer.node);
    const Parameter* asLabels = filter ? filter->withRole(Role::AsLabels) : nullptr;
    form_->setRowVisible(labels_, asLabels != nullptr);
    labels_->setChecked(asLabels && std::get<bool>(document_.graph().find(layer.node)->values.at(asLabels->key)));
}

} // namespace reticle::ui
