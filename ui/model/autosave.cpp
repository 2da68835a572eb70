#include "ui/model/autosave.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include "core/base/error.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

constexpr std::chrono::seconds delay(2);

QDir folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

QDir assetsOfCopy(const QString& path) {
    return QString::fromStdString(assetsOf(path.toStdString()));
}

void removeCopy(const QString& path) {
    QFile::remove(path);
    assetsOfCopy(path).removeRecursively();
}

void writeCopy(Project project, const Catalog& catalog, const QString& path) {
    saveProject(project, catalog, path.toStdString(), Storing::Unsaved);
    QDir assets = assetsOfCopy(path);
    QStringList outdated = assets.entryList({"*.labels"}, QDir::Files);
    for (Graph* graph : project.graphs())
        for (const StoredLabels* labels : graph->data.storedLabels())
            outdated.removeAll(QString::fromStdString(labels->fileName()));
    for (const QString& name : outdated) assets.remove(name);
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
}

} // namespace

Autosave::Autosave(Document& document) : document_(document) {
    // It is not restarted, so that steady work is saved too.
    soon_.setSingleShot(true);
    soon_.setInterval(delay);
    connect(&soon_, &QTimer::timeout, this, &Autosave::save);
    const auto noteChange = [this] {
        if (!soon_.isActive() && (own_ || document_.modified())) soon_.start();
    };
    connect(&document, &Document::sceneChanged, this, noteChange);
    connect(&document.history(), &QUndoStack::indexChanged, this, noteChange);
    connect(&document.history(), &QUndoStack::cleanChanged, this, noteChange);
}

Autosave::~Autosave() {
    worker_.reset();
    if (own_ && !kept_ && std::uncaught_exceptions() == 0) removeCopy(own_->path);
}

QString Autosave::claimAbandoned() {
    for (const QFileInfo& file : folder().entryInfoList({"*.reticle"}, QDir::Files, QDir::Time))
        if (!claimed_) claimed_ = lock(file.filePath());
    return claimed_ ? claimed_->path : QString();
}

void Autosave::noteOpened(const QString& path) {
    if (!claimed_ || claimed_->path != path) return;
    if (own_) worker_->submit(1, [former = own_->path](Progress&) { removeCopy(former); });
    own_ = std::exchange(claimed_, std::nullopt);
}

void Autosave::discardClaimed() {
    removeCopy(std::exchange(claimed_, std::nullopt)->path);
}

std::optional<Autosave::Copy> Autosave::lock(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // However old it is, a lock holds while its program runs.
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::optional(Copy{path, std::move(lock)}) : std::nullopt;
}

void Autosave::keep() {
    soon_.stop();
    worker_.emplace();
    kept_ = document_.modified() && makeOwn();
    try {
        if (kept_) writeCopy(document_.project(), document_.toolkit().catalog, own_->path);
    } catch (const Error& error) {
        qWarning("%s", error.what());
    }
}

/// The copies name the user's files, which may name patients, so nobody else may look into their folder.
bool Autosave::makeOwn() {
    if (!own_ && folder().mkpath(".")) {
        QFile::setPermissions(folder().path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        own_ = lock(folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".reticle"));
    }
    return own_.has_value();
}

void Autosave::save() {
    const auto fail = [this](const QString& cause) {
        if (!std::exchange(hasFailed_, true))
            Q_EMIT failed(tr("Autosave does not work, so save the project yourself. %1").arg(cause));
    };
    if (!makeOwn()) {
        fail(tr("%1 cannot be written.").arg(folder().path()));
        return;
    }
    worker_->submit(
        0, [this, fail, path = own_->path, modified = document_.modified(), project = document_.project()](Progress&) {
            try {
                if (modified)
                    writeCopy(project, document_.toolkit().catalog, path);
                else
                    removeCopy(path);
            } catch (const std::exception& error) {
                QMetaObject::invokeMethod(this, [fail, cause = explain(error)] { fail(translated(cause)); });
            }
        });
}

} // namespace reticle::ui
