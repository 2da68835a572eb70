#include "ui/files/browser.h"

#include <QApplication>
#include <QRegularExpression>

#include "core/base/text.h"

namespace reticle::ui {
namespace {

namespace fs = std::filesystem;
using Occasion = Storage::Occasion;

fs::path tidied(const fs::path& path) {
    const fs::path whole = absolute(path).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

bool isImage(const FolderEntry& entry) {
    return entry.kind == FolderEntry::Kind::Image;
}

/// As in `head_256x256x113.raw`.
QString sizeNamedBy(const fs::path& file) {
    return QRegularExpression("[0-9]+x[0-9]+(x[0-9]+)?").match(QString::fromStdString(file.filename())).captured();
}

} // namespace

Browser::Browser(Document& document, RenderScheduler& scheduler, Storage& storage)
    : document_(document), scheduler_(scheduler), storage_(storage), model_(document.toolkit().formats) {
    connect(&storage, &Storage::opened, this, &Browser::noteOpened);
    connect(&storage, &Storage::foundNoStack, this, [this] {
        wantsFirst_ = true;
        afterScan();
    });
    connect(&document, &Document::sourceChanged, this, [this] {
        if (document_.hasImage()) return;
        asked_ = {};
        setCurrent({});
    });
    // Notes the time, so that following the folder does not take a saved result for a new acquisition.
    connect(&storage, &Storage::saved, this, [this] { lastSaved_ = fs::file_time_type::clock::now(); });
    connect(&model_, &FolderModel::scanned, this, &Browser::afterScan);
    connect(&model_, &FolderModel::modelReset, this, &Browser::prefetch);
}

Browser::~Browser() {
    if (progress_) progress_->cancel();
}

void Browser::openFolder(const fs::path& folder, bool allowOutside) {
    model_.setFolder(tidied(folder));
    setCurrent({});
    storage_.openImage({.name = model_.folder(), .allowOutside = allowOutside}, Occasion::Folder);
}

void Browser::open(const FolderEntry& entry, Occasion occasion) {
    const OpenRequest request = occasion == Occasion::Step ? requestFor(entry) : OpenRequest{entry.path};
    const auto ready = prefetched_.find(entry.stamp());
    const Source source = occasion == Occasion::Step && ready != prefetched_.end() ? ready->second : Source{};
    setCurrent(entry.path);
    currentStamp_ = entry.stamp();
    if (const auto whole = imageOfFile(entry.path))
        storage_.openImage(*whole, Occasion::Step);
    else if (source.reader)
        storage_.adopt(request, source, occasion);
    else
        storage_.openImage(request, occasion);
}

void Browser::step(int direction) {
    const Scene& scene = document_.scene();
    const ImageInfo* image = document_.shownImage();
    // The files of an open stack are its planes.
    if (image && current_.empty() && tidied(scene.source.name) == model_.folder())
        document_.setPlane(std::clamp<Index>(scene.z + direction, 0, image->size.z - 1), scene.t);
    else if (const FolderEntry* entry = neighbour(direction))
        open(*entry, Occasion::Step);
}

void Browser::reload() {
    if (!document_.hasImage()) return;
    OpenRequest request = requestFor({document_.scene().source.name});
    request.nameFilter = document_.scene().request.nameFilter;
    const OpenRequest& before = document_.scene().request;
    storage_.openImage(before.attributes.empty() ? request : before, Occasion::Step);
}

void Browser::setFollowing(bool following) {
    following_ = following;
    newestOpened_.clear();
    afterScan();
}

const FolderEntry* Browser::neighbour(int direction) const {
    const std::vector<FolderEntry>& entries = model_.entries();
    // The current file may have been deleted, or filtered out.
    const bool isHere = fs::path(current_).parent_path() == model_.folder();
    const auto precedes = [&](const FolderEntry& entry) {
        return entry.kind == FolderEntry::Kind::Folder || naturallyBefore(entry.path, current_);
    };
    const int count = int(entries.size()), here = model_.rowOf(current_);
    const int next = isHere ? int(std::ranges::count_if(entries, precedes)) : (direction > 0 ? 0 : count);
    for (int row = here >= 0 ? here + direction : next - (direction < 0); row >= 0 && row < count; row += direction)
        if (isImage(entries[row])) return &entries[row];
    return nullptr;
}

OpenRequest Browser::requestFor(const FolderEntry& entry) const {
    const fs::path asked = asked_.name, path = entry.path;
    const bool alike = asked.extension() == path.extension() &&
                       tidied(asked.empty() ? "/" : asked).parent_path() == path.parent_path();
    return alike && (!asked_.raw || sizeNamedBy(asked) == sizeNamedBy(path))
               ? OpenRequest{entry.path, asked_.series, asked_.raw, {}, asked_.allowOutside}
               : OpenRequest{entry.path};
}

void Browser::noteOpened(const OpenRequest& request, Occasion occasion) {
    if (occasion != Occasion::Step) {
        asked_ = request;
        // Other files may number their series otherwise.
        if (const SeriesList& series = document_.scene().source.reader->header().series;
            !request.series.empty() && series.offersChoice())
            asked_.series = series.all[series.chosen].name;
        prefetched_.clear();
        fetching_.clear();
    }
    const fs::path path = tidied(request.name);
    const bool isInFolder = !request.name.starts_with("sample:") && path != model_.folder();
    if (isInFolder) model_.setFolder(path.parent_path());
    setCurrent(isInFolder ? path : fs::path());
}

void Browser::setCurrent(const std::string& path) {
    if (std::exchange(current_, path) != path) currentStamp_.clear();
    wantsFirst_ = false;
    Q_EMIT currentChanged();
    // Later, so that the image itself comes first.
    QMetaObject::invokeMethod(this, &Browser::prefetch, Qt::QueuedConnection);
}

void Browser::afterScan() {
    if (!model_.isScanned()) return;
    if (const FolderEntry* first = wantsFirst_ ? neighbour(1) : nullptr) open(*first, Occasion::Step);
    // A dialog is about the image that it was opened for.
    if (QApplication::activeModalWidget() || storage_.busy()) return;
    const FolderEntry* due = nullptr;
    if (const int here = model_.rowOf(current_); here >= 0) {
        if (currentStamp_.empty()) currentStamp_ = model_.entries()[here].stamp();
        if (currentStamp_ != model_.entries()[here].stamp()) due = &model_.entries()[here];
    }
    const auto isNew = [&](const FolderEntry& entry) {
        return isImage(entry) && entry.bytes > 0 && entry.modified > lastSaved_;
    };
    const FolderEntry* newest = nullptr;
    for (const FolderEntry& entry : model_.entries())
        if (following_ && isNew(entry) && (!newest || entry.modified >= newest->modified)) newest = &entry;
    if (newest && newest->stamp() != newestOpened_) due = newest;
    // It has stopped growing when it is seen twice alike.
    const std::string stamp = due ? due->stamp() : "";
    if (std::exchange(dueStamp_, stamp) != stamp || !due) return;
    if (due == newest) newestOpened_ = stamp;
    open(*due, Occasion::Step);
}

void Browser::prefetch() {
    std::vector<const FolderEntry*> wanted;
    std::map<std::string, Source> kept;
    std::vector<Source> neighbours;
    if (const int here = model_.rowOf(current_); here >= 0) {
        kept.insert(prefetched_.extract(model_.entries()[here].stamp()));
        for (const FolderEntry* entry : {neighbour(1), neighbour(-1)})
            if (const auto known = entry ? prefetched_.find(entry->stamp()) : prefetched_.end();
                known != prefetched_.end()) {
                if (known->second.reader) neighbours.push_back(known->second);
                kept.insert(*known);
            } else if (entry) {
                wanted.push_back(entry);
            }
    }
    prefetched_ = std::move(kept);
    scheduler_.setNeighbours(std::move(neighbours));

    const std::string stamp = wanted.empty() ? "" : wanted.front()->stamp();
    if (std::exchange(fetching_, stamp) == stamp) return;
    if (progress_) std::exchange(progress_, nullptr)->cancel();
    if (wanted.empty()) return;
    progress_ = worker_.submit(0, [this, stamp, request = requestFor(*wanted.front())](Progress& progress) {
        Source source;
        try {
            source = Storage::openAlike(document_.toolkit().formats, request, progress);
        } catch (const std::exception&) {
            // The error is reported when the user steps to this file.
            source = {};
        }
        if (progress.cancelled()) return;
        QMetaObject::invokeMethod(this, [this, stamp, source] {
            if (stamp != fetching_) return;
            prefetched_[stamp] = source;
            prefetch();
        });
    });
}

} // namespace reticle::ui
