#pragma once

#include <QAbstractListModel>
#include <QTimer>

#include "core/base/worker.h"
#include "ui/files/folder_scan.h"

namespace reticle::ui {

/// The images and folders in one folder whose names pass a filter. It polls on a thread of its own, since network
/// shares, where microscopes write, send no change notifications.
class FolderModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit FolderModel(const Formats& formats);
    ~FolderModel() override;

    const std::filesystem::path& folder() const { return folder_; }
    void setFolder(const std::filesystem::path& folder);
    /// Part of a name, or a pattern with * and ?.
    void setFilter(const QString& filter);
    const std::string& filter() const { return filter_; }

    const std::vector<FolderEntry>& entries() const { return shown_; }
    /// -1, if it is not listed.
    int rowOf(const std::string& path) const;
    /// With those that the filter hides.
    int imageCount() const;
    bool isScanned() const { return all_ != nullptr; }
    /// Why the folder cannot be listed.
    const QString& failure() const { return failure_; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(shown_.size()); }
    QVariant data(const QModelIndex& index, int role) const override;

Q_SIGNALS:
    /// Also when nothing has changed.
    void scanned();

private:
    using Entries = std::shared_ptr<const std::vector<FolderEntry>>;

    void scan();
    void refilter();

    const Formats& formats_;
    std::filesystem::path folder_;
    std::string filter_;
    QString failure_;
    Entries all_;
    std::vector<FolderEntry> shown_;
    QTimer again_;
    std::shared_ptr<Progress> progress_;
    Worker worker_;
};

} // namespace reticle::ui
