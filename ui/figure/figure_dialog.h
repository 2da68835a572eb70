#pragma once

#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>

#include "ui/model/async_query.h"

namespace reticle::ui {

/// The document's figure: its panels and settings, beside a preview. The window stays live while it is open.
class FigureDialog : public QDialog {
    Q_OBJECT

public:
    FigureDialog(Document& document, RenderScheduler& scheduler, QWidget* parent);

    /// Adds what the canvas shows: one panel, or both sides of a comparison.
    void addView();
    /// All panels of the selected one's file get this one instead.
    void relink(const QString& path);
    /// An empty figure begins with the view.
    void present();

Q_SIGNALS:
    void wantsExport();
    void wantsFile();

private:
    class Preview;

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
    Preview* preview_;
    QListWidget* panels_ = new QListWidget;
    QFormLayout* form_ = new QFormLayout;
    QLabel* size_;
    QPushButton* export_ = nullptr;
    std::vector<std::function<void(const Figure&)>> displays_; ///< One for each setting.
    int revision_ = 0;
};

} // namespace reticle::ui
