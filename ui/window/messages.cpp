#include <QRegularExpression>

#include "core/experiment/pattern_proposal.h"
#include "ui/text.h"
#include "ui/window/main_window.h"

namespace reticle::ui {

void MainWindow::connectMessages() {
    connect(&document_, &Document::refused, this, [this](const QString& reason) {
        banner_->say(reason);
        // The next edit that succeeds settles it.
        connect(
            &document_.history(), &QUndoStack::indexChanged, this, [this, reason] { banner_->withdraw(reason); },
            Qt::SingleShotConnection);
    });
    connect(&scheduler_, &RenderScheduler::deviceFailed, banner_, &Banner::say);
    connect(&autosave_, &Autosave::failed, banner_, &Banner::warn);
    connect(&storage_, &Storage::projectOpened, &autosave_, &Autosave::noteOpened);
    connect(&storage_, &Storage::failed, banner_, &Banner::say);
    connect(&storage_, &Storage::warned, banner_, &Banner::warn);
    connect(status_, &StatusBar::wantsWarnings, this, [this] {
        banner_->warn(translated(document_.warnings()));
        storage_.offerStatedScale();
    });
    connect(&storage_, &Storage::saved, this, [this](const QString& path) {
        banner_->clear();
        status_->showMessage(tr("Saved %1").arg(path), 4000);
    });
    // What was said before this image is out of date, unless the device said it while starting.
    const auto isOutdated = std::make_shared<bool>(false);
    connect(&storage_, &Storage::failed, this, [isOutdated] { *isOutdated = true; });
    connect(&document_, &Document::sourceChanged, this, [this, isOutdated] {
        if (std::exchange(*isOutdated, true)) banner_->clear();
        if (awaitedRecipe_) finish(*std::exchange(awaitedRecipe_, nullptr));
    });
}

void MainWindow::connectOffers() {
    connect(&storage_, &Storage::offered, banner_, &Banner::offer);
    connect(&storage_, &Storage::opened, this, &MainWindow::offerLayers);
    connect(&storage_, &Storage::foundNoStack, this, [this](const std::optional<OpenRequest>& stack) {
        // The folder's first image opens next, which clears the banner.
        const auto offer = [this, stack](const OpenRequest&, Storage::Occasion occasion) {
            if (occasion == Storage::Occasion::Step) offerWholeFolder(stack);
        };
        connect(&storage_, &Storage::opened, this, offer, Qt::SingleShotConnection);
    });
}

void MainWindow::offerWholeFolder(const std::optional<OpenRequest>& stack) {
    std::vector<std::string> names;
    for (const FolderEntry& entry : browser_.model().entries())
        if (entry.kind == FolderEntry::Kind::Image && names.size() < 1000) names.push_back(entry.name().toStdString());
    const QString pattern = QString::fromStdString(proposePattern(names));
    if (!document_.graph().data.experiment && pattern.contains(QRegularExpression("[{](c|well|row)[}]")))
        banner_->offer({tr("The names in this folder tell of channels or wells."), tr("Make an Experiment…"),
                        [this] { askForExperiment(); }});
    else if (stack)
        banner_->offer({tr("The files in this folder are numbered, but do not say that they are planes of one image."),
                        tr("Open as a Stack"), [this, request = *stack]() mutable {
                            request.nameFilter = browser_.model().filter();
                            storage_.openImage(request);
                        }});
}

} // namespace reticle::ui
