#include "core/view/thumbnail.h"

#include "core/engine/engine.h"
#include "core/source/pyramid.h"
#include "core/view/plane_painter.h"

namespace reticle {

Box overviewOf(const Size& size) {
    constexpr Index most = 4096;
    const auto middle = [](Index length) {
        if (length <= most + most / 2) return Range{0, length};
        const Index begin = roundDown((length - most) / 2, most / 2);
        return Range{begin, begin + most};
    };
    return {middle(size.x), middle(size.y)};
}

Tile thumbnailOf(Device& device, const Source& source, int side, Progress& progress) {
    const auto fitted = [side](const ImageInfo& image, const Box& region) {
        return Viewport::fitting(image, region, side, side).mapping(image);
    };
    const ImageInfo& full = source.reader->header().image;
    const Plan plan({}, {}, levelFor(source, fitted(full, full.box())).source);
    const StepOutput stepOutput(plan, sourceName);
    const Box region = overviewOf(stepOutput.image().size);
    const PlaneTransform mapping = fitted(stepOutput.image(), region);

    Engine engine(device, device.traits().memory);
    const Tile frame =
        device.allocate(intersection(mapping.toFrame(region), {{0, side}, {0, side}}), SampleType::UInt32);
    device.clear(frame);
    const PlanePainter painter(engine, stepOutput, Display(), stepOutput.image().size.z / 2, 0, progress);
    for (const Box& cell : painter.cellsFor(mapping, frame.box)) painter.paint(cell, mapping, frame);
    return device.download(frame);
}

} // namespace reticle
