#pragma once

#include <algorithm>
#include <list>
#include <mutex>
#include <optional>

#include "core/base/box.h"

namespace reticle::io {

/// A small least-recently-used cache, by index. Several threads may use it.
template <class Value>
class Recent {
public:
    explicit Recent(size_t most) : most_(most) {}

    std::optional<Value> find(Index number) {
        const std::lock_guard lock(mutex_);
        const auto found = std::ranges::find(entries_, number, &Entry::first);
        if (found == entries_.end()) return std::nullopt;
        entries_.splice(entries_.begin(), entries_, found);
        return found->second;
    }

    void add(Index number, Value value) {
        const std::lock_guard lock(mutex_);
        entries_.remove_if([number](const Entry& entry) { return entry.first == number; });
        entries_.emplace_front(number, std::move(value));
        if (entries_.size() > most_) entries_.pop_back();
    }

    template <class Make>
    Value get(Index number, const Make& make) {
        if (auto known = find(number)) return *std::move(known);
        Value value = make();
        add(number, value);
        return value;
    }

private:
    using Entry = std::pair<Index, Value>;

    size_t most_;
    std::mutex mutex_;
    std::list<Entry> entries_;
};

} // namespace reticle::io
