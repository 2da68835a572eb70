#include "core/base/box.h"

namespace reticle {

bool Box::contains(const Box& other) const {
    return other.empty() || intersection(*this, other) == other;
}

Box Box::with(Axis axis, Range range) const {
    Box result = *this;
    result[axis] = range;
    return result;
}

Box Box::grown(const Radius& radius) const {
    const auto grow = [](Range range, int by) { return Range{range.begin - by, range.end + by}; };
    return {grow(x, radius.x), grow(y, radius.y), grow(z, radius.z), c, t};
}

Box intersection(const Box& a, const Box& b) {
    Box result;
    for (Axis axis : allAxes)
        result[axis] = {std::max(a[axis].begin, b[axis].begin), std::min(a[axis].end, b[axis].end)};
    return result;
}

Box hull(const Box& a, const Box& b) {
    if (a.empty()) return b;
    if (b.empty()) return a;
    Box result;
    for (Axis axis : allAxes)
        result[axis] = {std::min(a[axis].begin, b[axis].begin), std::max(a[axis].end, b[axis].end)};
    return result;
}

std::vector<Box> difference(const Box& box, const Box& hole) {
    const Box overlap = intersection(box, hole);
    if (overlap.empty()) return {box};
    std::vector<Box> parts;
    Box rest = box;
    for (Axis axis : allAxes) {
        for (Range side : {Range{rest[axis].begin, overlap[axis].begin}, Range{overlap[axis].end, rest[axis].end}})
            if (side.size() > 0) parts.push_back(rest.with(axis, side));
        rest[axis] = overlap[axis];
    }
    return parts;
}

Box alignedTo(const Box& box, const Size& cell) {
    Box result;
    for (Axis axis : allAxes)
        result[axis] = {roundDown(box[axis].begin, cell[axis]), roundUp(box[axis].end, cell[axis])};
    return result;
}

std::vector<Box> cellsOver(const Box& box, const Size& cell) {
    if (box.empty()) return {};
    std::vector<Box> cells{alignedTo(box, cell)};
    for (Axis axis : {Axis::T, Axis::C, Axis::Z, Axis::Y, Axis::X}) {
        std::vector<Box> finer;
        for (const Box& slab : cells)
            for (Index at = slab[axis].begin; at < slab[axis].end; at += cell[axis])
                finer.push_back(slab.with(axis, {at, at + cell[axis]}));
        cells = std::move(finer);
    }
    return cells;
}

} // namespace reticle
