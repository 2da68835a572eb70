#include "core/engine/cache.h"

#include <set>

namespace reticle {
namespace {

/// Bounds the number of entries too, and with it the time that a search takes.
constexpr size_t mostEntries = 8192;
constexpr Index mostHostBytes = 256 << 20, fewestOnHost = 4;

} // namespace

std::vector<Tile> Cache::tiles(const Key& key, const Box& box) {
    std::vector<Tile> touching;
    for (const auto entry : find(key, box)) {
        if (intersection(entry->tile.box, box).empty()) continue;
        touch(entry);
        if (entry->tile.box.contains(box)) return {entry->tile};
        touching.push_back(entry->tile);
    }
    return touching;
}

void Cache::add(const Key& key, const Tile& tile) {
    for (const auto entry : find(key, tile.box))
        if (tile.box.contains(entry->tile.box)) erase(entry);
    insert({shelfFor(key, tile.box), tile.timeStride * tile.box.t.size() * bytesOf(tile.type), tile});
}

std::shared_ptr<const void> Cache::prepared(const Key& key) {
    const auto found = index_.find({key, anyTime});
    if (found == index_.end()) return nullptr;
    touch(found->second);
    return found->second->prepared;
}

void Cache::add(const Key& key, Prepared prepared) {
    // The newest few host entries stay however large they are, since chained nodes need theirs together.
    const auto isOnHost = [](const Entry& entry) { return entry.hostBytes > 0; };
    auto onHost = hostBytes_ > mostHostBytes ? std::ranges::count_if(entries_, isOnHost) : 0;
    for (auto entry = entries_.begin(); hostBytes_ > mostHostBytes && onHost > fewestOnHost;)
        if (const auto oldest = entry++; oldest->hostBytes > 0) {
            erase(oldest);
            --onHost;
        }
    insert({{key, anyTime}, prepared.bytes, {}, std::move(prepared.value), prepared.hostBytes});
}

void Cache::trimTo(Index bytes) {
    if (bytes_ <= bytes) return;
    // Prepared data is costly to recompute for its size, so it may keep up to half of the cache.
    Index prepared = 0;
    for (const Entry& entry : entries_) prepared += entry.prepared ? entry.bytes : 0;
    for (auto entry = entries_.begin(); bytes_ > bytes && entry != entries_.end();) {
        const auto oldest = entry++;
        if (oldest->bytes == 0 || (oldest->prepared && prepared <= bytes / 2)) continue;
        prepared -= oldest->prepared ? oldest->bytes : 0;
        erase(oldest);
    }
}

void Cache::insert(Entry entry) {
    if (entries_.size() == mostEntries) erase(entries_.begin());
    const auto added = entries_.insert(entries_.end(), std::move(entry));
    index_.emplace(added->shelf, added);
    bytes_ += added->bytes;
    hostBytes_ += added->hostBytes;
}

void Cache::erase(Entries::iterator entry) {
    const auto [first, last] = index_.equal_range(entry->shelf);
    index_.erase(std::find_if(first, last, [&](const auto& item) { return item.second == entry; }));
    bytes_ -= entry->bytes;
    hostBytes_ -= entry->hostBytes;
    entries_.erase(entry);
}

std::vector<Cache::Entries::iterator> Cache::find(const Key& key, const Box& box) {
    std::vector<Entries::iterator> found;
    for (const Shelf& shelf : std::set{shelfFor(key, box), Shelf{key, anyTime}})
        for (auto [item, last] = index_.equal_range(shelf); item != last; ++item) found.push_back(item->second);
    return found;
}

} // namespace reticle
