#include "ui/files/browser.h"

#include "core/error.h"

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

} // namespace

Browser::Browser(Document& document, Renderer& renderer, Storage& storage)
    : document_(document), renderer_(renderer), storage_(storage), model_(document.toolkit().formats) {
    connect(&storage, &Storage::opened, this, &Browser::noteOpened);
    connect(&storage, &Storage::foundNoStack, this, [this] {
        wantsFirst_ = true;
        afterScan();
    });
    connect(&model_, &FolderModel::scanned, this, &Browser::afterScan);
    connect(&model_, &FolderModel::modelReset, this, &Browser::prefetch);
}

Browser::~Browser() {
    if (job_) job_->cancel();
}

void Browser::openFolder(const fs::path& folder) {
    model_.setFolder(tidied(folder));
    setCurrent({});
    storage_.openImage({model_.folder()}, Occasion::Folder);
}

void Browser::open(const FolderEntry& entry, Occasion occasion) {
    const OpenRequest request = occasion == Occasion::Step ? requestFor(entry) : OpenRequest{entry.path};
    const auto ready = prefetched_.find(entry.stamp());
    const Source source = occasion == Occasion::Step && ready != prefetched_.end() ? ready->second : Source{};
    setCurrent(entry.path);
    if (source.reader)
        storage_.adopt(request, source, occasion);
    else
        storage_.openImage(request, occasion);
}

void Browser::step(int direction) {
    if (const FolderEntry* entry = neighbour(direction)) open(*entry, Occasion::Step);
}

void Browser::setFollowing(bool following) {
    following_ = following;
    newestOpened_.clear();
    afterScan();
}

const FolderEntry* Browser::neighbour(int direction) const {
    const std::vector<FolderEntry>& entries = model_.entries();
    const int count = int(entries.size()), here = model_.rowOf(current_);
    for (int row = here >= 0 ? here + direction : (direction > 0 ? 0 : count - 1); row >= 0 && row < count;
         row += direction)
        if (isImage(entries[row])) return &entries[row];
    return nullptr;
}

OpenRequest Browser::requestFor(const FolderEntry& entry) const {
    const fs::path asked = asked_.name, path = entry.path;
    const bool alike = asked.extension() == path.extension() &&
                       tidied(asked.empty() ? "/" : asked).parent_path() == path.parent_path();
    return alike ? OpenRequest{entry.path, asked_.series, asked_.raw} : OpenRequest{entry.path};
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
    if (request.name.starts_with("sample:")) {
        setCurrent({});
    } else if (const fs::path path = tidied(request.name); path != model_.folder()) {
        model_.setFolder(path.parent_path());
        setCurrent(path);
    } else {
        setCurrent({});
    }
}

void Browser::setCurrent(std::string path) {
    current_ = std::move(path);
    wantsFirst_ = false;
    Q_EMIT currentChanged();
    // Later, so that the image itself comes first.
    QMetaObject::invokeMethod(this, &Browser::prefetch, Qt::QueuedConnection);
}

void Browser::afterScan() {
    if (!model_.isScanned()) return;
    if (const FolderEntry* first = wantsFirst_ ? neighbour(1) : nullptr) open(*first, Occasion::Step);
    if (!following_) return;
    const FolderEntry* newest = nullptr;
    for (const FolderEntry& entry : model_.entries())
        if (isImage(entry) && (!newest || entry.modified >= newest->modified)) newest = &entry;
    if (!newest) return;
    const std::string stamp = newest->stamp();
    if (std::exchange(newestSeen_, stamp) == stamp && std::exchange(newestOpened_, stamp) != stamp)
        open(*newest, Occasion::Step);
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
    renderer_.setNeighbours(std::move(neighbours));

    const std::string stamp = wanted.empty() ? "" : wanted.front()->stamp();
    if (std::exchange(fetching_, stamp) == stamp) return;
    if (job_) std::exchange(job_, nullptr)->cancel();
    if (wanted.empty()) return;
    job_ = worker_.submit(0, [this, stamp, request = requestFor(*wanted.front())](Job& job) {
        Source source;
        try {
            source = Storage::openAlike(document_.toolkit().formats, request, job);
        } catch (const std::exception&) {
            // A step to it will tell why.
            source = {};
        }
        if (job.cancelled()) return;
        QMetaObject::invokeMethod(this, [this, stamp, source] {
            if (stamp != fetching_) return;
            prefetched_[stamp] = source;
            prefetch();
        });
    });
}

} // namespace reticle::ui
