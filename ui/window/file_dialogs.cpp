#include "ui/window/file_dialogs.h"

#include <QFileDialog>
#include <QSettings>

#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

constexpr auto recentKey = "files/recent", folderKey = "files/folder";
constexpr int mostRecent = 10;

const FileKind graphKind{TR("ui", "Reticle graph"), {".json"}};

QString filterFor(const QString& label, const std::vector<FileKind>& kinds) {
    QStringList patterns;
    for (const FileKind& kind : kinds)
        for (const std::string& ending : kind.endings) patterns << '*' + QString::fromStdString(ending);
    return QString("%1 (%2)").arg(label, patterns.join(' '));
}

QStringList filtersFor(const std::vector<FileKind>& kinds) {
    QStringList filters;
    for (const FileKind& kind : kinds) filters << filterFor(translated(kind.label), {kind});
    return filters;
}

QString chosenIn(QFileDialog& dialog) {
    dialog.resize(860, 540);
    if (dialog.exec() != QDialog::Accepted) return {};
    const QString path = dialog.selectedFiles().value(0);
    QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
    return path;
}

} // namespace

FileDialogs::FileDialogs(Document& document, Storage& storage, QWidget& window)
    : document_(document), storage_(storage), window_(window) {
    connect(&storage, &Storage::opened, this, [this](const OpenRequest& request, Storage::Occasion occasion) {
        if (occasion == Storage::Occasion::Step ||
            std::ranges::count(document_.toolkit().formats.samples, request.name, &Sample::name) > 0)
            return;
        const QFileInfo file(QString::fromStdString(request.name));
        QStringList recent = recentImages();
        recent.removeAll(file.absoluteFilePath());
        recent.prepend(file.absoluteFilePath());
        QSettings().setValue(recentKey, recent.mid(0, mostRecent));
        QSettings().setValue(folderKey, file.absolutePath());
        Q_EMIT recentImagesChanged();
    });
}

QString FileDialogs::askForImage() {
    const auto& kinds = document_.toolkit().formats.readable;
    return askToOpen(tr("Open an Image"), QStringList{filterFor(tr("Images"), kinds)} + filtersFor(kinds));
}

QString FileDialogs::askForFolder() {
    QFileDialog dialog(&window_, tr("Open a Folder"), QSettings().value(folderKey).toString());
    dialog.setFileMode(QFileDialog::Directory);
    return chosenIn(dialog);
}

QString FileDialogs::askForRawData() {
    return askToOpen(tr("Open Raw Data"), {});
}

void FileDialogs::openGraph() {
    const QString path =
        askToOpen(tr("Open a Graph"),
                  {filterFor(tr("Graphs, and results that carry one"), {graphKind, {{}, {".tif", ".tiff"}}})});
    if (!path.isEmpty()) storage_.openGraph(path);
}

bool FileDialogs::saveGraph() {
    const QString path = askToSave(tr("Save the Graph"), tr("graph"), {graphKind}, ".json");
    if (!path.isEmpty()) storage_.saveGraph(path);
    return !path.isEmpty();
}

void FileDialogs::saveResult(const std::string& device, Saving saving) {
    // Another image may finish opening behind the dialog.
    const Scene scene = document_.scene();
    const ImageInfo image = *document_.shownImage();
    const bool asDisplayed = saving == Saving::AsDisplayed;
    const bool picture = asDisplayed || (image.content == Content::Picture && image.size.z * image.size.t == 1);
    // Never the source's own name, which one careless click would replace.
    std::string name =
        baseName(document_.scene().source.name) + '_' + (document_.shown() == sourceName ? "copy" : document_.shown());
    if (saving == Saving::Planes)
        name += std::string(image.size.t > 1 ? "_t{t}" : "") + (image.size.z > 1 ? "_z{z}" : "");
    const QString path =
        askToSave(asDisplayed ? tr("Save as Displayed") : tr("Save the Result"), QString::fromStdString(name),
                  document_.toolkit().formats.writable, picture ? ".png" : ".tif");
    if (path.isEmpty()) return;
    if (!storage_.isOpen(path) ||
        ask(window_, tr("Replace the Original?"),
            tr("This is the image that is open. Its original pixels would be lost for good. Replace it?"),
            QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes)
        storage_.saveResult(scene, path, device, asDisplayed);
}

QStringList FileDialogs::recentImages() {
    return QSettings().value(recentKey).toStringList();
}

QString FileDialogs::askToOpen(const QString& title, const QStringList& filters) {
    QFileDialog dialog(&window_, title, QSettings().value(folderKey).toString());
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setNameFilters(filters + QStringList{tr("All files (*)")});
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    return chosenIn(dialog);
}

QString FileDialogs::askToSave(const QString& title, const QString& name, const std::vector<FileKind>& kinds,
                               const std::string& ending) {
    QFileDialog dialog(&window_, title, QSettings().value(folderKey).toString());
    const QStringList filters = filtersFor(kinds);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    for (size_t i = 0; i < kinds.size(); ++i)
        if (kinds[i].endings.front() == ending) dialog.selectNameFilter(filters[Index(i)]);
    dialog.setDefaultSuffix(QString::fromStdString(ending));
    dialog.selectFile(QString(name).replace('/', '_') + QString::fromStdString(ending));
    connect(&dialog, &QFileDialog::filterSelected, this, [&](const QString& filter) {
        if (const auto index = filters.indexOf(filter); index >= 0)
            dialog.setDefaultSuffix(QString::fromStdString(kinds[index].endings.front()));
    });
    return chosenIn(dialog);
}

} // namespace reticle::ui
