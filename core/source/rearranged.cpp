#include "core/source/rearranged.h"

#include <utility>

namespace reticle {
namespace {

void forgetChannels(ImageInfo& image) {
    image.rgb = image.alpha = image.indexed = false;
    image.channels.clear();
}

Calibration renamed(const Calibration& stored, const std::array<Axis, 5>& axes) {
    Calibration calibration{.unit = stored.unit, .directions = stored.directions, .patient = stored.patient};
    if (axes[size_t(Axis::T)] == Axis::T) calibration.frameSeconds = stored.frameSeconds;
    if (axes[size_t(Axis::X)] == Axis::X && axes[size_t(Axis::Y)] == Axis::Y) calibration.turn = stored.turn;
    // The planes stay where they are in a patient when only z is no longer a direction.
    if (axes[0] > Axis::Z || axes[1] > Axis::Z || (axes[2] > Axis::Z && (axes[0] == Axis::Z || axes[1] == Axis::Z)))
        calibration.patient.reset();
    const Triple along = stored.patient ? Triple{} : inTermsOf(stored.directions, stored.origin);
    for (size_t from = 0; from < 3; ++from)
        if (const auto to = size_t(axes[from]); to < 3) {
            calibration.spacing[to] = stored.spacing[from];
            calibration.pitch[to] = stored.pitch[from];
            calibration.directions[to] = stored.directions[from];
            calibration.origin[to] = along[from];
        }
    if (calibration.patient)
        calibration.origin = stored.origin;
    else
        calibration.directions = unitAxes;
    return calibration;
}

void readRenamed(const Reader& reader, const std::array<Axis, 5>& axes, const View& into, Progress& progress) {
    const std::array<Index, 5> strides{1, into.rowStride, into.planeStride, into.channelStride, into.timeStride};
    const auto stride = [&](Axis stored) { return strides[size_t(axes[size_t(stored)])]; };
    View target{into.data, into.type, {}, stride(Axis::Y), stride(Axis::Z), stride(Axis::C), stride(Axis::T)};
    for (const Axis axis : allAxes) target.box[axis] = into.box[axes[size_t(axis)]];
    if (axes[0] == Axis::X) {
        reader.read(target, progress);
        return;
    }
    const Tile stored = hostTile(target.box, target.type);
    reader.read(stored, progress);
    visitType(into.type, [&]<class T>(T) {
        const Index step = stride(Axis::X);
        forEachRow(stored.box, [&](Index y, Index z, Index c, Index t) {
            const T* from = stored.row<T>(y, z, c, t);
            T* to = target.row<T>(y, z, c, t);
            for (Index x = 0; x < stored.box.x.size(); ++x) to[x * step] = from[x];
        });
    });
}

} // namespace

ReaderPointer asHyperstack(const ReaderPointer& reader, const Size& size) {
    Header header = reader->header();
    const Size stored = std::exchange(header.image.size, size);
    const Index channels = size.c / stored.c, volumes = size.t / stored.t;
    header.chunk.z = 1;
    if (channels > 1) forgetChannels(header.image);

    return readerOf(std::move(header), [=](const View& into, Progress& progress) {
        for (const Box& cell : cellsOver(into.box, {size.x, size.y, 1, stored.c, stored.t})) {
            View part = into.crop(cell);
            const Index channel = cell.c.begin / stored.c, volume = cell.t.begin / stored.t;
            part.box.z = Range::at(channel + channels * (cell.z.begin + size.z * volume));
            if (channels > 1) part.box.c = {0, 1};
            if (volumes > 1) part.box.t = {0, 1};
            reader->read(part, progress);
        }
    });
}

ReaderPointer withAxesRenamed(const ReaderPointer& reader, const std::array<Axis, 5>& axes) {
    const Header& stored = reader->header();
    Header header = stored;
    for (const Axis from : allAxes) {
        header.image.size[axes[size_t(from)]] = stored.image.size[from];
        header.chunk[axes[size_t(from)]] = stored.chunk[from];
    }
    header.image.calibration = renamed(stored.image.calibration, axes);
    if (axes[size_t(Axis::C)] != Axis::C && header.image.size.c * stored.image.size.c > 1) forgetChannels(header.image);
    return readerOf(std::move(header),
                    [=](const View& into, Progress& progress) { readRenamed(*reader, axes, into, progress); });
}

} // namespace reticle
