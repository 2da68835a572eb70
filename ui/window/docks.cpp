#include <QDockWidget>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolBar>

#include "ui/canvas/plane_sliders.h"
#include "ui/display/image_facts.h"
#include "ui/display/label_panel.h"
#include "ui/display/layer_panel.h"
#include "ui/regions/regions_panel.h"
#include "ui/style/theme.h"
#include "ui/table/table_panel.h"
#include "ui/text.h"
#include "ui/tracks/track_panel.h"
#include "ui/window/field_keys.h"
#include "ui/window/main_window.h"
#include "ui/window/welcome.h"

namespace reticle::ui {
namespace {

QWidget* columnOf(std::initializer_list<QWidget*> widgets, int stretched, QMargins margins = {}, int spacing = 0) {
    auto* all = new QWidget;
    auto* column = new QVBoxLayout(all);
    column->setContentsMargins(margins);
    column->setSpacing(spacing);
    for (QWidget* widget : widgets) column->addWidget(widget);
    column->setStretch(stretched, 1);
    return all;
}

} // namespace

QWidget* MainWindow::makeCentre() {
    auto* welcome = new Welcome(document_.toolkit().formats.samples);
    welcome->listRecent(FileDialogs::recentFiles());
    connect(welcome, &Welcome::browse, this, [this] { openNamed(dialogs_.askForImage()); });
    connect(welcome, &Welcome::browseFolders, this, [this] { openNamed(dialogs_.askForFolder()); });
    connect(welcome, &Welcome::chosen, this, &MainWindow::openNamed);
    connect(welcome, &Welcome::wantsRecipe, this, [this](const Recipe* recipe) { follow(*recipe); });

    banner_ = new Banner;
    canvas_ = new Canvas(document_, scheduler_, frames_, labels_);
    new FieldKeys(*canvas_);
    auto* pages = new QStackedWidget;
    pages->addWidget(scrolling(welcome));
    auto* sliders = new PlaneSliders(document_, scheduler_);
    connect(canvas_, &Canvas::wantsPlayback, sliders, &PlaneSliders::togglePlayback);
    compare_ = new CompareBar(document_, scheduler_);
    pages->addWidget(columnOf({compare_, canvas_, sliders}, 1));
    connect(sliders, &PlaneSliders::wantsSeries, this, &MainWindow::askForSeries);
    connect(&storage_, &Storage::needsLayout, this, &MainWindow::askForLayout);
    connect(&document_, &Document::sourceChanged, this, [this, pages, welcome] {
        if (!document_.hasImage()) welcome->listRecent(FileDialogs::recentFiles());
        pages->setCurrentIndex(document_.hasImage() ? 1 : 0);
    });
    connect(&storage_, &Storage::opened, this, [this](const OpenRequest& request, Storage::Occasion occasion) {
        if (occasion == Storage::Occasion::Step) return;
        canvas_->setFocus();
        if (request.series.empty() && document_.scene().source.reader->header().series.offersChoice()) askForSeries();
    });
    return columnOf({banner_, pages}, 1);
}

QDockWidget* MainWindow::addDock(const char* name, const QString& title, Qt::DockWidgetArea area, QWidget* content,
                                 const QList<QAction*>& actions, QWidget* heading) {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(12, 6, 10, 2);
    if (!heading) heading = plainLabel(title, "heading");
    heading->setMinimumHeight(fontMetrics().height() + 12);
    row->addWidget(heading, 1);
    for (QAction* action : actions) {
        QToolButton* button = smallButton({}, {});
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIconSize({14, 14});
        row->addWidget(button);
    }
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    dock->setTitleBarWidget(bar);
    dock->setWidget(content);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::makeDocks() {
    auto* files = new FilesPanel(browser_, storage_, document_.toolkit());
    connect(&files->view(), &FilesView::wantsAsRaw, this, &MainWindow::askForLayout);
    connect(&files->view(), &FilesView::wantsAsLayer, this, [this](const QString& path) {
        if (document_.hasImage())
            storage_.openLayers({path});
        else
            openNamed(path);
    });
    addDock("files", tr("Files"), Qt::LeftDockWidgetArea, files);
    display_ = new DisplayPanel(document_, scheduler_);
    QScrollArea* left = scrolling(columnOf({new LayerPanel(document_, scheduler_), new LabelPanel(document_), display_,
                                            new ImageFacts(document_), new QWidget},
                                           4, {12, 6, 12, 10}, 14));
    left->setMinimumWidth(fontMetrics().averageCharWidth() * 38);
    addDock("display", tr("Display"), Qt::LeftDockWidgetArea, left);
    graph_ = new GraphPanel(document_, scheduler_);
    addDock("graph", tr("Graph"), Qt::RightDockWidgetArea, graph_, {findChild<QAction*>("addFilter")});
    makeBottomDocks();
}

void MainWindow::makeBottomDocks() {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    auto* table = new TablePanel(document_, scheduler_);
    QList<QAction*> actions;
    for (const char* name : {"chooseColumns", "saveTable", "enlargeTable"}) actions << findChild<QAction*>(name);
    QDockWidget* dock =
        addDock("table", tr("Measurements"), Qt::BottomDockWidgetArea, table, actions, table->heading());
    dock->hide();
    // The dock opens with the first table and closes with the last; in between, the user decides.
    connect(&document_, &Document::graphChanged, this, [this, dock, had = false]() mutable {
        const bool has = std::ranges::any_of(document_.graph().nodes,
                                             [this](const Node& node) {
                                                 const Step* step = document_.stepOf(node.name);
                                                 return step && (makesTable(*step) || step->error);
                                             }) &&
                         (had || !document_.tableNode().empty());
        if (std::exchange(had, has) == has) return;
        dock->setVisible(has);
        (document_.graph().data.experiment ? findChild<QDockWidget*>("experimentDock") : dock)->raise();
    });

    makeTrackDock(*dock, *table);

    QDockWidget* regions =
        addDock("regions", tr("Regions"), Qt::BottomDockWidgetArea, new RegionsPanel(document_, scheduler_));
    tabifyDockWidget(dock, regions);
    regions->hide();
    // The dock does not open during the drag that draws the first ROI, since the image would shrink under it.
    connect(&document_, &Document::sceneChanged, this, [this, regions, had = size_t(0)]() mutable {
        const size_t count = document_.regions().size();
        if (document_.scene().interacting || count == had) return;
        if (count > std::exchange(had, count)) {
            regions->show();
            regions->raise();
        }
        if (count == 0) regions->hide();
    });
}

void MainWindow::makeTrackDock(QDockWidget& tableDock, TablePanel& table) {
    auto* tracks = new TrackPanel(document_, scheduler_);
    connect(tracks, &TrackPanel::wentTo, &table, &TablePanel::seek);
    QDockWidget* dock = addDock("tracks", tr("Tracks"), Qt::BottomDockWidgetArea, tracks, {}, tracks->heading());
    tabifyDockWidget(&tableDock, dock);
    dock->hide();
    connect(&document_, &Document::graphChanged, this, [this, dock, had = false]() mutable {
        const bool has = document_.hasImage() && std::ranges::any_of(document_.graph().nodes, [this](const Node& node) {
                             return document_.filterOf(node.name)->isLinked;
                         });
        if (std::exchange(had, has) == has) return;
        dock->setVisible(has);
        dock->raise();
    });
}

} // namespace reticle::ui
