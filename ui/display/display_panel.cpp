#include "ui/display/display_panel.h"

#include <QGridLayout>

#include "core/base/text.h"
#include "core/image/colour_maps.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

constexpr double gammaSteps = 20;
constexpr QSize swatchSize(40, 12);

QIcon swatchOf(const std::vector<Rgb>& colours) {
    const QImage row(colours.front().data(), int(colours.size()), 1, 3 * std::ssize(colours), QImage::Format_RGB888);
    const QPixmap swatch = QPixmap::fromImage(row.scaled(2 * swatchSize));
    QIcon icon(swatch);
    icon.addPixmap(swatch, QIcon::Selected);
    return icon;
}

} // namespace

DisplayPanel::DisplayPanel(Document& document, const RenderScheduler& scheduler)
    : document_(document), scheduler_(scheduler), edits_(document), histogram_(new HistogramView(document)) {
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
    column->addWidget(histogram_);
    column->addLayout(makeRangeRow());
    column->addLayout(makeLookRows());
    column->addWidget(channels_);
    connectChannels();

    connect(histogram_, &HistogramView::rangeEdited, this, &DisplayPanel::setRange);
    connect(&document, &Document::graphChanged, this, &DisplayPanel::refresh);
    connect(&document, &Document::planeChanged, this, &DisplayPanel::refresh);
    connect(&scheduler, &RenderScheduler::detailsChanged, this, &DisplayPanel::refresh);
    refresh();
}

void DisplayPanel::useAutomaticContrast() {
    if (image())
        edits_.editDisplay(tr("Automatic contrast"), {0, image()->size.c},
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
            [this](bool on) { setRange(on ? std::nullopt : std::optional(range())); });
    auto* row = new QHBoxLayout;
    row->addWidget(low_);
    row->addWidget(automatic_, 1, Qt::AlignCenter);
    row->addWidget(high_);
    return row;
}

QLayout* DisplayPanel::makeLookRows() {
    colourMap_ = choiceBox(tr("Colour map"));
    colourMap_->setObjectName("colourMap");
    colourMap_->setIconSize(swatchSize);
    for (const ColourMap& map : colourMaps())
        colourMap_->addItem(swatchOf(smoothRamp(map.stops)), translated(map.label), QString::fromStdString(map.name));
    connect(colourMap_, &QComboBox::activated, this, [this] {
        const std::string name = colourMap_->currentData().toString().toStdString();
        edits_.editDisplay(tr("Change colour map"), Range::at(channel()), [&](ChannelDisplay& shown) {
            shown.colourMap = name.empty() ? std::nullopt : std::optional(name);
        });
    });

    gamma_ = new GestureSlider(document_);
    gamma_->setAccessibleName(tr("Gamma"));
    gamma_->setRange(int(0.2 * gammaSteps), int(3 * gammaSteps));
    gammaText_ = plainLabel();
    connect(gamma_, &QSlider::valueChanged, this, [this](int steps) {
        edits_.editDisplay(tr("Change gamma"), contrastChannels(),
                           [&](ChannelDisplay& shown) { shown.gamma = steps / gammaSteps; });
    });

    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    colourLabel_ = plainLabel(tr("Colours"));
    grid->addWidget(colourLabel_, 0, 0);
    grid->addWidget(colourMap_, 0, 1, 1, 2);
    grid->addWidget(plainLabel(tr("Gamma")), 1, 0);
    grid->addWidget(gamma_, 1, 1);
    grid->addWidget(gammaText_, 1, 2);
    grid->setColumnStretch(1, 1);
    return grid;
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
        const Display display = document_.look().display;
        if (on && display.visibleChannels(*image()).size() == Display::mostVisible)
            Q_EMIT document_.refused(tr("At most %n channel(s) can be shown at once.", nullptr, Display::mostVisible));
        else
            edits_.editDisplay(tr("Show or hide a channel"), Range::at(channels_->row(item)),
                               [on](ChannelDisplay& shown) { shown.visible = on; });
        refresh();
    });
}

void DisplayPanel::refresh() {
    const ImageInfo* image = this->image();
    setEnabled(image != nullptr);
    channels_->setVisible(image && image->colourChannels() > 1 && !document_.shownCamera());
    if (!image) {
        histogram_->display({}, {}, {}, 1);
        return;
    }

    const Display display = document_.look().display;
    const double gamma = display.gammaOf(*image, channel());
    const bool known = scheduler_.details().node == document_.shown();
    histogram_->display(
        known ? scheduler_.details().histogram : Histogram{}, range(),
        contrastChannels().size() > 1 ? smoothRamp(colourMap("grey").stops) : display.coloursOf(*image, channel()),
        gamma);
    showInField(*low_, known ? shortText(range().low, range().width()) : QString());
    showInField(*high_, known ? shortText(range().high, range().width()) : QString());
    automatic_->setChecked(!display.chosen(channel()).range);
    const QSignalBlocker quiet(gamma_);
    gamma_->setValue(int(std::lround(gamma * gammaSteps)));
    gammaText_->setText(QString::number(gamma, 'f', 2));
    refreshColourMaps(*image, display);
    refreshChannels(*image, display);
}

void DisplayPanel::refreshColourMaps(const ImageInfo& image, const Display& display) {
    // A last entry with no name stands for the colours that the image brings along.
    const int own = int(colourMaps().size());
    const bool hasOwn = !image.channel(channel()).colours.empty();
    colourMap_->removeItem(own);
    // A camera has colours of its own, among its parameters.
    for (QWidget* widget : std::initializer_list<QWidget*>{colourLabel_, colourMap_})
        widget->setVisible(!document_.shownCamera());
    if (hasOwn) colourMap_->addItem(swatchOf(Display().coloursOf(image, channel())), tr("Original"), QString());
    const auto name = hasOwn ? display.chosen(channel()).colourMap : display.colourMapOf(image, channel());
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
    channels_->setCurrentRow(int(channel()));
    channels_->setFixedHeight(channels_->sizeHintForRow(0) * std::min(count, Display::mostVisible) +
                              2 * channels_->frameWidth());
}

const ImageInfo* DisplayPanel::image() const {
    if (!document_.shownImage()) return nullptr;
    const Step& step = document_.plan()[document_.look().node];
    return showsAsLabels(step) ? nullptr : &step.image;
}

Index DisplayPanel::channel() const {
    return std::min(document_.scene().channel, image()->colourChannels() - 1);
}

Interval DisplayPanel::range() const {
    return document_.look().display.chosen(channel()).range.value_or(scheduler_.details().automaticRange);
}

void DisplayPanel::setRange(std::optional<Interval> range) {
    edits_.editDisplay(tr("Change contrast"), contrastChannels(), [&](ChannelDisplay& shown) { shown.range = range; });
}

void DisplayPanel::enterEnd(double Interval::* end, const QString& text) {
    if (!image()) return;
    const auto number = parseNumber(text.toStdString());
    Interval entered = range();
    const double width = entered.width();
    entered.*end = number.value_or(0);
    // The other end makes way, so the two can be typed in either order.
    if (entered.width() <= 0)
        entered = end == &Interval::low ? Interval{entered.low, entered.low + width}
                                        : Interval{entered.high - width, entered.high};
    if (number)
        setRange(entered);
    else
        Q_EMIT document_.refused(tr("“%1” is no number. Write it with a decimal point.").arg(text));
    refresh();
}

} // namespace reticle::ui
