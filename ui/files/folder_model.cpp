#include "ui/files/folder_model.h"

#include <QLocale>

#include "core/base/error.h"
#include "core/base/text.h"
#include "ui/text.h"

namespace reticle::ui {

using namespace std::chrono_literals;

FolderModel::FolderModel(const Formats& formats) : formats_(formats) {
    again_.setSingleShot(true);
    connect(&again_, &QTimer::timeout, this, &FolderModel::scan);
}

FolderModel::~FolderModel() {
    if (progress_) progress_->cancel();
}

void FolderModel::setFolder(const std::filesystem::path& folder) {
    if (std::exchange(folder_, folder) == folder) return;
    all_.reset();
    failure_.clear();
    refilter();
    scan();
}

void FolderModel::setFilter(const QString& filter) {
    filter_ = filter.trimmed().toStdString();
    refilter();
}

int FolderModel::rowOf(const std::string& path) const {
    const auto found = std::ranges::find(shown_, path, &FolderEntry::path);
    return found == shown_.end() ? -1 : int(found - shown_.begin());
}

int FolderModel::imageCount() const {
    return all_ ? int(std::ranges::count(*all_, FolderEntry::Kind::Image, &FolderEntry::kind)) : 0;
}

QVariant FolderModel::data(const QModelIndex& index, int role) const {
    const FolderEntry& entry = shown_[index.row()];
    if (role == Qt::ToolTipRole)
        return plainToolTip(entry.name() +
                            (entry.bytes > 0 ? '\n' + QLocale().formattedDataSize(entry.bytes) : QString()));
    return role == Qt::DisplayRole ? entry.name() : QVariant();
}

void FolderModel::scan() {
    again_.stop();
    if (progress_) progress_->cancel();
    progress_ = worker_.submit(0, [this, folder = folder_, before = all_](Progress& progress) {
        std::vector<FolderEntry> entries;
        std::optional<Message> failure;
        try {
            entries = scanFolder(folder, formats_, before ? *before : entries, progress);
        } catch (const Cancelled&) {
            return;
        } catch (const std::exception& error) {
            failure = explain(error);
        }
        const Entries found = before && *before == entries
                                  ? before
                                  : std::make_shared<const std::vector<FolderEntry>>(std::move(entries));
        // Looking takes at most a twentieth of the time.
        const auto pause =
            std::max(500ms, 20 * std::chrono::duration_cast<std::chrono::milliseconds>(progress.elapsed()));
        QMetaObject::invokeMethod(this, [=, this] {
            if (folder != folder_) return;
            failure_ = failure ? translated(*failure) : QString();
            if (std::exchange(all_, found) != found) refilter();
            again_.start(before ? pause : 500ms);
            Q_EMIT scanned();
        });
    });
}

void FolderModel::refilter() {
    beginResetModel();
    shown_.clear();
    if (all_)
        std::ranges::copy_if(*all_, std::back_inserter(shown_), [&](const FolderEntry& entry) {
            return entry.kind != FolderEntry::Kind::Other && passesNameFilter(entry.name().toStdString(), filter_);
        });
    endResetModel();
}

} // namespace reticle::ui
