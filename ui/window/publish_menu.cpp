#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>
#include <QToolBar>

#include "core/base/error.h"
#include "core/experiment/plot_choices.h"
#include "core/project/methods.h"
#include "ui/figure/figure_dialog.h"
#include "ui/text.h"
#include "ui/window/main_window.h"

namespace reticle::ui {
namespace {

Dataset dataOfOpenImage(const Document& document) {
    Dataset own = document.graph().data;
    own.changeIds(
        [&](const ImageId& id) { return id == document.scene().source.id ? std::optional(id) : std::nullopt; });
    return {.overrides = document.overrides(),
            .regions = document.regions(),
            .paintings = own.paintings,
            .linkEdits = own.linkEdits};
}

QString methodsInView(const Document& document, const ExperimentResults& results) {
    // If the shown labels lead to a table, that table counts as the output.
    Graph graph = document.graph();
    const Plan& plan = document.plan();
    if (const std::string table = document.tableNode();
        !table.empty() && plan.leadingTo(plan.indexOf(table))[plan.indexOf(graph.output)])
        graph.output = table;
    if (graph.data.experiment && results.chain())
        graph.output = experimentNode(graph, document.toolkit().catalog);
    else
        graph.data = dataOfOpenImage(document);
    const Display display = document.hasImage() ? document.stack().bottom().display
                                                : graph.displayOf(graph.output, document.toolkit().catalog);
    return QString::fromStdString(methodsOf(graph, document.toolkit().catalog, display) +
                                  (results.isComplete() ? testsInWords(*results.summary()) : ""));
}

} // namespace

void MainWindow::makeFigureMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Publish"));
    auto* figure = new FigureDialog(document_, scheduler_, this);
    connect(figure, &FigureDialog::wantsFile, this, [this, figure] { figure->relink(dialogs_.askForImage()); });
    connect(figure, &FigureDialog::wantsExport, this, [this] {
        if (storage_.saving())
            banner_->warn(tr("A file is still being saved. Export the figure when that is done."));
        else
            dialogs_.exportFigure(scheduler_.choice().empty() ? "cpu" : scheduler_.choice());
    });
    QAction* present =
        addCommand(menu, "figure", tr("&Figure…"), Qt::CTRL | Qt::SHIFT | Qt::Key_G, [figure] { figure->present(); });
    QAction* add =
        addCommand(menu, "addToFigure", tr("&Add the View to the Figure"), Qt::CTRL | Qt::Key_G, [this, figure] {
            figure->addView();
            status_->showMessage(tr("The figure has %n panel(s).", nullptr, int(document_.figure().panels.size())),
                                 3000);
        });
    addCommand(menu, "copyMethods", tr("Copy &Methods"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, [this] {
        try {
            const QString text = methodsInView(document_, results_);
            QGuiApplication::clipboard()->setText(text);
            status_->showMessage(tr("Copied: %1").arg(text), 5000);
        } catch (const UsageError& error) {
            banner_->say(translated(error.message()));
        }
    });
    tools_->insertAction(findChild<QAction*>("export"), asTool(present, "figure", tr("Figure")));
    keepCurrent([=, this] { add->setEnabled(document_.shownImage() != nullptr); });
}

} // namespace reticle::ui
