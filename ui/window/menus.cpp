#include <QActionGroup>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>

#include "ui/application.h"
#include "ui/batch/batch_dialog.h"
#include "ui/style/theme.h"
#include "ui/text.h"
#include "ui/window/main_window.h"

namespace reticle::ui {
namespace {

/// Without a label, it shows as its icon alone.
void addTool(QToolBar& tools, QAction* action, const QString& iconName, const QString& label = {}) {
    action->setIcon(icon(iconName));
    action->setIconText(label);
    if (label.isEmpty()) action->setPriority(QAction::LowPriority);
    action->setIconVisibleInMenu(false);
    action->setToolTip(
        QString("%1 (%2)").arg(action->text().remove('&'), action->shortcut().toString(QKeySequence::NativeText)));
    tools.addAction(action);
}

} // namespace

QAction* MainWindow::addCommand(QMenu& menu, const char* name, const QString& text, const QKeySequence& key,
                                std::function<void()> run) {
    QAction* action = menu.addAction(text, key, this, std::move(run));
    action->setObjectName(name);
    return action;
}

void MainWindow::makeFileMenu(QToolBar& tools) {
    QMenu& menu = *menuBar()->addMenu(tr("&File"));
    QAction* open =
        addCommand(menu, "open", tr("&Open Image…"), QKeySequence::Open, [this] { openNamed(dialogs_.askForImage()); });
    addCommand(menu, "openFolder", tr("Open &Folder…"), Qt::CTRL | Qt::Key_K,
               [this] { openNamed(dialogs_.askForFolder()); });
    addCommand(menu, "openRaw", tr("Open Ra&w Data…"), {}, [this] { askForLayout(dialogs_.askForRawData()); });
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    const auto listRecent = [this, recent] {
        recent->clear();
        for (const QString& path : FileDialogs::recentImages())
            recent->addAction(plainMenuText(fontMetrics().elidedText(path, Qt::ElideMiddle, 520)), this,
                              [this, path] { openNamed(path); });
        recent->setEnabled(!recent->isEmpty());
    };
    connect(&dialogs_, &FileDialogs::recentImagesChanged, this, listRecent);
    listRecent();
    QMenu* samples = menu.addMenu(tr("Open Sa&mple"));
    for (const Sample& sample : document_.toolkit().formats.samples)
        samples->addAction(translated(sample.label), this, [this, &sample] { storage_.openImage({sample.name}); });

    menu.addSeparator();
    addCommand(menu, "previous", tr("&Previous Image"), Qt::Key_PageUp, [this] { browser_.step(-1); });
    addCommand(menu, "next", tr("&Next Image"), Qt::Key_PageDown, [this] { browser_.step(1); });
    addCommand(menu, "reload", tr("R&eload"), Qt::CTRL | Qt::Key_R, [this] { browser_.reload(); });
    QAction* series = addCommand(menu, "chooseSeries", tr("&Choose a Series…"), {}, [this] { askForSeries(); });

    menu.addSeparator();
    using enum FileDialogs::Saving;
    QAction* save = addCommand(menu, "saveResult", tr("&Save Result…"), QKeySequence::Save,
                               [this] { dialogs_.saveResult(renderer_.choice(), Result); });
    QAction* savePlanes = addCommand(menu, "savePlanes", tr("Save as Numbered P&lanes…"), {},
                                     [this] { dialogs_.saveResult(renderer_.choice(), Planes); });
    QAction* saveView = addCommand(menu, "saveDisplayed", tr("Save as &Displayed…"), Qt::CTRL | Qt::Key_E,
                                   [this] { dialogs_.saveResult(renderer_.choice(), AsDisplayed); });
    QAction* table = addCommand(menu, "saveTable", tr("Save &Table…"), Qt::CTRL | Qt::Key_T,
                                [this] { dialogs_.saveTable(renderer_.choice()); });
    table->setIcon(icon("save"));
    table->setIconText(tr("Save as CSV"));
    table->setIconVisibleInMenu(false);
    QAction* film = addCommand(menu, "export", tr("E&xport a Picture or a Movie…"), Qt::CTRL | Qt::Key_M,
                               [this] { dialogs_.exportView(renderer_.choice()); });
    auto* batches = new BatchDialog(document_, renderer_, storage_, browser_, this);
    connect(batches, &BatchDialog::ended, this,
            [this](const QString& summary) { banner_->advise(tr("Batch: %1").arg(summary)); });
    QAction* batch = addCommand(menu, "batch", tr("Run on Man&y Files…"), Qt::CTRL | Qt::SHIFT | Qt::Key_B,
                                [batches] { batches->present(); });
    menu.addSeparator();
    addCommand(menu, "openGraph", tr("Open &Graph…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this] {
        if (mayLoseGraph()) dialogs_.openGraph();
    });
    addCommand(menu, "saveGraph", tr("Save Gr&aph…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
               [this] { dialogs_.saveGraph(); });
    menu.addSeparator();
    addCommand(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });

    addTool(tools, open, "open", tr("Open"));
    addTool(tools, save, "save", tr("Save result"));
    addTool(tools, film, "movie", tr("Export"));
    addTool(tools, batch, "batch", tr("Batch"));
    const auto update = [=, this] {
        for (QAction* action : {save, saveView, film})
            action->setEnabled(document_.shownImage() && !storage_.saving() && !renderer_.device().id.empty());
        table->setEnabled(!document_.tableNode().empty() && !storage_.saving() && !renderer_.device().id.empty());
        savePlanes->setEnabled(save->isEnabled() &&
                               document_.shownImage()->size.z * document_.shownImage()->size.t > 1);
        series->setEnabled(document_.hasImage() && document_.scene().source.reader->header().series.offersChoice());
    };
    keepCurrent(update);
    connect(&renderer_, &Renderer::deviceChanged, this, update);
}

void MainWindow::makeEditMenu(QToolBar& tools) {
    QMenu& menu = *menuBar()->addMenu(tr("&Edit"));
    QUndoStack& history = document_.history();
    QAction* undo = addCommand(menu, "undo", tr("&Undo"), QKeySequence::Undo, [&history] { history.undo(); });
    QAction* redo = addCommand(menu, "redo", tr("&Redo"), {}, [&history] { history.redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addSeparator();
    QAction* add = addCommand(menu, "addFilter", tr("Add &Filter…"), Qt::CTRL | Qt::Key_F,
                              [this] { graph_->view().askForFilter(false); });
    add->setIcon(icon("add"));
    add->setIconText(tr("Add"));
    add->setIconVisibleInMenu(false);
    addCommand(menu, "addBranch", tr("Add &Branch…"), Qt::CTRL | Qt::Key_B,
               [this] { graph_->view().askForFilter(true); });
    menu.addSeparator();
    addCommand(menu, "cancelWork", tr("&Cancel Work"), Qt::Key_Escape, [this] {
        renderer_.cancel();
        storage_.cancelOpening();
    });
    addCommand(menu, "resume", tr("&Go On"), Qt::Key_F5, [this] { renderer_.redraw(); });

    tools.addSeparator();
    addTool(tools, undo, "undo");
    addTool(tools, redo, "redo");
    keepCurrent([=, &history] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        undo->setText(history.canUndo() ? tr("&Undo: %1").arg(plainMenuText(history.undoText())) : tr("&Undo"));
        redo->setText(history.canRedo() ? tr("&Redo: %1").arg(plainMenuText(history.redoText())) : tr("&Redo"));
    });
}

void MainWindow::makeViewMenu(QToolBar& tools) {
    QMenu& menu = *menuBar()->addMenu(tr("&View"));
    QAction* flat = addCommand(menu, "view2d", tr("&2D Planes"), Qt::CTRL | Qt::Key_2,
                               [this] { GraphEdits(document_).showIn2d(); });
    QAction* deep = addCommand(menu, "view3d", tr("&3D Volume"), Qt::CTRL | Qt::Key_3,
                               [this] { GraphEdits(document_).showIn3d(); });
    QAction* ortho = addCommand(menu, "viewOrtho", tr("Three &Slices and 3D"), Qt::CTRL | Qt::Key_4,
                                [this] { GraphEdits(document_).showOrtho(); });
    auto* views = new QActionGroup(this);
    for (QAction* action : {flat, deep, ortho}) views->addAction(action)->setCheckable(true);
    QAction* pin = addCommand(menu, "pin", tr("&Pin the View While Editing Other Nodes"), Qt::CTRL | Qt::Key_P,
                              [this] { document_.setPinned(!document_.pinned()); });
    pin->setCheckable(true);
    QAction* metadata = addCommand(menu, "showMetadata", tr("&Metadata"), Qt::CTRL | Qt::Key_I, [this] {
        findChild<QDockWidget*>("graph")->show();
        document_.select(sourceName);
    });
    menu.addSeparator();
    QAction* zoomIn = addCommand(menu, "zoomIn", tr("Zoom &In"), {}, [this] { canvas_->zoomBy(std::sqrt(2.0)); });
    zoomIn->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    QAction* zoomOut = addCommand(menu, "zoomOut", tr("Zoom &Out"), QKeySequence::ZoomOut,
                                  [this] { canvas_->zoomBy(std::sqrt(0.5)); });
    QAction* fit = addCommand(menu, "fit", tr("&Fit to Window"), Qt::CTRL | Qt::Key_0, [this] { canvas_->fit(); });
    QAction* actual = addCommand(menu, "actualSize", tr("&Actual Size"), Qt::CTRL | Qt::Key_1,
                                 [this] { canvas_->zoomToActualSize(); });
    QAction* contrast = addCommand(menu, "contrast", tr("Automatic &Contrast"), Qt::CTRL | Qt::Key_L,
                                   [this] { display_->useAutomaticContrast(); });

    menu.addSeparator();
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) menu.addAction(dock->toggleViewAction());
    addCommand(menu, "resetLayout", tr("&Reset Layout"), {}, [this] { restoreState(firstLayout_); });
    QAction* dark =
        addCommand(menu, "dark", tr("&Dark Theme"), {}, [] { Application::setDark(!Application::prefersDark()); });
    dark->setCheckable(true);
    dark->setChecked(Application::prefersDark());

    tools.addSeparator();
    addTool(tools, flat, "plane", tr("2D"));
    addTool(tools, ortho, "ortho", tr("Ortho"));
    addTool(tools, deep, "volume", tr("3D"));
    addTool(tools, pin, "pin");
    tools.addSeparator();
    addTool(tools, fit, "fit");
    addTool(tools, actual, "actual");
    tools.addSeparator();
    addTool(tools, metadata, "info");
    keepCurrent([=, this] {
        const ImageInfo* image = document_.shownImage();
        for (QAction* action : {zoomIn, zoomOut, fit, actual, contrast}) action->setEnabled(image != nullptr);
        for (QAction* action : {flat, metadata}) action->setEnabled(document_.hasImage());
        deep->setEnabled(document_.shownCamera() || (image && image->size.z > 1));
        ortho->setEnabled(deep->isEnabled());
        (document_.scene().isOrtho() ? ortho : document_.shownCamera() ? deep : flat)->setChecked(true);
    });
}

void MainWindow::makeVolumeMenu(QToolBar& tools) {
    QMenu& menu = *menuBar()->addMenu(tr("V&olume"));
    const auto addSwitch = [&](const char* name, const QString& text, const QKeySequence& key, Role role) {
        QAction* action = addCommand(menu, name, text, key, [this, role] {
            const Node camera = *document_.camera();
            const Parameter& parameter = *document_.filterOf(camera.name)->withRole(role);
            GraphEdits(document_).setValue(camera.name, parameter, !std::get<bool>(camera.values.at(parameter.key)));
        });
        action->setCheckable(true);
        keepCurrent([=, this] {
            const Node* camera = document_.camera();
            action->setEnabled(camera != nullptr);
            action->setChecked(camera &&
                               std::get<bool>(camera->values.at(document_.filterOf(camera->name)->keyOf(role))));
        });
        return action;
    };
    tools.addSeparator();
    addTool(tools, addSwitch("clipBox", tr("Clip &Box"), Qt::CTRL | Qt::Key_5, Role::ClipBox), "clipbox",
            tr("Clip box"));
    addTool(tools, addSwitch("clipPlane", tr("Clip &Plane"), Qt::CTRL | Qt::Key_6, Role::ClipPlane), "clipplane",
            tr("Clip plane"));
    QMenu* sides = menu.addMenu(tr("&Look From"));
    for (const auto& [name, azimuth, elevation] : {std::tuple{tr("&Front"), 0.0, 0.0},
                                                   {tr("&Behind"), 180.0, 0.0},
                                                   {tr("&Left of the Front View"), -90.0, 0.0},
                                                   {tr("&Right of the Front View"), 90.0, 0.0},
                                                   {tr("&Above"), 0.0, 90.0},
                                                   {tr("B&elow"), 0.0, -90.0}})
        sides->addAction(name, this, [this, azimuth = azimuth, elevation = elevation] {
            GraphEdits(document_).turnCameraTo(azimuth, elevation);
        });
    QAction* crosshair = addCommand(menu, "crosshair", tr("&Crosshair"), Qt::CTRL | Qt::Key_H,
                                    [this] { document_.hideCrosshair(document_.showsCrosshair()); });
    crosshair->setCheckable(true);
    crosshair->setChecked(true);
    QAction* keyFrame = addCommand(menu, "keyFrame", tr("Add a &Key Frame"), Qt::CTRL | Qt::SHIFT | Qt::Key_K, [this] {
        GraphEdits(document_).addKeyFrame(std::string(document_.camera()->name));
        status_->showMessage(tr("Key frame %1").arg(document_.camera()->keyFrames.size()), 2000);
    });
    keepCurrent([=, this] {
        crosshair->setEnabled(document_.scene().isOrtho());
        sides->setEnabled(document_.camera() != nullptr);
        keyFrame->setEnabled(document_.camera() != nullptr);
    });
}

void MainWindow::makeRecipeMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Recipes"));
    for (const Recipe& recipe : recipes())
        addCommand(menu, recipe.name, translated(recipe.title), {}, [this, &recipe] { follow(recipe); });
}

void MainWindow::makeHelpMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Help"));
    addCommand(menu, "about", tr("&About Reticle"), {}, [this] {
        QMessageBox::about(
            this, tr("About"),
            tr("Reticle %1\n\nFilters images and volumes live, on the GPU or the CPU.\nFree software under the "
               "MIT licence.")
                .arg(RETICLE_VERSION));
    });
    addCommand(menu, "aboutQt", tr("About &Qt"), {}, &QApplication::aboutQt);
}

} // namespace reticle::ui
