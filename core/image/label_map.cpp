#include "core/image/label_map.h"

#include <cstring>
#include <map>

namespace reticle {
namespace {

constexpr Index side = LabelMap::side;

/// A run within its cell.
struct CellRun {
    std::uint32_t label;
    std::uint8_t x, y;
    std::uint16_t length;
};

/// A cell's time point, plane, row and column, which are the four levels of the tree.
using CellIndex = std::array<std::uint32_t, 4>;
using CellPixels = std::array<std::array<std::uint32_t, side>, side>;

} // namespace

/// A branch has children and a leaf has runs. A branch's key is the sum of its children's.
struct LabelMap::Tree {
    using Pointer = std::shared_ptr<const Tree>;
    using Child = std::pair<std::uint32_t, Pointer>;

    std::vector<Child> children; ///< In ascending order, and none is empty.
    std::vector<CellRun> runs;
    Key key;
    std::uint32_t highest = 0;
};

namespace {

using Tree = LabelMap::Tree;
/// New cells, of which an empty one is null.
using Changes = std::map<CellIndex, Tree::Pointer>;

void addTo(Key& sum, const Key& more) {
    sum.words[0] += more.words[0];
    sum.words[1] += more.words[1];
}

template <class T>
std::string_view charsOf(std::span<const T> items) {
    return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

Tree::Pointer leafOf(const CellIndex& index, std::span<const CellRun> runs) {
    if (runs.empty()) return nullptr;
    return std::make_shared<const Tree>(Tree{.runs = {runs.begin(), runs.end()},
                                             .key = keyOf(index).with(charsOf(runs)),
                                             .highest = std::ranges::max(runs, {}, &CellRun::label).label});
}

Tree::Pointer leafOf(const CellIndex& index, const CellPixels& pixels) {
    std::vector<CellRun> runs;
    for (std::uint8_t y = 0; y < side; ++y)
        for (std::uint8_t x = 0, end = 0; x < side; x = end) {
            while (end < side && pixels[y][end] == pixels[y][x]) ++end;
            if (pixels[y][x] != 0) runs.push_back({pixels[y][x], x, y, std::uint16_t(end - x)});
        }
    return leafOf(index, runs);
}

/// The ranges of the four indices of the cells that touch a box.
std::array<Range, 4> cellsOf(const Box& box) {
    const auto cells = [](Range pixels) { return Range{pixels.begin / side, divideUp(pixels.end, side)}; };
    return {box.t, box.z, cells(box.y), cells(box.x)};
}

/// Calls `visit` with each branch or leaf whose cells all lie in the ranges. It returns whether to go on below that.
template <class Visitor>
void walk(const Tree* tree, const std::array<Range, 4>& ranges, const Visitor& visit, CellIndex index = {},
          size_t level = 0) {
    const auto isWithin = [&](const Tree& row) {
        return ranges[3].contains(row.children.front().first) && ranges[3].contains(row.children.back().first);
    };
    if (!tree || ((level == 4 || (level == 3 && isWithin(*tree))) && !visit(*tree, index)) || level == 4) return;
    for (auto child = std::ranges::lower_bound(tree->children, ranges[level].begin, {},
                                               [](const Tree::Child& each) { return Index(each.first); });
         child != tree->children.end() && child->first < ranges[level].end; ++child) {
        index[level] = child->first;
        walk(child->second.get(), ranges, visit, index, level + 1);
    }
}

CellPixels pixelsOf(const Tree* root, const CellIndex& index) {
    CellPixels pixels{};
    walk(root, {Range::at(index[0]), Range::at(index[1]), Range::at(index[2]), Range::at(index[3])},
         [&](const Tree& tree, const CellIndex&) {
             for (const CellRun& run : tree.runs) std::fill_n(&pixels[run.y][run.x], run.length, run.label);
             return true;
         });
    return pixels;
}

Tree::Pointer changed(const Tree* tree, Changes::const_iterator first, Changes::const_iterator last, size_t level) {
    if (level == 4) return first->second;
    const std::span<const Tree::Child> former = tree ? std::span(tree->children) : std::span<const Tree::Child>();
    auto old = former.begin();
    Tree made;
    while (first != last) {
        const std::uint32_t place = first->first[level];
        const auto next = std::find_if(first, last, [&](const auto& change) { return change.first[level] != place; });
        while (old != former.end() && old->first < place) made.children.push_back(*old++);
        const Tree* before = old != former.end() && old->first == place ? (old++)->second.get() : nullptr;
        if (Tree::Pointer child = changed(before, first, next, level + 1)) made.children.emplace_back(place, child);
        first = next;
    }
    made.children.insert(made.children.end(), old, former.end());
    made.children.shrink_to_fit();
    for (const auto& [place, child] : made.children) {
        addTo(made.key, child->key);
        made.highest = std::max(made.highest, child->highest);
    }
    return made.children.empty() ? nullptr : std::make_shared<const Tree>(std::move(made));
}

Tree::Pointer changed(const Tree::Pointer& root, const Changes& changes) {
    return changes.empty() ? root : changed(root.get(), changes.begin(), changes.end(), 0);
}

CellIndex indexOf(Index x, Index y, Index z, Index t) {
    return {std::uint32_t(t), std::uint32_t(z), std::uint32_t(y / side), std::uint32_t(x / side)};
}

} // namespace

Key LabelMap::key() const {
    return root_ ? root_->key : Key{};
}

Key LabelMap::keyWithin(const Box& box) const {
    Key sum;
    walk(root_.get(), cellsOf(box), [&](const Tree& tree, const CellIndex&) {
        addTo(sum, tree.key);
        return false;
    });
    return sum;
}

std::uint32_t LabelMap::highestLabel() const {
    return root_ ? root_->highest : 0;
}

std::uint32_t LabelMap::at(Index x, Index y, Index z, Index t) const {
    std::uint32_t label = 0;
    forEachRun({Range::at(x), Range::at(y), Range::at(z), {0, 1}, Range::at(t)},
               [&](const VoxelRun& run) { label = run.label; });
    return label;
}

void LabelMap::forEachRun(const Box& box, const std::function<void(const VoxelRun&)>& visit) const {
    walk(root_.get(), cellsOf(box), [&](const Tree& tree, const CellIndex& index) {
        const Index left = index[3] * side, top = index[2] * side;
        for (auto run = std::ranges::lower_bound(tree.runs, box.y.begin - top, {},
                                                 [](const CellRun& each) { return Index(each.y); });
             run != tree.runs.end() && top + run->y < box.y.end; ++run)
            if (const Range x{std::max(left + run->x, box.x.begin), std::min(left + run->x + run->length, box.x.end)};
                x.size() > 0)
                visit({x, top + run->y, index[1], run->label});
        return true;
    });
}

void LabelMap::draw(const View& host) const {
    forEachRow(host.box, [&](Index y, Index z, Index c, Index t) {
        std::memset(host.row<void>(y, z, c, t), 0, host.rowBytes());
    });
    for (Index t = host.box.t.begin; t < host.box.t.end; ++t)
        forEachRun(host.box.with(Axis::T, Range::at(t)), [&](const VoxelRun& run) {
            std::byte* first = host.address(run.x.begin, run.y, run.z, host.box.c.begin, t);
            if (host.type == SampleType::UInt8)
                std::memset(first, 1, run.x.size());
            else
                std::fill_n(reinterpret_cast<std::uint32_t*>(first), run.x.size(), run.label);
        });
}

LabelMap LabelMap::painted(Index t, std::span<const VoxelRun> runs,
                           const std::function<bool(std::uint32_t)>& mayChange) const {
    std::map<CellIndex, std::vector<CellRun>> byCell;
    for (const VoxelRun& run : runs)
        for (Index x = run.x.begin, end = 0; x < run.x.end; x = end) {
            end = std::min(roundUp(x + 1, side), run.x.end);
            byCell[indexOf(x, run.y, run.z, t)].push_back(
                {run.label, std::uint8_t(x % side), std::uint8_t(run.y % side), std::uint16_t(end - x)});
        }
    Changes changes;
    for (const auto& [index, own] : byCell) {
        const CellPixels before = pixelsOf(root_.get(), index);
        CellPixels pixels = before;
        for (const CellRun& run : own)
            for (int x = run.x; x < run.x + run.length; ++x)
                if (!mayChange || mayChange(before[run.y][x])) pixels[run.y][x] = run.label;
        if (pixels != before) changes[index] = leafOf(index, pixels);
    }
    LabelMap map;
    map.root_ = changed(root_, changes);
    return map;
}

LabelMap LabelMap::with(const View& host) const {
    Changes changes;
    for (const Box& cell : cellsOver(host.box, {side, side})) {
        const CellIndex index = indexOf(cell.x.begin, cell.y.begin, cell.z.begin, cell.t.begin);
        const View part = host.crop(cell);
        CellPixels pixels = pixelsOf(root_.get(), index);
        visitType(host.type, [&]<class T>(T) {
            forEachRow(part.box, [&](Index y, Index z, Index c, Index t) {
                const T* row = part.row<const T>(y, z, c, t);
                std::transform(row, row + part.box.x.size(), &pixels[y % side][part.box.x.begin % side],
                               [](T value) { return value > 0 ? std::uint32_t(value) : 0; });
            });
        });
        static constexpr CellPixels blank{};
        changes[index] = pixels == blank ? nullptr : leafOf(index, pixels);
    }
    LabelMap map;
    map.root_ = changed(root_, changes);
    return map;
}

std::string LabelMap::encoded() const {
    static_assert(std::endian::native == std::endian::little);
    constexpr Range all{0, Index(1) << 32};
    std::string bytes;
    walk(root_.get(), {all, all, all, all}, [&](const Tree& tree, const CellIndex& index) {
        const std::array head{index[0], index[1], index[2], index[3], std::uint32_t(tree.runs.size())};
        if (!tree.runs.empty()) bytes.append(charsOf<std::uint32_t>(head)).append(charsOf<CellRun>(tree.runs));
        return true;
    });
    return bytes;
}

std::optional<LabelMap> LabelMap::decoded(std::string_view bytes) {
    const auto take = [&](auto& items) {
        const size_t length = items.size() * sizeof items[0];
        if (length > bytes.size()) return false;
        bytes.copy(reinterpret_cast<char*>(items.data()), length);
        bytes.remove_prefix(length);
        return true;
    };
    Changes cells;
    while (!bytes.empty()) {
        std::array<std::uint32_t, 5> head{};
        if (!take(head) || head[4] == 0 || head[4] > side * side) return std::nullopt;
        std::vector<CellRun> runs(head[4]);
        if (!take(runs)) return std::nullopt;
        for (Index reached = 0; const CellRun& run : runs) {
            if (run.label == 0 || run.length == 0 || run.y >= side || run.x + run.length > side ||
                run.y * side + run.x < reached)
                return std::nullopt;
            reached = run.y * side + run.x + run.length;
        }
        const CellIndex index{head[0], head[1], head[2], head[3]};
        cells[index] = leafOf(index, runs);
    }
    LabelMap map;
    map.root_ = changed(nullptr, cells);
    return map;
}

} // namespace reticle
