#include "ui/window/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <QToolBar>

#include "core/graph/recipes.h"
#include "ui/files/raw_dialog.h"
#include "ui/files/series_chooser.h"
#include "ui/style/theme.h"
#include "ui/text.h"
#include "ui/window/device_menu.h"

namespace reticle::ui {
namespace {

constexpr auto geometryKey = "window/geometry", layoutKey = "window/layout";
/// The usual height of the frame that a window manager adds.
constexpr int titleBarHeight = 36;

} // namespace

MainWindow::MainWindow(const Toolkit& toolkit, const std::string& device) : document_(toolkit) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(makeCentre());
    auto* devices = new DeviceMenu(scheduler_, device, this);
    status_ = new StatusBar(document_, scheduler_, storage_, devices);
    setStatusBar(status_);
    connect(canvas_, &Canvas::pointedAt, status_, &StatusBar::pointAt);

    tools_ = addToolBar(tr("Tools"));
    tools_->setObjectName("tools");
    tools_->setMovable(false);
    tools_->setIconSize({18, 18});
    tools_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    // Qt's own is black in either theme.
    if (auto* more = tools_->findChild<QToolButton*>("qt_toolbar_ext_button")) {
        more->setIcon(icon("right"));
        more->setAccessibleName(tr("More tools"));
    }
    makeFileMenu();
    makeEditMenu();
    makeDocks();
    makeViewMenu();
    makeInspectMenu();
    makeLabelMenu();
    makeVolumeMenu();
    makeExperimentMenu();
    makeFigureMenu();
    makeRecipeMenu();
    menuBar()->addMenu(devices);
    makeHelpMenu();

    connectMessages();
    connectOffers();
    storage_.allowsCode = [this](const Graph& graph) { return mayRunCodeOf(graph); };
    keepCurrent([this] { showTitle(); });
    restoreLayout();
}

MainWindow::~MainWindow() {
    // The widgets refer to members, which would otherwise go before them.
    document_.history().disconnect();
    document_.disconnect();
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) delete child;
}

void MainWindow::open(const OpenRequest& request) {
    const QString name = QString::fromStdString(request.name);
    if (namesProject(request.name)) {
        if (mayLoseWork()) storage_.openProject(name, false, request.allowOutside);
    } else if (namesGraph(name)) {
        if (mayLoseWork()) storage_.openGraph(name);
    } else if (namesRegions(name) && document_.hasImage()) {
        storage_.openRegions(name);
    } else if (request.series.empty() && QFileInfo(name).isDir() &&
               !document_.toolkit().formats.isImage(request.name)) {
        browser_.openFolder(request.name, request.allowOutside);
    } else {
        storage_.openImage(request);
    }
}

bool MainWindow::namesGraph(const QString& name) {
    return name.endsWith(".json", Qt::CaseInsensitive) && QFileInfo(name).fileName() != "zarr.json";
}

bool MainWindow::namesRegions(const QString& name) {
    return QStringList{"roi", "zip", "geojson"}.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive);
}

void MainWindow::openNamed(const QString& name) {
    if (!name.isEmpty()) open({name.toStdString()});
}

void MainWindow::askForLayout(const QString& path) {
    if (!path.isEmpty()) (new RawDialog(path, document_.toolkit(), storage_, this))->open();
}

void MainWindow::askForSeries() {
    (new SeriesChooser(document_, storage_, this))->open();
}

void MainWindow::childEvent(QChildEvent* event) {
    // Qt makes one when two docks share a place.
    if (auto* tabs = event->polished() ? qobject_cast<QTabBar*>(event->child()) : nullptr)
        tabs->setAccessibleName(tr("Docks"));
    QMainWindow::childEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayClose());
    if (!event->isAccepted()) return;
    QSettings().setValue(geometryKey, saveGeometry());
    QSettings().setValue(layoutKey, saveState());
}

void MainWindow::focusNextPart() {
    QList<QWidget*> parts{centralWidget()};
    for (QDockWidget* dock : findChildren<QDockWidget*>())
        if (!dock->visibleRegion().isEmpty()) parts << dock->widget();
    const auto here = std::ranges::find_if(
        parts, [](const QWidget* part) { return part->isAncestorOf(QApplication::focusWidget()); });
    std::ranges::rotate(parts, here == parts.end() ? parts.begin() : here + 1);
    for (const QWidget* part : parts) {
        QList<QWidget*> widgets = part->findChildren<QWidget*>();
        if (part == centralWidget()) widgets.prepend(canvas_);
        for (QWidget* widget : widgets)
            if (widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0) {
                widget->setFocus(Qt::TabFocusReason);
                return;
            }
    }
}

void MainWindow::fitTo(QSize room) {
    // On a laptop's screen the image needs all the room that there is.

    const bool small = room.width() < 1550;
    resize(QSize(1440, 900).boundedTo(small ? room - QSize(0, titleBarHeight) : room * 0.93));
    const int letter = fontMetrics().averageCharWidth();
    resizeDocks({findChild<QDockWidget*>("display"), findChild<QDockWidget*>("graph")},
                {(small ? 40 : 46) * letter, (small ? 53 : 58) * letter}, Qt::Horizontal);
    resizeDocks({findChild<QDockWidget*>("files"), findChild<QDockWidget*>("display")},
                {height() * (small ? 7 : 9) / 20, height() * (small ? 13 : 11) / 20}, Qt::Vertical);
}

void MainWindow::restoreLayout() {
    fitTo(screen()->availableSize());
    firstLayout_ = saveState();
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    restoreState(QSettings().value(layoutKey).toByteArray());
    for (const char* name : {"table", "tracks", "regions", "experimentDock", "labelTools"})
        findChild<QDockWidget*>(name)->hide();
}

void MainWindow::showTitle() {
    QString title = document_.hasImage() ? document_.titleOf(sourceName) : tr("Welcome");
    if (!storage_.projectPath().isEmpty()) title = QFileInfo(storage_.projectPath()).completeBaseName() + ": " + title;
    // Qt takes [*] for the mark of unsaved work, and a doubled one for itself.
    setWindowTitle(title.replace("[*]", "[*][*]") + "[*]");
    setWindowModified(document_.modified());
}

void MainWindow::keepCurrent(const std::function<void()>& update) {
    connect(&document_, &Document::graphChanged, this, update);
    connect(&document_, &Document::comparisonChanged, this, update);
    connect(&document_.history(), &QUndoStack::indexChanged, this, update);
    connect(&document_.history(), &QUndoStack::cleanChanged, this, update);
    connect(&storage_, &Storage::tasksChanged, this, update);
    update();
}

} // namespace reticle::ui
