#pragma once

#include <QCache>
#include <QDir>
#include <QImage>
#include <QObject>
#include <deque>

#include "core/base/worker.h"
#include "core/graph/toolkit.h"
#include "ui/files/folder_scan.h"

namespace reticle::ui {

/// Small pictures of files. They are made one by one on a thread of their own, and kept in memory and on the disk.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    explicit Thumbnails(const Toolkit& toolkit);
    ~Thumbnails() override;

    /// Nothing until it has been made, which this asks for; then a null image, if there can be none.
    const QImage* of(const FolderEntry& entry);
    /// Drops the pending requests, for when other files have come into view.
    void forgetWishes() { wished_.clear(); }
    bool busy() const { return progress_ != nullptr; }

Q_SIGNALS:
    void made(const std::string& path);

private:
    void makeNext();
    QImage loadOrMake(const FolderEntry& entry, Progress& progress);
    void pruneStore() const;

    const Toolkit& toolkit_;
    const QDir store_;
    QCache<QString, QImage> memory_;
    std::deque<FolderEntry> wished_;
    std::shared_ptr<Progress> progress_;
    // Only the worker touches these two.
    std::unique_ptr<Device> device_;
    int stored_ = 0;
    Worker worker_;
};

} // namespace reticle::ui
