#include <QMenuBar>

#include "core/graph/recipes.h"
#include "ui/figure/figure_dialog.h"
#include "ui/text.h"
#include "ui/window/main_window.h"

namespace reticle::ui {

void MainWindow::makeRecipeMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Recipes"));
    for (const Job& job : jobs()) {
        menu.addSeparator();
        for (const Recipe& recipe : job.recipes)
            addCommand(menu, recipe.name, translated(recipe.title), {}, [this, &recipe] { follow(recipe); });
    }
}

void MainWindow::follow(const Recipe& recipe) {
    using enum Recipe::Kind;
    if (recipe.kind == OnImage || recipe.kind == OnExperiment) {
        if (!document_.graph().nodes.empty() && !mayLoseWork()) return;
        takeGraphOf(recipe);
    }
    if (document_.hasImage()) {
        finish(recipe);
        return;
    }
    banner_->advise(translated(recipe.advice));
    awaitedRecipe_ = &recipe;
    if (recipe.kind == OnExperiment)
        list_.begin(*document_.graph().data.experiment);
    else
        open({recipe.sample, recipe.kind == Stitches ? "0" : ""});
}

void MainWindow::takeGraphOf(const Recipe& recipe) {
    const bool wasBare = document_.graph().data == Dataset();
    document_.edit(translated(recipe.title), [&](Graph& graph) {
        // Overrides and ROIs belong to the image, and measured sizes depend on them.
        graph.data = std::exchange(graph, recipeNamed(recipe.name, document_.toolkit().catalog)).data;
        if (!document_.hasImage() && recipe.kind == Recipe::Kind::OnExperiment)
            graph.data.experiment = {recipe.sample, {}, {.allSeries = true}};
    });
    if (wasBare && document_.figure().panels.empty() && storage_.projectPath().isEmpty())
        document_.history().setClean();
    if (const auto spared = storage_.spareResult()) banner_->warn(translated(*spared));
}

void MainWindow::finish(const Recipe& recipe) {
    banner_->advise(translated(recipe.advice));
    // Later, when the canvas has fitted an image that has just opened.
    QTimer::singleShot(0, this, [this, kind = recipe.kind] {
        if (kind == Recipe::Kind::Stitches) askForTiles();
        if (kind != Recipe::Kind::MakesFigure) return;
        findChild<FigureDialog*>()->addChannels();
        findChild<FigureDialog*>()->present();
    });
}

} // namespace reticle::ui
