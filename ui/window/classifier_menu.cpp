#include <QMenu>

#include "core/batch/training.h"
#include "ui/model/classifier_edits.h"
#include "ui/window/commands.h"
#include "ui/window/main_window.h"

namespace reticle::ui {

void MainWindow::addClassifierCommands(QMenu& menu, QAction* editLabels) {
    const auto beginPainting = [=, this](const QString& advice) {
        labels_.change([](ToolSettings& settings) { settings = {.label = 1, .diameter = 5}; });
        editLabels->setChecked(false);
        editLabels->setChecked(true);
        banner_->advise(advice);
    };
    QAction* pixels = addCommand(menu, "classifyPixels", tr("Classify &Pixels"), {}, [=, this] {
        ClassifierEdits(document_).classifyPixels();
        beginPainting(
            tr("Paint a stroke on the background, press N for the next class, and paint on that. Then paint "
               "where the prediction is wrong."));
    });
    QAction* objects = addCommand(menu, "classifyObjects", tr("Classify &Objects"), {}, [=, this] {
        ClassifierEdits(document_).classifyObjects();
        beginPainting(
            tr("Click a few objects of one class, press N for the next class, and click some of that. The "
               "classes' names go into the table."));
    });
    QAction* doubt =
        addCommand(menu, "showDoubt", tr("Show the Do&ubt"), {}, [this] { ClassifierEdits(document_).toggleDoubt(); });
    doubt->setCheckable(true);
    QAction* train = addCommand(menu, "trainClassifier", tr("&Train on All Images…"), {}, [this] {
        const Graph& graph = document_.graph();
        dialogs_.saveClassifier(graph.data.experiment ? list_.batch() : paintedImages(graph), scheduler_.choice());
    });
    keepCurrent([=, this] {
        const ClassifierEdits edits(document_);
        pixels->setEnabled(document_.volume());
        objects->setEnabled(document_.volume() && !document_.tableNode().empty());
        doubt->setEnabled(edits.learner() && edits.learner()->values.contains("output"));
        doubt->setChecked(edits.showsDoubt());
        train->setEnabled(edits.learner() && !storage_.saving());
    });
}

} // namespace reticle::ui
