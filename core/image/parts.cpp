#include "core/image/parts.h"

namespace reticle {

void forEachCell(const Box& box, const Size& cell, Progress& progress, const std::function<void(const Box&)>& visit) {
    if (box.empty()) return;
    const std::vector<Box> cells = cellsOver(box, cell);
    for (size_t index = 0; index < cells.size(); ++index) {
        const auto stage = progress.part(index, cells.size());
        visit(intersection(cells[index], box));
    }
}

void forEachVolume(const View& view, Progress& progress, const std::function<void(const View&)>& visit) {
    const Box& box = view.box;
    forEachCell(box, {box.x.end, box.y.end, box.z.end}, progress, [&](const Box& volume) { visit(view.crop(volume)); });
}

} // namespace reticle
