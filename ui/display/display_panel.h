#pragma once

#include <QLabel>
#include <QListWidget>

#include "ui/display/histogram_view.h"
#include "ui/model/graph_edits.h"
#include "ui/model/render_scheduler.h"
#include "ui/style/widgets.h"

namespace reticle::ui {

/// How the shown node looks: contrast, gamma, colour map and channels.
class DisplayPanel : public QWidget {
    Q_OBJECT

public:
    DisplayPanel(Document& document, const RenderScheduler& scheduler);

    void useAutomaticContrast();

private:
    QLayout* makeRangeRow();
    QLayout* makeLookRows();
    void connectChannels();

    void refresh();
    void refreshColourMaps(const ImageInfo& image, const Display& display);
    void refreshChannels(const ImageInfo& image, const Display& display);

    /// The shown one, or the one under its labels.
    const ImageInfo* image() const;
    Index channel() const;
    /// Red, green and blue share their contrast, or colours would shift.
    Range contrastChannels() const { return image()->colourGroup(channel()); }
    Interval range() const;
    void setRange(std::optional<Interval> range);
    void enterEnd(double Interval::* end, const QString& text);

    Document& document_;
    const RenderScheduler& scheduler_;
    GraphEdits edits_;
    HistogramView* histogram_;
    QLineEdit *low_ = nullptr, *high_ = nullptr;
    QToolButton* automatic_ = nullptr;
    QComboBox* colourMap_ = nullptr;
    QSlider* gamma_ = nullptr;
    QLabel *colourLabel_ = nullptr, *gammaText_ = nullptr;
    QListWidget* channels_ = new QListWidget;
};

} // namespace reticle::ui
