#pragma once

#include <QWidget>

#include "ui/model/storage.h"

namespace reticle::ui {

/// Asks the user for files, and hands them to the storage. It remembers recent images, projects and folders.
class FileDialogs : public QObject {
    Q_OBJECT

public:
    FileDialogs(Document& document, Storage& storage, QWidget& window);

    /// Those that ask return nothing if the user gives up.
    QString askForImage();
    QString askForFolder();
    QString askForRawData();
    void openGraph();
    void saveGraph();
    void openRegions();
    void saveRegions(const std::string& device);
    void saveClassifier(const Batch& images, const std::string& device);
    QString askForProject();
    /// Says whether the user went through with it. It asks for a name if there is none yet.
    bool saveProject(bool underNewName);
    void exportFigure(const std::string& device);
    enum class Saving { Result, AsDisplayed, Planes };
    void saveResult(const std::string& device, Saving saving);
    void saveTable(const std::string& device);
    void saveTable(const std::shared_ptr<const Table>& table, const QString& name);
    void exportView(const std::string& device);

    static QStringList recentFiles();

Q_SIGNALS:
    void recentFilesChanged();

private:
    void remember(const QString& path);
    /// Asks first, if it is the image that is open or stands for files that exist.
    bool mayWrite(const QString& path);
    QString askToOpen(const QString& title, const QStringList& filters);
    QString askToSave(const QString& title, const QString& name, const std::vector<FileKind>& kinds,
                      const std::string& ending);

    Document& document_;
    Storage& storage_;
    QWidget& window_;
};

} // namespace reticle::ui
