#include <QMenuBar>
#include <QToolBar>

#include "ui/batch/batch_dialog.h"
#include "ui/files/stitch_dialog.h"
#include "ui/style/theme.h"
#include "ui/text.h"
#include "ui/window/main_window.h"

namespace reticle::ui {

void MainWindow::makeFileMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&File"));
    addCommand(menu, "new", tr("New"), QKeySequence::New, [this] {
        if (mayLoseWork()) storage_.newProject();
    });
    addOpening(menu);
    menu.addSeparator();
    addSaving(menu);
    menu.addSeparator();
    addProjects(menu);
    menu.addSeparator();
    QAction* closeImage =
        addCommand(menu, "close", tr("Close the Image"), Qt::CTRL | Qt::Key_W, [this] { storage_.closeImage(); });
    keepCurrent([=, this] { closeImage->setEnabled(document_.hasImage()); });
    addCommand(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void MainWindow::addProjects(QMenu& menu) {
    addCommand(menu, "openProject", tr("Open Pro&ject…"), Qt::CTRL | Qt::SHIFT | Qt::Key_J,
               [this] { openNamed(dialogs_.askForProject()); });
    addCommand(menu, "saveProject", tr("Sa&ve Project"), Qt::CTRL | Qt::Key_J, [this] { dialogs_.saveProject(false); });
    addCommand(menu, "saveProjectAs", tr("Save Project As…"), {}, [this] { dialogs_.saveProject(true); });
    addCommand(menu, "recover", tr("Recover &Unsaved Work…"), {}, [this] {
        if (!offerRecovery()) banner_->advise(tr("There is no work to recover."));
    });
    addCommand(menu, "openGraph", tr("Open &Graph…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this] {
        if (mayLoseWork()) dialogs_.openGraph();
    });
    addCommand(menu, "saveGraph", tr("Save Gr&aph…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
               [this] { dialogs_.saveGraph(); });
}

void MainWindow::addOpening(QMenu& menu) {
    QAction* open =
        addCommand(menu, "open", tr("&Open Image…"), QKeySequence::Open, [this] { openNamed(dialogs_.askForImage()); });
    addCommand(menu, "openFolder", tr("Open &Folder…"), Qt::CTRL | Qt::Key_K,
               [this] { openNamed(dialogs_.askForFolder()); });
    addCommand(menu, "openRaw", tr("Open Ra&w Data…"), {}, [this] { askForLayout(dialogs_.askForRawData()); });
    addCommand(menu, "stitch", tr("Stitch Tiles…"), {}, [this] { askForTiles(); });
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    const auto listRecent = [this, recent] {
        recent->clear();
        for (const QString& path : FileDialogs::recentFiles())
            recent->addAction(plainMenuText(fontMetrics().elidedText(path, Qt::ElideMiddle, 520)), this,
                              [this, path] { openNamed(path); });
        recent->setEnabled(!recent->isEmpty());
    };
    connect(&dialogs_, &FileDialogs::recentFilesChanged, this, listRecent);
    listRecent();
    QMenu* samples = menu.addMenu(tr("Open Sa&mple"));
    for (const Sample& sample : document_.toolkit().formats.samples)
        samples->addAction(translated(sample.label), this, [this, &sample] { storage_.openImage({sample.name}); });

    menu.addSeparator();
    const auto step = [this](int direction) { list_.current() ? list_.step(direction) : browser_.step(direction); };
    addCommand(menu, "previous", tr("&Previous Image"), Qt::Key_PageUp, [step] { step(-1); });
    addCommand(menu, "next", tr("&Next Image"), Qt::Key_PageDown, [step] { step(1); });
    addCommand(menu, "reload", tr("R&eload"), Qt::CTRL | Qt::Key_R, [this] { browser_.reload(); });
    QAction* series = addCommand(menu, "chooseSeries", tr("&Choose a Series…"), {}, [this] { askForSeries(); });

    tools_->addAction(asTool(open, "open", tr("Open")));
    keepCurrent([=, this] {
        series->setEnabled(document_.hasImage() && document_.scene().source.reader->header().series.offersChoice());
    });
}

void MainWindow::askForTiles() {
    QStringList files;
    const Header* header = document_.hasImage() ? &document_.scene().source.reader->header() : nullptr;
    if (header && (header->tileScan || header->series.offersChoice()))
        files << QString::fromStdString(document_.scene().source.name);
    else
        for (const FolderEntry& entry : browser_.model().entries())
            if (entry.kind == FolderEntry::Kind::Image) files << QString::fromStdString(entry.path);
    (new StitchDialog(files, header && header->tileScan ? document_.scene().source.id.series : "", storage_, this))
        ->open();
}

void MainWindow::addSaving(QMenu& menu) {
    using enum FileDialogs::Saving;
    QAction* save = addCommand(menu, "saveResult", tr("&Save Result…"), QKeySequence::Save,
                               [this] { dialogs_.saveResult(scheduler_.choice(), Result); });
    QAction* savePlanes = addCommand(menu, "savePlanes", tr("Save as Numbered P&lanes…"), {},
                                     [this] { dialogs_.saveResult(scheduler_.choice(), Planes); });
    QAction* saveView = addCommand(menu, "saveDisplayed", tr("Save as &Displayed…"), Qt::CTRL | Qt::Key_E,
                                   [this] { dialogs_.saveResult(scheduler_.choice(), AsDisplayed); });
    QAction* table = addCommand(menu, "saveTable", tr("Save &Table…"), Qt::CTRL | Qt::Key_T,
                                [this] { dialogs_.saveTable(scheduler_.choice()); });
    table->setIcon(icon("save"));
    table->setIconText(tr("Save as CSV"));
    table->setIconVisibleInMenu(false);
    QAction* film = addCommand(menu, "export", tr("E&xport a Picture or a Movie…"), Qt::CTRL | Qt::Key_M,
                               [this] { dialogs_.exportView(scheduler_.choice()); });
    QAction* compress = addCommand(menu, "compressTiff", tr("Compress All TIFF Files"), {},
                                   [] { Storage::setCompresses(!Storage::compresses()); });
    compress->setCheckable(true);
    compress->setChecked(Storage::compresses().has_value());
    auto* batches = new BatchDialog(document_, scheduler_, storage_, browser_, list_, results_, this);
    connect(batches, &BatchDialog::ended, this,
            [this](const QString& summary) { banner_->advise(tr("Batch: %1").arg(summary)); });
    QAction* batch = addCommand(menu, "batch", tr("Run on Man&y Files…"), Qt::CTRL | Qt::SHIFT | Qt::Key_B,
                                [batches] { batches->present(); });

    tools_->addAction(asTool(save, "save", tr("Save result")));
    tools_->addAction(asTool(film, "movie"));
    tools_->addAction(asTool(batch, "batch", tr("Batch")));
    const auto update = [=, this] {
        for (QAction* action : {save, saveView, film})
            action->setEnabled(document_.shownImage() && !storage_.saving() && !scheduler_.device().id.empty());
        table->setEnabled(!document_.tableNode().empty() && !storage_.saving() && !scheduler_.device().id.empty());
        savePlanes->setEnabled(save->isEnabled() &&
                               document_.shownImage()->size.z * document_.shownImage()->size.t > 1);
    };
    keepCurrent(update);
    connect(&scheduler_, &RenderScheduler::deviceChanged, this, update);
}

} // namespace reticle::ui
