#pragma once

#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QMenu>

#include "ui/display/histogram_view.h"
#include "ui/model/contrast_edits.h"
#include "ui/style/widgets.h"

namespace reticle::ui {

/// How the shown node or the selected layer looks: channels, contrast, colour map and tone curve.
class DisplayPanel : public QWidget {
    Q_OBJECT

public:
    DisplayPanel(Document& document, const RenderScheduler& scheduler);

    void useAutomaticContrast();

private:
    QLayout* makeRangeRow();
    QLayout* makeLookRows();
    void connectChannels();
    void offerPresets(QMenu& menu);
    /// With its name on the left and its number on the right. `edit` gets its steps.
    QSlider* addSlider(int row, const QString& name, const QString& label, Range steps,
                       const std::function<void(ChannelDisplay&, int)>& edit);
    void showSlider(int row, int steps, const QString& text);
    void showRow(int row, bool shown);

    void refresh();
    void refreshColourMaps(const ImageInfo& image, const Display& display);
    void refreshChannels(const ImageInfo& image, const Display& display);

    void enterEnd(double Interval::* end, const QString& text);

    Document& document_;
    const RenderScheduler& scheduler_;
    ContrastEdits contrast_;
    HistogramView* histogram_;
    QLineEdit *low_ = nullptr, *high_ = nullptr;
    QToolButton* automatic_ = nullptr;
    QToolButton* presets_ = nullptr;
    QGridLayout* look_ = new QGridLayout;
    QComboBox *colourMap_ = nullptr, *stretch_ = nullptr;
    QSlider *gamma_ = nullptr, *exposure_ = nullptr;
    QListWidget* channels_ = new QListWidget;
};

} // namespace reticle::ui
