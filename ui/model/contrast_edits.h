#pragma once

#include <QCoreApplication>

#include "ui/model/render_scheduler.h"

namespace reticle::ui {

/// Reads and edits the display of the selected channel of the selected layer. All but image() need an image.
class ContrastEdits {
    Q_DECLARE_TR_FUNCTIONS(reticle::ui::ContrastEdits)

public:
    ContrastEdits(Document& document, const RenderScheduler& scheduler) : document_(document), scheduler_(scheduler) {}

    /// Nothing for labels, which have no contrast.
    const ImageInfo* image() const;
    Index channel() const { return std::min(document_.scene().channel, image()->colourChannels() - 1); }
    /// Red, green and blue share their contrast, or colours would shift.
    Range channels() const { return image()->colourGroup(channel()); }
    /// Whether the scheduler's histogram and automatic range are this layer's.
    bool isMeasured() const;
    Interval range() const;
    /// Named ranges: the file's own windows, and those for CT where the values may be Hounsfield units.
    std::vector<std::pair<QString, Interval>> presets() const;

    /// Nothing stands for the automatic one.
    void setRange(std::optional<Interval> range) const;
    void edit(const QString& label, Range channels, const std::function<void(ChannelDisplay&)>& change) const;

private:
    /// That of the file whose values the layer still has, if it does.
    const Header* header() const;

    Document& document_;
    const RenderScheduler& scheduler_;
};

} // namespace reticle::ui
