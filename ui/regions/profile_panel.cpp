#include "ui/regions/profile_panel.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>

#include "core/export/table_export.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

ProfilePanel::ProfilePanel(Document& document, RenderScheduler& scheduler)
    : document_(document), query_(scheduler), axis_(choiceBox(tr("Kind of profile"))) {
    axis_->setObjectName("profileAxis");
    QToolButton* copy = smallButton(tr("Copy"), tr("Copies the profile's numbers, for a spreadsheet."));
    copy->setObjectName("copyProfile");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 4, 10, 6);
    grid->addWidget(axis_, 0, 0);
    grid->addWidget(copy, 0, 1);
    grid->addWidget(plot_, 1, 0, 1, 2);
    grid->setRowStretch(1, 1);

    connect(copy, &QToolButton::clicked, this, &ProfilePanel::copy);
    connect(axis_, &QComboBox::activated, this, [this] {
        preferred_ = Axis(axis_->currentData().toInt());
        follow();
    });
    connect(&query_, &AsyncQuery::unanswered, plot_, &ProfilePlot::remark);
    for (const auto changed :
         {&Document::graphChanged, &Document::planeChanged, &Document::comparisonChanged, &Document::regionSelected})
        connect(&document, changed, this, &ProfilePanel::follow);
}

void ProfilePanel::follow() {
    if (!isVisible()) return;
    const std::vector<MeasurementTarget> targets = MeasurementTarget::allOf(document_);
    const Region* selected = document_.region();
    const auto holding = std::ranges::find_if(targets, [&](const MeasurementTarget& target) {
        return selected && selected->shape != Region::Shape::Angle && target.placed(*selected);
    });
    const std::optional<Region> region = holding == targets.end() ? std::nullopt : holding->placed(*selected);
    axis_->clear();
    if (region) offerAxes(*region, *holding);
    axis_->setEnabled(axis_->count() > 0);
    if (axis_->count() == 0) {
        query_.withdraw();
        plot_->remark(tr("Select a line for its profile, or any region of a stack for its course through z or t."));
        return;
    }
    const auto axis = Axis(axis_->currentData().toInt());
    const MeasurementTarget& target = *holding;
    const ImageInfo& image = target.slice.output().image();
    Box at = target.at;
    plot_->mark(axis == Axis::X ? std::nullopt : std::optional<size_t>(std::exchange(at[axis], {0, 1}).begin));

    const std::vector<Index> channels = target.display.visibleChannels(image);
    std::map<Index, QColor> colours;
    Key key = keyOf(target.slice.output().step().key, region->text(), axis, at.z, at.t);
    for (const Index channel : channels) {
        const Rgb brightest = target.display.coloursOf(image, channel).back();
        colours[channel] = QColor(brightest[0], brightest[1], brightest[2]);
        key = key.with(channel, colours[channel].rgb());
    }
    query_.ask(key, [=, this](const HostReader& hostReader) {
        const Profile profile = axis == Axis::X
                                    ? profileAlong(hostReader, target.image(), *region, at, channels)
                                    : profileThrough(hostReader, target.image(), *region, axis, at, channels);
        return [=, this] {
            image_ = image;
            plot_->display(profile, colours);
        };
    });
}

void ProfilePanel::offerAxes(const Region& region, const MeasurementTarget& target) {
    const auto offer = [&](Axis axis, const QString& text, const QString& unit) {
        axis_->addItem(QString("%1  %2 (%3)").arg(target.side, text, unit).trimmed(), int(axis));
    };
    const ImageInfo& image = target.slice.output().image();
    const std::string depth = unitAlong(Axis::Z, image.calibration), time = unitAlong(Axis::T, image.calibration);
    if (region.isLine()) offer(Axis::X, tr("Along the line"), unitText(lengthOf(region, image.calibration).unit));
    if (image.size.z > 1) offer(Axis::Z, tr("Mean through z"), depth.empty() ? tr("planes") : unitText(depth));
    if (image.size.t > 1) offer(Axis::T, tr("Mean through t"), time.empty() ? tr("time points") : unitText(time));
    axis_->setCurrentIndex(std::max(axis_->findData(int(preferred_)), 0));
}

void ProfilePanel::copy() const {
    const Profile& profile = plot_->profile();
    if (profile.places.empty() || query_.pending()) return;
    const auto cell = [](const QString& text) { return QString::fromStdString(csvText(text.toStdString())); };
    QString text = cell(axis_->currentText());
    for (const auto& [channel, values] : profile.channels) text += '\t' + cell(channelName(image_, channel));
    for (size_t index = 0; index < profile.places.size(); ++index) {
        text += '\n' + sampleText(profile.places[index], SampleType::Float64);
        for (const auto& [channel, values] : profile.channels)
            text += '\t' + sampleText(values[index], SampleType::Float64);
    }
    QGuiApplication::clipboard()->setText(text + '\n');
}

} // namespace reticle::ui
