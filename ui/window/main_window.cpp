#include "ui/window/main_window.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QEventLoop>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>

#include "core/table_export.h"
#include "ui/canvas/plane_sliders.h"
#include "ui/display/image_facts.h"
#include "ui/display/label_panel.h"
#include "ui/editors/code_dialog.h"
#include "ui/files/raw_dialog.h"
#include "ui/files/series_chooser.h"
#include "ui/table/table_panel.h"
#include "ui/text.h"
#include "ui/window/device_menu.h"
#include "ui/window/welcome.h"

namespace reticle::ui {
namespace {

constexpr auto geometryKey = "window/geometry", layoutKey = "window/layout";

QWidget* columnOf(std::initializer_list<QWidget*> widgets, int stretched, QMargins margins = {}, int spacing = 0) {
    auto* all = new QWidget;
    auto* column = new QVBoxLayout(all);
    column->setContentsMargins(margins);
    column->setSpacing(spacing);
    for (QWidget* widget : widgets) column->addWidget(widget);
    column->setStretch(stretched, 1);
    return all;
}

QStringList localFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile()) paths << url.toLocalFile();
    return paths;
}

} // namespace

MainWindow::MainWindow(const Toolkit& toolkit, const std::string& device) : document_(toolkit) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(makeCentre());
    auto* devices = new DeviceMenu(renderer_, device, this);
    status_ = new StatusBar(document_, renderer_, storage_, devices);
    setStatusBar(status_);
    connect(canvas_, &Canvas::pointedAt, status_, &StatusBar::pointAt);

    QToolBar* tools = addToolBar(tr("Tools"));
    tools->setObjectName("tools");
    tools->setMovable(false);
    tools->setIconSize({18, 18});
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    makeFileMenu(*tools);
    makeEditMenu(*tools);
    makeDocks();
    makeViewMenu(*tools);
    makeVolumeMenu(*tools);
    makeRecipeMenu();
    menuBar()->addMenu(devices);
    makeHelpMenu();

    connectMessages();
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
    if (name.endsWith(".json", Qt::CaseInsensitive) && QFileInfo(name).fileName() != "zarr.json") {
        if (mayLoseGraph()) storage_.openGraph(name);
    } else if (request.series.empty() && QFileInfo(name).isDir() &&
               !document_.toolkit().formats.isImage(request.name)) {
        browser_.openFolder(request.name);
    } else {
        storage_.openImage(request);
    }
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

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFiles(*event->mimeData()).empty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that a question does not hold up the program that the files came from.
    for (const QString& path : localFiles(*event->mimeData()))
        QMetaObject::invokeMethod(this, [this, path] { openNamed(path); }, Qt::QueuedConnection);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayClose());
    if (!event->isAccepted()) return;
    QSettings().setValue(geometryKey, saveGeometry());
    QSettings().setValue(layoutKey, saveState());
}

QWidget* MainWindow::makeCentre() {
    auto* welcome = new Welcome(document_.toolkit().formats.samples);
    welcome->listRecent(FileDialogs::recentImages());
    connect(welcome, &Welcome::browse, this, [this] { openNamed(dialogs_.askForImage()); });
    connect(welcome, &Welcome::browseFolders, this, [this] { openNamed(dialogs_.askForFolder()); });
    connect(welcome, &Welcome::chosen, this, &MainWindow::openNamed);

    banner_ = new Banner;
    canvas_ = new Canvas(document_, renderer_, frames_);
    auto* pages = new QStackedWidget;
    pages->addWidget(scrolling(welcome));
    auto* sliders = new PlaneSliders(document_, renderer_);
    connect(canvas_, &Canvas::wantsPlayback, sliders, &PlaneSliders::togglePlayback);
    pages->addWidget(columnOf({canvas_, sliders}, 0));
    connect(sliders, &PlaneSliders::wantsSeries, this, &MainWindow::askForSeries);
    connect(&storage_, &Storage::needsLayout, this, &MainWindow::askForLayout);
    connect(&document_, &Document::sourceChanged, this, [pages] { pages->setCurrentIndex(1); });
    connect(&storage_, &Storage::opened, this, [this](const OpenRequest& request, Storage::Occasion occasion) {
        if (occasion == Storage::Occasion::Step) return;
        canvas_->setFocus();
        if (request.series.empty() && document_.scene().source.reader->header().series.offersChoice()) askForSeries();
    });
    return columnOf({banner_, pages}, 1);
}

QDockWidget* MainWindow::addDock(const char* name, const QString& title, Qt::DockWidgetArea area, QWidget* content,
                                 QAction* action) {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(12, 6, 10, 2);
    QLabel* heading = plainLabel(title, "heading");
    heading->setMinimumHeight(fontMetrics().height() + 12);
    row->addWidget(heading, 1);
    if (action) {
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
    addDock("files", tr("Files"), Qt::LeftDockWidgetArea, files);
    display_ = new DisplayPanel(document_, renderer_);
    QScrollArea* left = scrolling(columnOf(
        {new LabelPanel(document_), display_, new ImageFacts(document_), new QWidget}, 3, {12, 6, 12, 10}, 18));
    left->setMinimumWidth(fontMetrics().averageCharWidth() * 38);
    addDock("display", tr("Display"), Qt::LeftDockWidgetArea, left);
    graph_ = new GraphPanel(document_, renderer_);
    addDock("graph", tr("Graph"), Qt::RightDockWidgetArea, graph_, findChild<QAction*>("addFilter"));
    makeTableDock();
}

void MainWindow::makeTableDock() {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QDockWidget* dock = addDock("table", tr("Measurements"), Qt::BottomDockWidgetArea,
                                new TablePanel(document_, renderer_), findChild<QAction*>("saveTable"));
    dock->hide();
    // It comes with the first table and goes with the last; in between, the user decides.
    connect(&document_, &Document::graphChanged, this, [this, dock, had = false]() mutable {
        const bool has = std::ranges::any_of(document_.graph().nodes,
                                             [this](const Node& node) {
                                                 const Step* step = document_.stepOf(node.name);
                                                 return step && (makesTable(*step) || step->error);
                                             }) &&
                         (had || !document_.tableNode().empty());
        if (std::exchange(had, has) != has) dock->setVisible(has);
    });
}

void MainWindow::connectMessages() {
    connect(&document_, &Document::refused, this, [this](const QString& reason) {
        banner_->say(reason);
        // The next edit that succeeds settles it.
        connect(
            &document_.history(), &QUndoStack::indexChanged, this, [this, reason] { banner_->withdraw(reason); },
            Qt::SingleShotConnection);
    });
    connect(&renderer_, &Renderer::deviceFailed, banner_, &Banner::say);
    connect(&storage_, &Storage::failed, banner_, &Banner::say);
    connect(&storage_, &Storage::warned, banner_, &Banner::warn);
    connect(&storage_, &Storage::saved, this, [this](const QString& path) {
        banner_->hide();
        status_->showMessage(tr("Saved %1").arg(path), 4000);
    });
    // What was said of the last image is out of date; what was said while starting is not.
    connect(&document_, &Document::sourceChanged, this, [this, first = true]() mutable {
        if (!std::exchange(first, false)) banner_->hide();
        if (awaitedRecipe_) banner_->advise(translated(std::exchange(awaitedRecipe_, nullptr)->advice));
    });
}

void MainWindow::restoreLayout() {
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() * 0.93));
    const int letter = fontMetrics().averageCharWidth();
    resizeDocks({findChild<QDockWidget*>("display"), findChild<QDockWidget*>("graph")}, {46 * letter, 58 * letter},
                Qt::Horizontal);
    resizeDocks({findChild<QDockWidget*>("files"), findChild<QDockWidget*>("display")},
                {height() * 9 / 20, height() * 11 / 20}, Qt::Vertical);
    firstLayout_ = saveState();
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    restoreState(QSettings().value(layoutKey).toByteArray());
    findChild<QDockWidget*>("table")->hide();
}

void MainWindow::showTitle() {
    // Qt takes [*] for the mark of unsaved work, and a doubled one for itself.
    setWindowTitle((document_.hasImage() ? document_.titleOf(sourceName).replace("[*]", "[*][*]") : tr("Welcome")) +
                   "[*]");
    const Graph& graph = document_.graph();
    setWindowModified(!document_.history().isClean() && (!graph.nodes.empty() || graph.corrections != Corrections()));
}

bool MainWindow::mayClose() {
    using Box = QMessageBox;
    if (!std::ranges::all_of(findChildren<CodeDialog*>(), &QWidget::close)) return false;
    if (storage_.batchJob() &&
        ask(*this, tr("Batch Running"), tr("A batch is still running. Quit and stop it? What is finished is kept."),
            Box::Yes | Box::No, Box::No) != Box::Yes)
        return false;
    const QString question = tr("A file is still being saved. Quit and give it up?");
    return (!storage_.saving() || ask(*this, tr("Still Saving"), question, Box::Yes | Box::No, Box::No) == Box::Yes) &&
           mayLoseGraph();
}

bool MainWindow::mayLoseGraph() {
    using Box = QMessageBox;
    if (!isWindowModified()) return true;
    const auto answer = ask(*this, tr("Unsaved Graph"), tr("The graph has changed. Save it first?"),
                            Box::Save | Box::Discard | Box::Cancel, Box::Save);
    if (answer != Box::Save) return answer == Box::Discard;
    if (dialogs_.saveGraph()) waitForSaving();
    return !isWindowModified();
}

bool MainWindow::mayRunCodeOf(const Graph& graph) {
    QStringList code;
    for (const Node& node : graph.nodes)
        for (const Parameter& parameter : document_.toolkit().catalog[node.filter].parameters)
            if (parameter.kind == Kind::Code)
                code << QString::fromStdString(std::get<std::string>(node.values.at(parameter.key)));
    QMessageBox box(QMessageBox::NoIcon, tr("Run the Graph's Code?"),
                    tr("This graph carries program code. Run it only if you trust where it came from: it can do "
                       "whatever you can do on this computer."),
                    QMessageBox::NoButton, this);
    box.setDetailedText(code.join('\n'));
    const QPushButton* run = box.addButton(tr("Run the Code"), QMessageBox::AcceptRole);
    box.setDefaultButton(box.addButton(tr("Open without Running It"), QMessageBox::RejectRole));
    box.exec();
    return box.clickedButton() == run;
}

void MainWindow::follow(const Recipe& recipe) {
    if (!mayLoseGraph()) return;
    document_.edit(translated(recipe.title), [&](Graph& graph) {
        // They belong to the image, and the sizes that are measured depend on them.
        const Corrections corrections = graph.corrections;
        graph = recipe.graph(document_.toolkit().catalog);
        graph.corrections = corrections;
    });
    if (document_.graph().corrections == Corrections()) document_.history().setClean();
    banner_->advise(translated(recipe.advice));
    if (document_.hasImage()) return;
    awaitedRecipe_ = &recipe;
    open({recipe.sample});
}

void MainWindow::waitForSaving() {
    QEventLoop loop;
    connect(&storage_, &Storage::saved, &loop, &QEventLoop::quit);
    connect(&storage_, &Storage::failed, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
}

void MainWindow::keepCurrent(const std::function<void()>& update) {
    connect(&document_, &Document::graphChanged, this, update);
    connect(&document_.history(), &QUndoStack::indexChanged, this, update);
    connect(&document_.history(), &QUndoStack::cleanChanged, this, update);
    connect(&storage_, &Storage::tasksChanged, this, update);
    update();
}

} // namespace reticle::ui
