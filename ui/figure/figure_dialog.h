#pragma once

#include <QButtonGroup>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>

#include "ui/figure/figure_preview.h"
#include "ui/model/async_query.h"

namespace reticle::ui {

/// The document's figure: its panels and settings, beside a preview. The window stays live while it is open.
class FigureDialog : public QDialog {
    Q_OBJECT

public:
    FigureDialog(Document& document, RenderScheduler& scheduler, QWidget* parent);

    /// Adds what the canvas shows: one panel, or both sides of a comparison.
    void addView();
    /// Adds a panel for each channel that the canvas shows, and one of their merge.
    void addChannels();
    /// All panels of the selected one's file get this one instead.
    void relink(const QString& path);
    /// An empty figure begins with the view.
    void present();
    bool isDrawing() const { return query_.pending(); }

Q_SIGNALS:
    void wantsExport();
    void wantsFile();

private:
    /// An empty figure gets so many columns, unless that is 0.
    void addPanels(int columns, const std::function<std::vector<Figure::Panel>()>& make);
    void addFourPanes();
    void annotate(size_t panel, Point from, Point to);
    QLayout* makeMarkTools();
    QLayout* makePanelList();
    void makeSettings();
    template <typename Box, typename T>
    void addNumber(const char* name, const QString& label, T Figure::* member, Interval allowed,
                   const QString& unit = {});
    void addSwitch(const char* name, const QString& label, bool Figure::* member);
    void addBarLength();
    void movePanel(int by);
    void showEvent(QShowEvent*) override { refresh(); }
    void hideEvent(QHideEvent*) override { query_.withdraw(); }
    void refresh();

    Document& document_;
    AsyncQuery query_;
    FigurePreview* preview_ = new FigurePreview;
    QButtonGroup marks_;
    QListWidget* panels_ = new QListWidget;
    QFormLayout* form_ = new QFormLayout;
    QGridLayout* switches_ = new QGridLayout;
    QLabel* size_;
    QPushButton* export_ = nullptr;
    std::vector<std::function<void(const Figure&)>> displays_; ///< One for each setting.
    int revision_ = 0;
};

} // namespace reticle::ui
