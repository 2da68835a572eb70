#include "ui/regions/profile_panel.h"

#include <fmt/format.h>

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>

#include "core/table_export.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

ProfilePanel::ProfilePanel(Document& document, Renderer& renderer)
    : document_(document), inquiry_(renderer, Renderer::Topic::Profile), axis_(choiceBox(tr("Kind of profile"))) {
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
    connect(&inquiry_, &Inquiry::unanswered, plot_, &ProfilePlot::remark);
    for (const auto changed : {&Document::graphChanged, &Document::planeChanged, &Document::regionSelected})
        connect(&document, changed, this, &ProfilePanel::follow);
}

void ProfilePanel::follow() {
    if (!isVisible()) return;
    const Region* region = document_.region();
    const ImageInfo* image = document_.showsPlane() ? document_.shownImage() : nullptr;
    offerAxes(region, image);
    if (axis_->count() == 0) {
        inquiry_.withdraw();
        plot_->remark(tr("Select a line for its profile, or any region of a stack for its course through z or t."));
        return;
    }
    const auto axis = Axis(axis_->currentData().toInt());
    Box at = document_.scene().crosshairIn(image->size);
    plot_->mark(axis == Axis::X ? std::nullopt : std::optional<size_t>(std::exchange(at[axis], {0, 1}).begin));

    const Display display = document_.graph().displayOf(document_.shown());
    const std::vector<Index> channels = display.visibleChannels(*image);
    std::map<Index, QColor> colours;
    Key key = document_.plan()[document_.shown()].key.with(
        fmt::format("{} {} {} {}", region->text(), letterOf(axis), at.z.begin, at.t.begin));
    for (const Index channel : channels) {
        const Rgb brightest = display.coloursOf(*image, channel).back();
        colours[channel] = QColor(brightest[0], brightest[1], brightest[2]);
        key = key.with(fmt::format("{} {}", channel, colours[channel].rgb()));
    }
    inquiry_.ask(
        key, [=, this, plan = document_.plan(), node = document_.shown(), region = *region](const Sampler& sampler) {
            const Profile profile = axis == Axis::X ? profileAlong(sampler, {plan, node}, region, at, channels)
                                                    : profileThrough(sampler, {plan, node}, region, axis, at, channels);
            return [=, this] { plot_->display(profile, colours); };
        });
}

void ProfilePanel::offerAxes(const Region* region, const ImageInfo* image) {
    axis_->clear();
    if (region && image) {
        const auto offer = [&](Axis axis, const QString& text, const QString& unit) {
            axis_->addItem(QString("%1 (%2)").arg(text, unit), int(axis));
        };
        const Calibration& calibration = image->calibration;
        const std::string depth = unitAlong(Axis::Z, calibration), time = unitAlong(Axis::T, calibration);
        if (region->isLine()) offer(Axis::X, tr("Along the line"), unitText(lengthOf(*region, calibration).unit));
        if (image->size.z > 1) offer(Axis::Z, tr("Mean through z"), depth.empty() ? tr("planes") : unitText(depth));
        if (image->size.t > 1) offer(Axis::T, tr("Mean through t"), time.empty() ? tr("time points") : unitText(time));
    }
    axis_->setCurrentIndex(std::max(axis_->findData(int(preferred_)), 0));
    axis_->setEnabled(axis_->count() > 0);
}

void ProfilePanel::copy() const {
    const Profile& profile = plot_->profile();
    if (profile.places.empty() || inquiry_.pending()) return;
    const auto cell = [](const QString& text) { return QString::fromStdString(csvText(text.toStdString())); };
    QString text = cell(axis_->currentText());
    for (const auto& [channel, values] : profile.channels)
        text += '\t' + cell(channelName(*document_.shownImage(), channel));
    for (size_t index = 0; index < profile.places.size(); ++index) {
        text += '\n' + sampleText(profile.places[index], SampleType::Float64);
        for (const auto& [channel, values] : profile.channels)
            text += '\t' + sampleText(values[index], SampleType::Float64);
    }
    QGuiApplication::clipboard()->setText(text + '\n');
}

} // namespace reticle::ui
