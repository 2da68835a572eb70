#pragma once

#include "ui/files/folder_model.h"
#include "ui/model/render_scheduler.h"
#include "ui/model/storage.h"

namespace reticle::ui {

/// Steps through the images in the open image's folder, and prefetches the neighbours.
class Browser : public QObject {
    Q_OBJECT

public:
    Browser(Document& document, RenderScheduler& scheduler, Storage& storage);
    ~Browser() override;

    FolderModel& model() { return model_; }
    /// The image that was last asked for, even if it did not open.
    const std::string& current() const { return current_; }
    /// The last request. Its series, raw layout and allowOutside also apply to the other files.
    const OpenRequest& asked() const { return asked_; }

    /// Lists the folder, and opens it if it is plainly one stack; otherwise its first image.
    void openFolder(const std::filesystem::path& folder, bool allowOutside = false);
    void open(const FolderEntry& entry, Storage::Occasion occasion);
    /// The next image, or with -1 the one before.
    void step(int direction);
    /// Also happens automatically when the open file changes.
    void reload();
    /// Opens each new image once it has stopped growing.
    void setFollowing(bool following);

    /// Whether the neighbours are still being opened.
    bool busy() const { return progress_ != nullptr; }

    /// What opens the image that a file is a part of, where that is more than the file.
    std::function<std::optional<OpenRequest>(const std::string& file)> imageOfFile = [](const std::string&) {
        return std::nullopt;
    };

Q_SIGNALS:
    void currentChanged();

private:
    const FolderEntry* neighbour(int direction) const;
    OpenRequest requestFor(const FolderEntry& entry) const;
    void noteOpened(const OpenRequest& request, Storage::Occasion occasion);
    void setCurrent(const std::string& path);
    void afterScan();
    void prefetch();

    Document& document_;
    RenderScheduler& scheduler_;
    Storage& storage_;
    FolderModel model_;
    std::string current_;
    OpenRequest asked_;
    bool wantsFirst_ = false, following_ = false;
    std::string currentStamp_, dueStamp_, newestOpened_;
    std::filesystem::file_time_type lastSaved_ = std::filesystem::file_time_type::min();
    /// By FolderEntry::stamp(). One that did not open has no reader.
    std::map<std::string, Source> prefetched_;
    std::string fetching_;
    std::shared_ptr<Progress> progress_;
    Worker worker_;
};

} // namespace reticle::ui
