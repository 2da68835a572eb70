#include <QActionGroup>
#include <QDockWidget>
#include <QMenuBar>
#include <QToolBar>

#include "ui/application.h"
#include "ui/model/layer_edits.h"
#include "ui/window/main_window.h"

namespace reticle::ui {

void MainWindow::makeViewMenu() {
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
    addAppearance(menu);

    tools_->addSeparator();
    tools_->addAction(asTool(flat, "plane", tr("2D")));
    tools_->addAction(asTool(ortho, "ortho", tr("Ortho")));
    tools_->addAction(asTool(deep, "volume", tr("3D")));
    tools_->addAction(asTool(pin, "pin"));
    tools_->addSeparator();
    tools_->addAction(asTool(fit, "fit"));
    tools_->addAction(asTool(actual, "actual"));
    keepCurrent([=, this] {
        const ImageInfo* image = document_.shownImage();
        for (QAction* action : {zoomIn, zoomOut, fit, actual, contrast}) action->setEnabled(image != nullptr);
        for (QAction* action : {flat, metadata}) action->setEnabled(document_.hasImage());
        deep->setEnabled(document_.shownCamera() || (image && image->size.z > 1));
        ortho->setEnabled(deep->isEnabled());
        (document_.showsCameraAlone() ? deep : document_.scene().isOrtho() ? ortho : flat)->setChecked(true);
    });
}

void MainWindow::addAppearance(QMenu& menu) {
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) menu.addAction(dock->toggleViewAction());
    addCommand(menu, "resetLayout", tr("&Reset Layout"), {}, [this] { restoreState(firstLayout_); });
    QAction* dark =
        addCommand(menu, "dark", tr("&Dark Theme"), {}, [] { Application::setDark(!Application::prefersDark()); });
    dark->setCheckable(true);
    dark->setChecked(Application::prefersDark());
    addCommand(menu, "nextPart", tr("Go to the &Next Dock"), Qt::Key_F6, [this] { focusNextPart(); });

    QMenu* languages = menu.addMenu(tr("&Language"));
    auto* group = new QActionGroup(this);
    // Each in its own words, for whoever cannot read the present one.
    for (const auto& [code, name] : {std::pair<QString, QString>{"", tr("As the System")},
                                     {"en", "English"},
                                     {"de", "Deutsch (maschinell übersetzt)"},
                                     {"zh_CN", "简体中文（机器翻译）"}}) {
        QAction* action = group->addAction(languages->addAction(name, this, [this, code = code] {
            Application::setLanguage(code);
            banner_->advise(tr("The language changes when Reticle is started next."));
        }));
        action->setCheckable(true);
        action->setChecked(code == Application::language());
    }
}

void MainWindow::makeInspectMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Inspect"));
    QAction* compare =
        addCommand(menu, "compare", tr("&Compare"), Qt::CTRL | Qt::Key_D, [this] { compare_->toggle(); });
    compare->setCheckable(true);
    QAction* withFile =
        addCommand(menu, "compareWithFile", tr("Compare with a &File…"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, [this] {
            if (const QString path = dialogs_.askForImage(); !path.isEmpty())
                storage_.compareWith({path.toStdString()});
        });
    connect(compare_, &CompareBar::wantsFile, withFile, &QAction::trigger);
    addLayerCommands(menu);
    menu.addSeparator();

    addRegionCommands(menu);
    offerTools({asTool(compare, "compare", tr("Compare"))}, [this] { return !document_.camera(); });
    const auto update = [=, this] {
        withFile->setEnabled(document_.showsPlane());
        compare->setEnabled(document_.showsPlane() || document_.compares());
        compare->setChecked(document_.compares());
    };
    keepCurrent(update);
    connect(compare, &QAction::triggered, this, update);
}

void MainWindow::addLayerCommands(QMenu& menu) {
    menu.addSeparator();
    QAction* node = addCommand(menu, "nodeAsLayer", tr("Show the Node as a La&yer"), Qt::CTRL | Qt::SHIFT | Qt::Key_Y,
                               [this] { LayerEdits(document_).toggle(std::string(document_.selected())); });
    node->setCheckable(true);
    graph_->view().offerInMenu(node);
    QAction* file =
        addCommand(menu, "fileAsLayer", tr("&Add a File as a Layer…"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, [this] {
            if (const QString path = dialogs_.askForImage(); !path.isEmpty()) storage_.openLayers({path});
        });
    const auto update = [=, this] {
        const Filter* filter = document_.filterOf(document_.selected());
        file->setEnabled(document_.hasImage());
        node->setEnabled(document_.hasImage() && !(filter && filter->isCamera()));
        node->setChecked(LayerEdits(document_).layerOf(document_.selected()).has_value());
    };
    keepCurrent(update);
    connect(node, &QAction::triggered, this, update);
}

void MainWindow::makeVolumeMenu() {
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
    offerTools(
        {asTool(addSwitch("clipBox", tr("Clip &Box"), Qt::CTRL | Qt::Key_5, Role::ClipBox), "clipbox", tr("Clip box")),
         asTool(addSwitch("clipPlane", tr("Clip &Plane"), Qt::CTRL | Qt::Key_6, Role::ClipPlane), "clipplane",
                tr("Clip plane"))},
        [this] { return document_.camera() != nullptr; });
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
    QAction* enlarge = addCommand(menu, "enlarge", tr("Enlarge the Pa&ne"), Qt::CTRL | Qt::Key_7,
                                  [this] { canvas_->toggleEnlarged(); });
    enlarge->setCheckable(true);
    QAction* straighten = addCommand(menu, "straighten", tr("&Straighten the Slices"), Qt::CTRL | Qt::Key_8, [this] {
        OrthoView view = document_.scene().orthoView;
        view.rotations = OrthoView().rotations;
        document_.setOrthoView(view);
    });
    QAction* keyFrame = addCommand(menu, "keyFrame", tr("Add a &Key Frame"), Qt::CTRL | Qt::SHIFT | Qt::Key_K, [this] {
        GraphEdits(document_).addKeyFrame(std::string(document_.camera()->name));
        status_->showMessage(tr("Key frame %1").arg(document_.camera()->keyFrames.size()), 2000);
    });
    keepCurrent([=, this] {
        for (QAction* action : {crosshair, enlarge, straighten}) action->setEnabled(document_.scene().isOrtho());
        enlarge->setChecked(document_.scene().isOrtho() && document_.scene().orthoView.enlarged);
        sides->setEnabled(document_.camera() != nullptr);
        keyFrame->setEnabled(document_.camera() != nullptr);
    });
}

} // namespace reticle::ui
