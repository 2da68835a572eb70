#pragma once

#include <list>
#include <map>

#include "core/base/hash.h"
#include "core/image/tile.h"
#include "core/operation/operation.h"

namespace reticle {

/// A least-recently-used cache of one device's tiles and prepared data.
class Cache {
public:
    /// The cached tiles under this key that overlap the box; only one, if one contains all of it.
    std::vector<Tile> tiles(const Key& key, const Box& box);
    void add(const Key& key, const Tile& tile);

    std::shared_ptr<const void> prepared(const Key& key);
    void add(const Key& key, Prepared prepared);

    void trimTo(Index bytes);
    Index bytes() const { return bytes_; }

private:
    /// A key and a tile's one time point, or `anyTime`: a long series would make a key's own list slow to search.
    using Shelf = std::pair<Key, Index>;
    static constexpr Index anyTime = -1;
    static Shelf shelfFor(const Key& key, const Box& box) { return {key, box.t.size() == 1 ? box.t.begin : anyTime}; }

    struct Entry {
        Shelf shelf;
        Index bytes;
        Tile tile;
        std::shared_ptr<const void> prepared;
        Index hostBytes = 0;
    };
    using Entries = std::list<Entry>;

    void insert(Entry entry);
    void erase(Entries::iterator entry);
    void touch(Entries::iterator entry) { entries_.splice(entries_.end(), entries_, entry); }
    std::vector<Entries::iterator> find(const Key& key, const Box& box);

    Entries entries_;
    std::multimap<Shelf, Entries::iterator> index_;
    Index bytes_ = 0, hostBytes_ = 0;
};

} // namespace reticle
