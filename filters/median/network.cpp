#include "filters/median/network.h"

#include <cstdint>
#include <map>
#include <ranges>

namespace reticle {
namespace {

using Sorted = std::vector<int>;
/// A set of the tile's windows, one bit each, and 8 bits to a row.
using Windows = std::uint64_t;

Sorted everyOther(const Sorted& values, size_t first) {
    Sorted result;
    for (size_t i = first; i < values.size(); i += 2) result.push_back(values[i]);
    return result;
}

class Builder {
public:
    Builder(Network& network, const Footprint& footprint, int rank, int tileWidth, int tileHeight) : network_(network) {
        std::map<Offset, Windows> users;
        for (const Offset d : footprint.offsets())
            for (int y = 0; y < tileHeight; ++y)
                for (int x = 0; x < tileWidth; ++x) users[{x + d.x, y + d.y, d.z}] |= windowsOf({x, y, 1, 1});
        for (const auto& [pixel, windows] : users) groups_[windows].pixels.push_back(pixel);
        select({0, 0, tileWidth, tileHeight}, 0, {{}, rank, footprint.count()});
    }

private:
    struct Part {
        int x, y, width, height;
    };
    /// Pixels that are in the same windows always travel together, so they are sorted once.
    struct Group {
        std::vector<Offset> pixels;
        Sorted sorted;
    };
    /// The median has this rank among `sorted` and the pixels that are still to come.
    struct Candidates {
        Sorted sorted;
        int rank, toCome;
    };

    static Windows windowsOf(const Part& part) {
        Windows windows = 0;
        for (int y = part.y; y < part.y + part.height; ++y)
            windows |= ((Windows(1) << part.width) - 1) << (y * 8 + part.x);
        return windows;
    }

    void select(const Part& part, Windows parent, Candidates candidates) {
        const Windows windows = windowsOf(part);
        std::vector<Sorted> added;
        for (auto& [users, group] : groups_) {
            const bool inParent = parent != 0 && (users & parent) == parent;
            if ((users & windows) == windows && !inParent) added.push_back(sorted(group));
        }
        const Sorted fresh = mergeAll(added), merged = merge(candidates.sorted, fresh);
        candidates.toCome -= int(fresh.size());
        const int first = std::max(candidates.rank - candidates.toCome, 0);
        candidates.sorted.assign(merged.begin() + first,
                                 merged.begin() + std::min(candidates.rank + 1, int(merged.size())));
        candidates.rank -= first;

        const auto [x, y, width, height] = part;
        if (width * height == 1) {
            network_.instructions.emplace_back(Network::Store{candidates.sorted.front(), x, y});
        } else if (width >= height) {
            select({x, y, width / 2, height}, windows, candidates);
            select({x + width / 2, y, width / 2, height}, windows, candidates);
        } else {
            select({x, y, width, height / 2}, windows, candidates);
            select({x, y + height / 2, width, height / 2}, windows, candidates);
        }
    }

    const Sorted& sorted(Group& group) {
        if (group.sorted.empty()) group.sorted = sort(group.pixels.begin(), group.pixels.end());
        return group.sorted;
    }

    Sorted sort(std::vector<Offset>::const_iterator first, std::vector<Offset>::const_iterator last) {
        if (last - first == 1) {
            network_.instructions.emplace_back(Network::Load{network_.values, *first});
            return {network_.values++};
        }
        const auto middle = first + (last - first) / 2;
        const Sorted lower = sort(first, middle);
        return merge(lower, sort(middle, last));
    }

    /// The two shortest first, as in Huffman's code.
    Sorted mergeAll(std::vector<Sorted> lists) {
        while (lists.size() > 1) {
            std::ranges::stable_sort(lists, {}, &Sorted::size);
            lists[1] = merge(lists[0], lists[1]);
            lists.erase(lists.begin());
        }
        return lists.empty() ? Sorted{} : lists.front();
    }

    /// Batcher's odd-even merge.
    Sorted merge(const Sorted& a, const Sorted& b) {
        if (a.empty() || b.empty()) return a.empty() ? b : a;
        if (a.size() == 1 && b.size() == 1) return exchange(a[0], b[0]);
        const Sorted evens = merge(everyOther(a, 0), everyOther(b, 0)),
                     odds = merge(everyOther(a, 1), everyOther(b, 1));
        Sorted result{evens.front()};
        const size_t pairs = std::min(odds.size(), evens.size() - 1);
        for (size_t i = 0; i < pairs; ++i)
            std::ranges::copy(exchange(odds[i], evens[i + 1]), std::back_inserter(result));
        result.insert(result.end(), odds.begin() + Index(pairs), odds.end());
        result.insert(result.end(), evens.begin() + Index(pairs) + 1, evens.end());
        return result;
    }

    Sorted exchange(int a, int b) {
        const auto [entry, isNew] = exchanges_.try_emplace({std::min(a, b), std::max(a, b)}, network_.values);
        const int low = entry->second;
        if (isNew) {
            network_.instructions.emplace_back(Network::Exchange{a, b, low, low + 1});
            network_.values += 2;
        }
        return {low, low + 1};
    }

    Network& network_;
    std::map<Windows, Group> groups_;
    std::map<std::pair<int, int>, int> exchanges_;
};

void dropUnused(Network& network) {
    std::vector<bool> read(network.values);
    decltype(network.instructions) kept;
    for (auto instruction : network.instructions | std::views::reverse) {
        if (const auto* store = std::get_if<Network::Store>(&instruction)) read[store->value] = true;
        if (auto* exchange = std::get_if<Network::Exchange>(&instruction)) {
            if (!read[exchange->low] && !read[exchange->high]) continue;
            read[exchange->a] = read[exchange->b] = true;
            for (int* result : {&exchange->low, &exchange->high})
                if (!read[*result]) *result = Network::unused;
        }
        kept.push_back(instruction);
    }
    network.instructions.assign(kept.rbegin(), kept.rend());
}

} // namespace

Network::Network(const Footprint& footprint, int rank, int tileWidth, int tileHeight) {
    const Builder builder(*this, footprint, rank, tileWidth, tileHeight);
    dropUnused(*this);
}

} // namespace reticle
