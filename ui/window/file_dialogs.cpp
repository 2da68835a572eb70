#include "ui/window/file_dialogs.h"

#include <QFileDialog>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

#include "core/base/error.h"
#include "core/export/mesh_export.h"
#include "core/graph/other_files.h"
#include "core/image/classifier.h"
#include "ui/paint/figure_file.h"
#include "ui/style/widgets.h"
#include "ui/text.h"
#include "ui/window/export_dialog.h"

namespace reticle::ui {
namespace {

constexpr auto recentKey = "files/recent", folderKey = "files/folder";
constexpr int mostRecent = 10;

const FileKind graphKind{TR("ui", "Reticle graph"), {".json"}}, tableKind{TR("ui", "Comma-separated values"), {".csv"}},
    projectKind{TR("ui", "Reticle project"), {std::string(Project::ending)}};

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
        if (occasion != Storage::Occasion::Step &&
            std::ranges::count(document_.toolkit().formats.samples, request.name, &Sample::name) == 0)
            remember(QString::fromStdString(request.name));
    });
    for (const auto done : {&Storage::projectOpened, &Storage::saved})
        connect(&storage, done, this, [this](const QString& path) {
            if (path == storage_.projectPath()) remember(path);
        });
}

void FileDialogs::remember(const QString& path) {
    const QFileInfo file(path);
    QStringList recent = recentFiles();
    recent.removeAll(file.absoluteFilePath());
    recent.prepend(file.absoluteFilePath());
    QSettings().setValue(recentKey, recent.mid(0, mostRecent));
    QSettings().setValue(folderKey, file.absolutePath());
    Q_EMIT recentFilesChanged();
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
    const QString path = askToOpen(tr("Open a Graph"), {filterFor(tr("Graphs, and results that carry one"),
                                                                  {graphKind, projectKind, {{}, {".tif", ".tiff"}}})});
    if (!path.isEmpty()) storage_.openGraph(path);
}

void FileDialogs::saveGraph() {
    const QString path = askToSave(tr("Save the Graph"), tr("graph"), {graphKind}, ".json");
    if (!path.isEmpty()) storage_.saveGraph(path);
}

void FileDialogs::openRegions() {
    const FileKind kind{TR("ui", "Regions of ImageJ and QuPath"),
                        {".roi", ".zip", ".geojson", ".json", ".tif", ".tiff"}};
    if (const QString path = askToOpen(tr("Import Regions"), filtersFor({kind})); !path.isEmpty())
        storage_.openRegions(path);
}

void FileDialogs::saveRegions(const std::string& device) {
    std::vector<FileKind> kinds = document_.toolkit().formats.outlines;
    kinds.push_back({TR("ui", "The image with ImageJ's overlay"), {".tif"}});
    const ImageId id = document_.scene().source.id;
    const QString path =
        askToSave(tr("Export Regions"), QString::fromStdString(baseName(document_.scene().source.name) + "_regions"),
                  kinds, ".zip");
    // Another image may have finished opening behind the dialog.
    if (mayWrite(path) && document_.hasImage() && document_.scene().source.id == id) storage_.saveRegions(path, device);
}

void FileDialogs::saveClassifier(const Batch& images, const std::string& device) {
    const std::string ending(classifierEnding);
    const QString path =
        askToSave(tr("Store the Classifier"), QString::fromStdString(baseName(document_.scene().source.name)),
                  {{TR("ui", "Classifier"), {ending}}}, ending);
    if (mayWrite(path)) storage_.trainClassifier(images, path, device);
}

QString FileDialogs::askForProject() {
    return askToOpen(tr("Open a Project"), filtersFor({projectKind}));
}

bool FileDialogs::saveProject(bool underNewName) {
    QString path = storage_.projectPath();
    const std::string ending(Project::ending);
    if (!underNewName && storage_.projectChangedOnDisk()) {
        QMessageBox box(
            QMessageBox::NoIcon, tr("The Project Has Changed"),
            tr("Another window or program has saved this project since. Replacing it would lose that work."),
            QMessageBox::Cancel, &window_);
        const QPushButton* replace = box.addButton(tr("Replace It"), QMessageBox::DestructiveRole);
        QPushButton* saveAs = box.addButton(tr("Save under Another Name…"), QMessageBox::AcceptRole);
        box.setDefaultButton(saveAs);
        box.exec();
        underNewName = box.clickedButton() == saveAs;
        if (!underNewName && box.clickedButton() != replace) return false;
    }
    if (underNewName || path.isEmpty()) {
        const QString name =
            document_.hasImage() ? QString::fromStdString(baseName(document_.scene().source.name)) : tr("project");
        path = askToSave(tr("Save the Project"), name, {projectKind}, ending);
    }
    if (path.isEmpty()) return false;
    // A name such as `day 1.5` has an ending already, for all that the dialog knows. Only its own makes it open again.
    if (!namesProject(path.toStdString())) {
        path += QString::fromStdString(ending);
        if (QFileInfo::exists(path) &&
            ask(window_, tr("Replace the File?"), tr("%1 exists already. Replace it?").arg(path),
                QMessageBox::Yes | QMessageBox::No, QMessageBox::No) != QMessageBox::Yes)
            return false;
    }
    storage_.saveProject(path);
    return true;
}

void FileDialogs::exportFigure(const std::string& device) {
    const QString path = askToSave(tr("Export the Figure"), tr("figure"), figureKinds(), ".pdf");
    if (mayWrite(path)) storage_.saveFigure(path, device);
}

void FileDialogs::saveResult(const std::string& device, Saving saving) {
    // Another image may finish opening behind the dialog.
    const bool asDisplayed = saving == Saving::AsDisplayed;
    const Scene scene = asDisplayed ? document_.sceneInFocus() : document_.scene();
    const ImageInfo image = *document_.shownImage();
    const bool picture = asDisplayed || (image.content == Content::Picture && image.size.z * image.size.t == 1);
    // Never the source's own name, which one careless click would replace.
    std::string name =
        baseName(document_.scene().source.name) + '_' + (document_.shown() == sourceName ? "copy" : document_.shown());
    if (saving == Saving::Planes)
        name += std::string(image.size.t > 1 ? "_t{t}" : "") + (image.size.z > 1 ? "_z{z}" : "");
    const QString path =
        askToSave(asDisplayed ? tr("Save as Displayed") : tr("Save the Result"), QString::fromStdString(name),
                  resultKinds(document_.toolkit().formats), picture ? ".png" : ".tif");
    if (mayWrite(path)) storage_.saveResult(scene, path, device, asDisplayed);
}

void FileDialogs::saveTable(const std::string& device) {
    const Scene scene = document_.scene();
    const std::string node = document_.tableNode();
    const QString path = askToSave(
        tr("Save the Table"), QString::fromStdString(baseName(scene.source.name) + '_' + node), {tableKind}, ".csv");
    if (mayWrite(path)) storage_.saveTable(scene, node, path, device);
}

void FileDialogs::saveTable(const std::shared_ptr<const Table>& table, const QString& name) {
    const QString path = askToSave(tr("Save the Table"), name, {tableKind}, ".csv");
    if (mayWrite(path)) storage_.saveTable(table, path);
}

void FileDialogs::exportView(const std::string& device) {
    ExportDialog dialog(document_, &window_);
    if (dialog.exec() != QDialog::Accepted) return;
    const Scene scene = dialog.scene();
    const Movie movie = dialog.movie();
    const bool still = movie.kind == Movie::Kind::Still, numbered = !still && dialog.wantsNumberedPictures();
    const std::string name = baseName(scene.source.name) + '_' + Movie::kindNames[size_t(movie.kind)];
    const std::vector<std::string> endings =
        still || numbered ? std::vector<std::string>{".png", ".jpg", ".tif"} : std::vector<std::string>{".mp4"};
    std::vector<FileKind> kinds = document_.toolkit().formats.writable;
    std::erase_if(kinds, [&](const FileKind& kind) { return std::ranges::count(endings, kind.endings.front()) == 0; });
    QString path =
        askToSave(tr("Export"), QString::fromStdString(name + (numbered ? "_{t}" : "")), kinds, endings.front());
    if (numbered && !path.isEmpty() && !namesPlanes(path.toStdString()))
        path.insert(path.size() - QFileInfo(path).suffix().size() - 1, "_{t}");
    if (mayWrite(path)) storage_.saveMovie(scene, movie, path, device);
}

bool FileDialogs::mayWrite(const QString& path) {
    const auto agrees = [this](const QString& title, const QString& question) {
        return ask(window_, title, question, QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
    };
    try {
        if (document_.hasImage()) requireNothingLost(document_.scene().source, path.toStdString());
    } catch (const OutputError&) {
        // There is nothing to agree to: the save is refused, and says why.
        return true;
    }
    if (storage_.isInUse(path))
        return agrees(tr("Replace the Original?"),
                      tr("This image is open. Its original pixels would be lost for good. Replace it?"));
    // The dialog has asked about one file, but cannot have asked about numbered ones.
    if (!namesPlanes(path.toStdString())) return !path.isEmpty();
    const QFileInfo pattern(path);
    const QString name =
        QRegularExpression::escape(pattern.fileName()).replace(QRegularExpression(R"(\\\{[zct]\\\})"), "[0-9]+");
    const QStringList taken = pattern.dir()
                                  .entryList(QDir::AllEntries | QDir::Hidden)
                                  .filter(QRegularExpression(QRegularExpression::anchoredPattern(name)));
    return taken.empty() ||
           agrees(tr("Replace the Files?"), tr("Files such as %1 exist already. Replace them?").arg(taken.front()));
}

QStringList FileDialogs::recentFiles() {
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
