#pragma once

#include <QMainWindow>

#include "ui/canvas/canvas.h"
#include "ui/compare/compare_bar.h"
#include "ui/display/display_panel.h"
#include "ui/files/files_panel.h"
#include "ui/graph/graph_panel.h"
#include "ui/model/autosave.h"
#include "ui/model/experiment_results.h"
#include "ui/window/banner.h"
#include "ui/window/file_dialogs.h"
#include "ui/window/recipes.h"
#include "ui/window/status_bar.h"

namespace reticle::ui {

class ExperimentPanel;
class TablePanel;

/// Puts the parts together. Its menus and tool bar are in the files *_menus.cpp, its questions before work is
/// lost in unsaved_work.cpp, what its banner says in messages.cpp, and what dropped files do in dropping.cpp.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// An empty device stands for the one that was chosen last.
    explicit MainWindow(const Toolkit& toolkit, const std::string& device = {});
    ~MainWindow() override;

    /// Opens an image, a folder or, by its ending, a graph or a project.
    void open(const OpenRequest& request);
    /// Offers the work that a killed Reticle has left, and says whether there is any.
    bool offerRecovery();
    /// The same, but only in the banner.
    void mentionRecovery();
    /// Before the program ends with no time to ask.
    void keepForRecovery() { autosave_.keep(); }

    /// Sizes the window and its docks for a screen with this much room.
    void fitTo(QSize room);

    Document& document() { return document_; }
    RenderScheduler& scheduler() { return scheduler_; }
    FrameExchange& frames() { return frames_; }
    Storage& storage() { return storage_; }
    Browser& browser() { return browser_; }
    LabelEditor& labels() { return labels_; }
    ExperimentList& experiment() { return list_; }
    ExperimentResults& results() { return results_; }

private:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void childEvent(QChildEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

    /// Nothing happens for an empty name, as from a dialog that was given up.
    void openNamed(const QString& name);
    static bool namesGraph(const QString& name);
    static bool namesRegions(const QString& name);
    /// Opens the first image. The others, or that one, are offered as layers when it has opened.
    void openDropped(const QStringList& paths);
    void offerLayers(const OpenRequest& opened);
    /// As an experiment or as the `stack`, after a folder's first image has opened by itself.
    void offerWholeFolder(const std::optional<OpenRequest>& stack);
    void askForLayout(const QString& path);
    void askForSeries();

    QWidget* makeCentre();
    /// A `heading` takes the title's place in its bar.
    QDockWidget* addDock(const char* name, const QString& title, Qt::DockWidgetArea area, QWidget* content,
                         const QList<QAction*>& actions = {}, QWidget* heading = nullptr);
    void makeDocks();
    void makeBottomDocks();
    void makeTrackDock(QDockWidget& tableDock, TablePanel& table);
    void focusNextPart();
    void connectMessages();
    void connectOffers();
    void restoreLayout();
    void showTitle();
    bool mayClose();
    bool mayLoseWork();
    bool mayRunCodeOf(const Graph& graph);
    void follow(const Recipe& recipe);
    void takeGraphOf(const Recipe& recipe);
    /// What is left to do once there is an image.
    void finish(const Recipe& recipe);
    void askForTiles();
    void waitForSaving();

    QAction* addCommand(QMenu& menu, const char* name, const QString& text, const QKeySequence& key,
                        std::function<void()> run);
    /// Without a label, it shows as its icon alone.
    static QAction* asTool(QAction* action, const QString& iconName, const QString& label = {});
    /// They are in the tool bar only while they apply.
    void offerTools(const QList<QAction*>& actions, const std::function<bool()>& apply);
    void makeFileMenu();
    void addOpening(QMenu& menu);
    void addProjects(QMenu& menu);
    void addSaving(QMenu& menu);
    void makeEditMenu();
    void makeViewMenu();
    void addAppearance(QMenu& menu);
    void makeInspectMenu();
    void addLayerCommands(QMenu& menu);
    void addRegionCommands(QMenu& menu);
    void makeLabelMenu();
    QList<QAction*> addLabelTools(QMenu& menu);
    void addClassifierCommands(QMenu& menu, QAction* editLabels);
    void addTableCommands(QMenu& menu);
    void makeExperimentMenu();
    void makeExperimentDock(ExperimentPanel* panel, QList<QAction*> actions);
    void askForExperiment();
    void toggleLeftOut();
    void toggleHeldLevels();
    void addPlotToFigure();
    void makeFigureMenu();
    void makeVolumeMenu();
    void makeRecipeMenu();
    void makeHelpMenu();
    void showPalette();
    /// Calls `update` now, and whenever what can be done may have changed.
    void keepCurrent(const std::function<void()>& update);

    Document document_;
    FrameExchange frames_;
    RenderScheduler scheduler_{document_, frames_};
    Storage storage_{document_};
    LabelEditor labels_{document_, scheduler_};
    Browser browser_{document_, scheduler_, storage_};
    ExperimentList list_{document_, storage_};
    ExperimentResults results_{document_, scheduler_, list_};
    FileDialogs dialogs_{document_, storage_, *this};
    Autosave autosave_{document_};

    QToolBar* tools_ = nullptr;
    QList<QAction*> offeredTools_; ///< In their order in the tool bar.
    Banner* banner_ = nullptr;
    CompareBar* compare_ = nullptr;
    Canvas* canvas_ = nullptr;
    DisplayPanel* display_ = nullptr;
    GraphPanel* graph_ = nullptr;
    StatusBar* status_ = nullptr;
    QByteArray firstLayout_;
    struct Dropped {
        std::string first;
        QStringList others;
        Scene before;
    };
    std::optional<Dropped> dropped_;
    const Recipe* awaitedRecipe_ = nullptr; ///< Its advice is due when its sample has opened.
};

} // namespace reticle::ui
