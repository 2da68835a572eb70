#include "ui/display/display_panel.h"

#include "core/base/text.h"
#include "core/image/colour_maps.h"
#include "ui/display/colour_map_box.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

constexpr double gammaSteps = 20, stepsPerStop = 3, mostStops = 10;
enum Row { ColourRow, StretchRow, GammaRow, ExposureRow };

} // namespace

DisplayPanel::DisplayPanel(Document& document, const RenderScheduler& scheduler)
    : document_(document),
      scheduler_(scheduler),
      contrast_(document, scheduler),
      histogram_(new HistogramView(document)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    QLabel* ofPicture =
        plainLabel(tr("These change the finished 3D picture. The volume's own range is with the node."), "quiet");
    ofPicture->setWordWrap(true);
    ofPicture->hide();
    connect(&document, &Document::graphChanged, this,
            [=, &document] { ofPicture->setVisible(document.shownCamera() != nullptr); });
    column->addWidget(ofPicture);
    column->addWidget(channels_);
    column->addWidget(histogram_);
    column->addLayout(makeRangeRow());
    column->addWidget(presets_, 0, Qt::AlignHCenter);
    column->addLayout(makeLookRows());
    connectChannels();

    connect(histogram_, &HistogramView::rangeEdited, this,
            [this](const Interval& range) { contrast_.setRange(range); });
    connect(&document, &Document::graphChanged, this, &DisplayPanel::refresh);
    connect(&document, &Document::planeChanged, this, &DisplayPanel::refresh);
    connect(&scheduler, &RenderScheduler::detailsChanged, this, &DisplayPanel::refresh);
    refresh();
}

void DisplayPanel::useAutomaticContrast() {
    if (contrast_.image())
        contrast_.edit(tr("Automatic contrast"), {0, contrast_.image()->size.c},
                       [](ChannelDisplay& shown) { shown.range.reset(); });
}

QLayout* DisplayPanel::makeRangeRow() {
    low_ = numberField(tr("Darkest value"), [this](const QString& text) { enterEnd(&Interval::low, text); });
    high_ = numberField(tr("Brightest value"), [this](const QString& text) { enterEnd(&Interval::high, text); });
    low_->setObjectName("low");
    high_->setObjectName("high");
    automatic_ = smallButton(tr("Auto"), tr("Sets the contrast from percentiles of a fixed sample of the image."));
    automatic_->setObjectName("automaticContrast");
    automatic_->setCheckable(true);
    connect(automatic_, &QToolButton::clicked, this,
            [this](bool on) { contrast_.setRange(on ? std::nullopt : std::optional(contrast_.range())); });
    presets_ = smallButton(tr("Presets"), tr("The file's own windows, and those for CT."));
    presets_->setObjectName("presets");
    presets_->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(presets_);
    presets_->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { offerPresets(*menu); });
    auto* row = new QHBoxLayout;
    row->addWidget(low_);
    row->addWidget(automatic_, 1, Qt::AlignCenter);
    row->addWidget(high_);
    return row;
}

void DisplayPanel::offerPresets(QMenu& menu) {
    menu.clear();
    for (const auto& [name, range] : contrast_.presets())
        menu.addAction(
            tr("%1\tW %2, L %3")
                .arg(plainMenuText(name), shortText(range.width()), shortText(range.low + range.width() / 2)),
            this, [this, range = range] {
                if (contrast_.image()) contrast_.setRange(range);
            });
}

QLayout* DisplayPanel::makeLookRows() {
    colourMap_ = colourMapBox(tr("Colour map"));
    colourMap_->setObjectName("colourMap");
    connect(colourMap_, &QComboBox::activated, this, [this] {
        const std::string name = colourMap_->currentData().toString().toStdString();
        contrast_.edit(tr("Change colour map"), Range::at(contrast_.channel()), [&](ChannelDisplay& shown) {
            shown.colourMap = name.empty() ? std::nullopt : std::optional(name);
        });
    });

    stretch_ = choiceBox(tr("Stretch"));
    stretch_->setObjectName("stretch");
    stretch_->setToolTip(
        plainToolTip(tr("A logarithmic or asinh stretch brings out faint values beside bright ones.")));
    stretch_->addItems({tr("Linear"), tr("Log"), tr("Asinh")});
    connect(stretch_, &QComboBox::activated, this, [this](int index) {
        contrast_.edit(tr("Change the stretch"), contrast_.channels(),
                       [index](ChannelDisplay& shown) { shown.scaling = ToneCurve::Scaling(index); });
    });

    look_->setSpacing(8);
    look_->addWidget(plainLabel(tr("Colours")), ColourRow, 0);
    look_->addWidget(colourMap_, ColourRow, 1, 1, 2);
    look_->addWidget(plainLabel(tr("Stretch")), StretchRow, 0);
    look_->addWidget(stretch_, StretchRow, 1, 1, 2);
    gamma_ = addSlider(GammaRow, tr("Gamma"), tr("Change gamma"), {Index(0.2 * gammaSteps), Index(3 * gammaSteps)},
                       [](ChannelDisplay& shown, int steps) { shown.gamma = steps / gammaSteps; });
    exposure_ = addSlider(ExposureRow, tr("Exposure"), tr("Change the exposure"),
                          {Index(-mostStops * stepsPerStop), Index(mostStops * stepsPerStop)},
                          [](ChannelDisplay& shown, int steps) { shown.exposure = steps / stepsPerStop; });
    exposure_->setObjectName("exposure");
    exposure_->setToolTip(plainToolTip(tr("In stops: each doubles the brightness.")));
    look_->setColumnStretch(1, 1);
    return look_;
}

QSlider* DisplayPanel::addSlider(int row, const QString& name, const QString& label, Range steps,
                                 const std::function<void(ChannelDisplay&, int)>& edit) {
    auto* slider = new GestureSlider(document_);
    slider->setAccessibleName(name);
    slider->setRange(int(steps.begin), int(steps.end));
    connect(slider, &QSlider::valueChanged, this, [=, this](int value) {
        contrast_.edit(label, contrast_.channels(), [&](ChannelDisplay& shown) { edit(shown, value); });
    });
    look_->addWidget(plainLabel(name), row, 0);
    look_->addWidget(slider, row, 1);
    look_->addWidget(plainLabel(), row, 2);
    return slider;
}

void DisplayPanel::showSlider(int row, int steps, const QString& text) {
    auto* slider = static_cast<QSlider*>(look_->itemAtPosition(row, 1)->widget());
    const QSignalBlocker quiet(slider);
    slider->setValue(steps);
    static_cast<QLabel*>(look_->itemAtPosition(row, 2)->widget())->setText(text);
}

void DisplayPanel::showRow(int row, bool shown) {
    for (int column = 0; column < look_->columnCount(); ++column)
        look_->itemAtPosition(row, column)->widget()->setVisible(shown);
}

void DisplayPanel::connectChannels() {
    channels_->setObjectName("channels");
    channels_->setAccessibleName(tr("Channels"));
    channels_->setIconSize(swatchSize);
    channels_->setUniformItemSizes(true);
    channels_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(channels_, &QListWidget::currentRowChanged, this,
            [this](int row) { document_.setChannel(std::max(row, 0)); });
    connect(channels_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const bool on = item->checkState() == Qt::Checked;
        const Display display = document_.editedLayer().display;
        if (on && display.visibleChannels(*contrast_.image()).size() == Display::mostVisible)
            Q_EMIT document_.refused(tr("At most %n channel(s) can be shown at once.", nullptr, Display::mostVisible));
        else
            contrast_.edit(tr("Show or hide a channel"), Range::at(channels_->row(item)),
                           [on](ChannelDisplay& shown) { shown.visible = on; });
        refresh();
    });
}

void DisplayPanel::refresh() {
    const ImageInfo* image = contrast_.image();
    setEnabled(image != nullptr);
    // A layer of labels has its settings in the list of layers.
    setHidden(!image && document_.scene().layer);
    channels_->setVisible(image && image->colourChannels() > 1 && !document_.shownCamera());
    if (!image) {
        histogram_->display({}, {}, {}, {});
        return;
    }

    const Display display = document_.editedLayer().display;
    ChannelDisplay shown = display.chosen(contrast_.channel());
    shown.gamma = display.gammaOf(*image, contrast_.channel());
    const bool known = contrast_.isMeasured();
    histogram_->display(known ? scheduler_.details().histogram : Histogram{}, contrast_.range(),
                        contrast_.channels().size() > 1 ? smoothRamp(colourMap("grey").stops)
                                                        : display.coloursOf(*image, contrast_.channel()),
                        shown);
    showInField(*low_, known ? shortText(contrast_.range().low, contrast_.range().width()) : QString());
    showInField(*high_, known ? shortText(contrast_.range().high, contrast_.range().width()) : QString());
    automatic_->setChecked(!shown.range);
    presets_->setVisible(!contrast_.presets().empty());
    stretch_->setCurrentIndex(int(shown.scaling));
    showSlider(GammaRow, int(std::lround(*shown.gamma * gammaSteps)), QString::number(*shown.gamma, 'f', 2));
    showSlider(ExposureRow, int(std::lround(shown.exposure * stepsPerStop)),
               QString::asprintf("%+.1f", shown.exposure));
    showRow(ExposureRow, isFloat(image->type) || shown.exposure != 0 || exposure_->isSliderDown());
    refreshColourMaps(*image, display);
    refreshChannels(*image, display);
}

void DisplayPanel::refreshColourMaps(const ImageInfo& image, const Display& display) {
    // A last entry with no name stands for the colours that the image brings along.
    const int own = int(colourMaps().size());
    const bool hasOwn = !image.channel(contrast_.channel()).colours.empty();
    colourMap_->removeItem(own);
    // A camera has colours of its own, among its parameters.
    showRow(ColourRow, !document_.shownCamera() || document_.scene().layer);
    if (hasOwn)
        colourMap_->addItem(swatchOf(Display().coloursOf(image, contrast_.channel())), tr("Original"), QString());
    const auto name =
        hasOwn ? display.chosen(contrast_.channel()).colourMap : display.colourMapOf(image, contrast_.channel());
    colourMap_->setCurrentIndex(name ? colourMap_->findData(QString::fromStdString(*name)) : own);
}

void DisplayPanel::refreshChannels(const ImageInfo& image, const Display& display) {
    const QSignalBlocker quiet(channels_);
    const int count = int(image.colourChannels());
    while (channels_->count() > count) delete channels_->takeItem(channels_->count() - 1);
    while (channels_->count() < count) channels_->addItem(QString());
    const std::vector<Index> visible = display.visibleChannels(image);
    for (int index = 0; index < count; ++index) {
        QListWidgetItem& item = *channels_->item(index);
        const bool shows = std::ranges::count(visible, index) > 0;
        item.setText(channelName(image, index));
        item.setCheckState(shows ? Qt::Checked : Qt::Unchecked);
        // A spectrum has thousands of channels.
        if (shows || index < 32) item.setIcon(swatchOf(display.coloursOf(image, index)));
    }
    channels_->setCurrentRow(int(contrast_.channel()));
    channels_->setFixedHeight(channels_->sizeHintForRow(0) * std::min(count, Display::mostVisible) +
                              2 * channels_->frameWidth());
}

void DisplayPanel::enterEnd(double Interval::* end, const QString& text) {
    if (!contrast_.image()) return;
    const auto number = parseNumber(text.toStdString());
    Interval entered = contrast_.range();
    const double width = entered.width();
    entered.*end = number.value_or(0);
    // The other end makes way, so the two can be typed in either order.
    if (entered.width() <= 0)
        entered = end == &Interval::low ? Interval{entered.low, entered.low + width}
                                        : Interval{entered.high - width, entered.high};
    if (number)
        contrast_.setRange(entered);
    else
        Q_EMIT document_.refused(tr("“%1” is no number. Write it with a decimal point.").arg(text));
    refresh();
}

} // namespace reticle::ui
