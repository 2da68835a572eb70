#include <QEventLoop>
#include <QFileInfo>
#include <QPushButton>

#include "ui/editors/code_dialog.h"
#include "ui/window/main_window.h"

namespace reticle::ui {

bool MainWindow::mayClose() {
    using Box = QMessageBox;
    if (!std::ranges::all_of(findChildren<CodeDialog*>(), &QWidget::close)) return false;
    if (storage_.batchProgress() &&
        ask(*this, tr("Batch Running"), tr("A batch is still running. Quit and stop it? What is finished is kept."),
            Box::Yes | Box::No, Box::No) != Box::Yes)
        return false;
    const QString question = tr("A file is still being saved. Quit and give it up?");
    return (!storage_.saving() || ask(*this, tr("Still Saving"), question, Box::Yes | Box::No, Box::No) == Box::Yes) &&
           mayLoseWork();
}

bool MainWindow::mayLoseWork() {
    using Box = QMessageBox;
    if (!isWindowModified()) return true;
    const auto answer = ask(*this, tr("Unsaved Work"), tr("There is unsaved work. Save it as a project first?"),
                            Box::Save | Box::Discard | Box::Cancel, Box::Save);
    if (answer != Box::Save) return answer == Box::Discard;
    if (dialogs_.saveProject(false)) waitForSaving();
    return !isWindowModified();
}

bool MainWindow::mayRunCodeOf(const Graph& graph) {
    QStringList code;
    for (const Node& node : graph.nodes)
        for (const Parameter& parameter : document_.toolkit().catalog[node.filter].parameters)
            if (parameter.kind == Kind::Code)
                code << QString::fromStdString(std::get<std::string>(node.values.at(parameter.key)));
    QMessageBox box(QMessageBox::NoIcon, tr("Run the Graph's Code?"),
                    tr("This graph carries program code. Run it only if you trust where it came from: it can do "
                       "whatever you can do on this computer."),
                    QMessageBox::NoButton, this);
    box.setDetailedText(code.join('\n'));
    const QPushButton* run = box.addButton(tr("Run the Code"), QMessageBox::AcceptRole);
    box.setDefaultButton(box.addButton(tr("Open without Running It"), QMessageBox::RejectRole));
    box.exec();
    return box.clickedButton() == run;
}

void MainWindow::waitForSaving() {
    QEventLoop loop;
    connect(&storage_, &Storage::saved, &loop, &QEventLoop::quit);
    connect(&storage_, &Storage::failed, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
}

bool MainWindow::offerRecovery() {
    const QString path = autosave_.claimAbandoned();
    if (path.isEmpty()) return false;
    const QString time = QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat);
    QMessageBox box(QMessageBox::NoIcon, tr("Recover Unsaved Work?"),
                    tr("Reticle has ended unexpectedly, with work from %1 that was not saved.").arg(time),
                    QMessageBox::Discard, this);
    QPushButton* recover = box.addButton(tr("Recover It"), QMessageBox::AcceptRole);
    box.addButton(tr("Later"), QMessageBox::RejectRole);
    box.setDefaultButton(recover);
    if (box.exec() == QMessageBox::Discard) autosave_.discardClaimed();
    if (box.clickedButton() == recover && mayLoseWork()) storage_.openProject(path, true);
    return true;
}

void MainWindow::mentionRecovery() {
    if (!autosave_.claimAbandoned().isEmpty())
        banner_->advise(
            tr("Reticle has ended unexpectedly before. The File menu can recover the work that was not saved."));
}

} // namespace reticle::ui
