#include <QDockWidget>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenuBar>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/graph/held_levels.h"
#include "ui/experiment/experiment_dialog.h"
#include "ui/experiment/experiment_panel.h"
#include "ui/table/table_panel.h"
#include "ui/text.h"
#include "ui/window/main_window.h"

namespace reticle::ui {

void MainWindow::makeExperimentMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("E&xperiment"));
    QAction* images = addCommand(menu, "experiment", tr("&Images of the Experiment…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                                 [this] { askForExperiment(); });
    images->setIconText(tr("Images…"));
    QAction* leaveOut = addCommand(menu, "leaveOut", tr("&Leave the Image Out…"), Qt::CTRL | Qt::SHIFT | Qt::Key_X,
                                   [this] { toggleLeftOut(); });
    QAction* hold =
        addCommand(menu, "holdLevels", tr("&Hold Automatic Levels for All Images"), {}, [this] { toggleHeldLevels(); });
    for (QAction* action : {leaveOut, hold}) action->setCheckable(true);
    menu.addSeparator();
    QAction* plot =
        addCommand(menu, "plotToFigure", tr("Add the &Plot to the Figure"), {}, [this] { addPlotToFigure(); });
    QAction* tests = addCommand(menu, "saveTests", tr("Save the &Tests…"), {}, [this] {
        dialogs_.saveTable(std::shared_ptr(results_.summary()->tests), tr("tests"));
    });
    QAction* save =
        addCommand(menu, "saveAll", tr("&Save All Results…"), {}, [this] { findChild<QAction*>("batch")->trigger(); });
    save->setIconText(tr("Save All…"));
    menu.addSeparator();
    QAction* end = addCommand(menu, "closeExperiment", tr("&Close the Experiment"), {}, [this] {
        document_.edit(tr("Close the experiment"), [](Graph& graph) {
            graph.data.experiment.reset();
            graph.data.leftOut.clear();
        });
    });
    makeExperimentDock(new ExperimentPanel(document_, list_, results_, leaveOut, {hold, plot, tests}), {images, save});

    const auto update = [=, this] {
        const auto current = list_.current();
        leaveOut->setEnabled(current.has_value());
        leaveOut->setChecked(current && list_.reasonToLeaveOut(*current));
        hold->setEnabled(holdsLevels(document_.graph()) ||
                         (list_.images() && results_.chain() && !storage_.batchProgress()));
        hold->setChecked(holdsLevels(document_.graph()));
        // A paper's numbers are of all images.
        plot->setEnabled(results_.isComplete() && !results_.summary()->chart.groups.empty());
        tests->setEnabled(results_.isComplete() && results_.summary()->tests && !storage_.saving());
        save->setEnabled(list_.images() != nullptr);
        end->setEnabled(document_.graph().data.experiment.has_value());
    };
    keepCurrent(update);
    for (const QAction* action : {leaveOut, hold}) connect(action, &QAction::triggered, this, update);
    connect(&list_, &ExperimentList::listed, this, update);
    connect(&results_, &ExperimentResults::progressed, this, update);
    connect(&results_, &ExperimentResults::summarised, this, update);
}

void MainWindow::makeExperimentDock(ExperimentPanel* panel, QList<QAction*> actions) {
    QDockWidget* dock = addDock("experimentDock", tr("Experiment"), Qt::BottomDockWidgetArea, panel,
                                actions << findChild<QAction*>("enlargeTable"), panel->heading());
    tabifyDockWidget(findChild<QDockWidget*>("table"), dock);
    dock->hide();
    // Later, so that it comes before a table that the same edit has made.
    connect(
        &document_, &Document::graphChanged, this,
        [this, dock, had = false]() mutable {
            if (std::exchange(had, document_.graph().data.experiment.has_value()) == had) return;
            dock->setVisible(had);
            dock->raise();
        },
        Qt::QueuedConnection);

    browser_.imageOfFile = [this](const std::string& file) { return list_.requestFor(file); };
    connect(&list_, &ExperimentList::objectWanted, findChild<TablePanel*>(), &TablePanel::seek);
    connect(&results_, &ExperimentResults::warned, banner_, &Banner::warn);
    // The instrument may have written more images, and a spreadsheet may have saved the sheet.
    connect(&browser_.model(), &FolderModel::modelReset, this, [this] {
        const auto& experiment = document_.graph().data.experiment;
        if (list_.images() && experiment && experiment->place == browser_.model().folder()) list_.relist();
    });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && !results_.isBusy()) list_.relist();
    });
}

void MainWindow::askForExperiment() {
    const auto& existing = document_.graph().data.experiment;
    Experiment experiment{browser_.model().folder(), browser_.model().filter()};
    if (document_.hasImage() && document_.scene().source.reader->header().series.offersChoice())
        experiment = {.place = document_.scene().request.name, .listing = {.allSeries = true}};
    auto* dialog = new ExperimentDialog(document_.toolkit(), existing.value_or(experiment), !existing, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { list_.begin(dialog->experiment()); });
    dialog->open();
}

void MainWindow::toggleLeftOut() {
    const std::optional<size_t> image = list_.current();
    if (!image) return;
    if (list_.reasonToLeaveOut(*image)) {
        list_.leaveOut(*image, std::nullopt);
        return;
    }
    const ImageId id = list_.images()->images[*image].id;
    bool agreed = false;
    const QString reason =
        QInputDialog::getItem(this, tr("Leave the Image Out"), tr("Why? The methods will say so."),
                              {tr("out of focus"), tr("debris or a bubble"), tr("too few cells")}, 0, true, &agreed);
    // The list may have changed behind the dialog.
    if (const auto now = list_.images() ? list_.images()->indexOf(id) : std::nullopt; agreed && now)
        list_.leaveOut(*now, reason.trimmed().isEmpty() ? "no reason given" : reason.trimmed().toStdString());
}

void MainWindow::toggleHeldLevels() {
    if (holdsLevels(document_.graph())) {
        document_.edit(tr("Release the levels"), releaseLevels);
        return;
    }
    Batch batch = list_.batch();
    batch.settings.graph.output = results_.chain()->measured;
    storage_.holdLevels(batch, scheduler_.choice().empty() ? "cpu" : scheduler_.choice());
}

void MainWindow::addPlotToFigure() {
    document_.editFigure(tr("Add to the figure"), [this](Figure& figure) {
        if (figure.panels.size() == limits::figurePanels)
            throw UsageError(TR("core", "A figure can have at most %1 panels."), limits::figurePanels);
        figure.panels.push_back({.chart = results_.summary()->chart});
    });
    status_->showMessage(tr("The figure has %n panel(s).", nullptr, int(document_.figure().panels.size())), 3000);
}

} // namespace reticle::ui
