#pragma once

#include <QMainWindow>

#include "ui/canvas/canvas.h"
#include "ui/display/display_panel.h"
#include "ui/files/files_panel.h"
#include "ui/graph/graph_panel.h"
#include "ui/window/banner.h"
#include "ui/window/file_dialogs.h"
#include "ui/window/recipes.h"
#include "ui/window/status_bar.h"

namespace reticle::ui {

/// Puts the parts together. Its menus and tool bar are in menus.cpp.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// An empty device stands for the one that was chosen last.
    explicit MainWindow(const Toolkit& toolkit, const std::string& device = {});
    ~MainWindow() override;

    /// Opens an image, a folder or, by its ending, a graph.
    void open(const OpenRequest& request);

    Document& document() { return document_; }
    Renderer& renderer() { return renderer_; }
    FrameExchange& frames() { return frames_; }
    Storage& storage() { return storage_; }
    Browser& browser() { return browser_; }

private:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

    /// Nothing happens for an empty name, as from a dialog that was given up.
    void openNamed(const QString& name);
    void askForLayout(const QString& path);
    void askForSeries();

    QWidget* makeCentre();
    QDockWidget* addDock(const char* name, const QString& title, Qt::DockWidgetArea area, QWidget* content,
                         QAction* action = nullptr);
    void makeDocks();
    void makeTableDock();
    void connectMessages();
    void restoreLayout();
    void showTitle();
    bool mayClose();
    bool mayLoseGraph();
    bool mayRunCodeOf(const Graph& graph);
    void follow(const Recipe& recipe);
    void waitForSaving();

    QAction* addCommand(QMenu& menu, const char* name, const QString& text, const QKeySequence& key,
                        std::function<void()> run);
    void makeFileMenu(QToolBar& tools);
    void makeEditMenu(QToolBar& tools);
    void makeViewMenu(QToolBar& tools);
    void makeVolumeMenu(QToolBar& tools);
    void makeRecipeMenu();
    void makeHelpMenu();
    /// Calls `update` now, and whenever what can be done may have changed.
    void keepCurrent(const std::function<void()>& update);

    Document document_;
    FrameExchange frames_;
    Renderer renderer_{document_, frames_};
    Storage storage_{document_};
    Browser browser_{document_, renderer_, storage_};
    FileDialogs dialogs_{document_, storage_, *this};

    Banner* banner_ = nullptr;
    Canvas* canvas_ = nullptr;
    DisplayPanel* display_ = nullptr;
    GraphPanel* graph_ = nullptr;
    StatusBar* status_ = nullptr;
    QByteArray firstLayout_;
    const Recipe* awaitedRecipe_ = nullptr; ///< Its advice is due when its sample has opened.
};

} // namespace reticle::ui
