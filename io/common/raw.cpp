#include "io/common/raw.h"

#include <cstring>

#include "core/base/parallel.h"

namespace reticle::io {
namespace {

constexpr Index batchBytes = 1 << 20;

/// The axis that the file runs along, where that is one of y, z and t; of several, the box's longest.
std::optional<Axis> transposedAxis(const RawLayout& layout, const Box& box) {
    std::optional<Axis> found;
    for (const Axis axis : {Axis::Y, Axis::Z, Axis::T})
        if (layout.stride(Axis::X) > 1 && layout.stride(axis) == 1 && (!found || box[axis].size() > box[*found].size()))
            found = axis;
    return found;
}

/// Reads the file's own lines and transposes them, since each image row is spread over the whole file.
void readAlong(Axis axis, const InputFile& file, const RawLayout& layout, const View& into, Progress& progress) {
    const Index count = into.box[axis].size(), sampleBytes = bytesOf(into.type);
    const Index apart = sampleBytes * (axis == Axis::Y   ? into.rowStride
                                       : axis == Axis::Z ? into.planeStride
                                                         : into.timeStride);
    std::vector<std::byte> stored(count * layout.encoding.bits / 8), line(count * sampleBytes);
    forEachRow(into.box.with(axis, Range::at(into.box[axis].begin)), [&](Index y, Index z, Index c, Index t) {
        for (Index x = into.box.x.begin; x < into.box.x.end; ++x) {
            progress.check();
            file.read(layout.offsetOf(x, y, z, c, t), stored, &progress);
            decodeSamples(file, layout.encoding, {stored.data(), 0, 1, count}, line.data());
            std::byte* first = into.address(x, y, z, c, t);
            for (Index i = 0; i < count; ++i) std::memcpy(first + i * apart, &line[i * sampleBytes], sampleBytes);
        }
    });
}

void readRows(const InputFile& file, const RawLayout& layout, const View& into, Progress& progress) {
    const Box& box = into.box;
    const Index width = box.x.size(), step = layout.stride(Axis::X), rowStride = layout.stride(Axis::Y);
    const Index sampleBytes = layout.encoding.bits / 8;
    const bool rowsAdjoin = rowStride == width * step;
    const bool asStored = step == 1 && layout.encoding == Encoding::of(into.type);
    const bool batches = rowsAdjoin && (!asStored || into.rowStride == width);
    const Index batchRows = batches ? divideUp(batchBytes, rowStride * sampleBytes) : 1;

    std::vector<std::byte> buffer;
    forEachRow(box.with(Axis::Y, Range::at(0)), [&](Index, Index z, Index c, Index t) {
        for (Index y = box.y.begin; y < box.y.end; y += batchRows) {
            progress.check();
            const Index rows = std::min(batchRows, box.y.end - y), offset = layout.offsetOf(box.x.begin, y, z, c, t);
            const size_t bytes = ((rows * width - 1) * step + 1) * sampleBytes;
            if (asStored) {
                file.read(offset, {into.row<std::byte>(y, z, c, t), bytes}, &progress);
                continue;
            }
            buffer.resize(bytes);
            file.read(offset, buffer, &progress);
            for (Index row = 0; row < rows; ++row)
                decodeSamples(file, layout.encoding, {buffer.data(), row * rowStride, step, width},
                              into.row<void>(y + row, z, c, t));
        }
    });
}

} // namespace

RawLayout RawLayout::dense(const Encoding& encoding, Index offset, const Size& size, const std::array<Axis, 5>& order) {
    RawLayout layout{encoding, offset};
    Index stride = 1;
    for (Axis axis : order) {
        layout.strides[size_t(axis)] = stride;
        stride *= size[axis];
    }
    return layout;
}

Index RawLayout::offsetOf(Index x, Index y, Index z, Index c, Index t) const {
    return offset +
           encoding.bits / 8 * (x * strides[0] + y * strides[1] + z * strides[2] + c * strides[3] + t * strides[4]);
}

void readRaw(const InputFile& file, const RawLayout& layout, const View& into, Progress& progress) {
    const Box& box = into.box;
    if (box.empty()) return;
    if (const auto axis = transposedAxis(layout, box)) {
        readAlong(*axis, file, layout, into, progress);
    } else if (!file.hasRandomAccess() || box.count() * bytesOf(into.type) <= batchBytes) {
        readRows(file, layout, into, progress);
    } else {
        const Index rows = divideUp(batchBytes, into.rowBytes()), planes = divideUp(rows, box.y.size());
        const std::vector<Box> parts = cellsOver(
            box, {box.x.end, planes > 1 ? box.y.end : rows, planes, box.c.end, divideUp(planes, box.z.size())});
        inParallel(parts.size(), progress,
                   [&](size_t number) { readRows(file, layout, into.crop(parts[number]), progress); });
    }
}

void fill(const View& into, double value) {
    visitType(into.type, [&]<class T>(T) {
        forEachRow(into.box, [&](Index y, Index z, Index c, Index t) {
            std::fill_n(into.row<T>(y, z, c, t), into.box.x.size(), roundTo<T>(value));
        });
    });
}

void decodeBlock(const InputFile& file, const Encoding& encoding, const void* samples, const Box& block,
                 const std::array<Axis, 5>& order, const View& into) {
    const RawLayout layout = RawLayout::dense(encoding, 0, block.size(), order);
    const View part = into.crop(block);
    forEachRow(part.box, [&](Index y, Index z, Index c, Index t) {
        const Index offset = layout.offsetOf(part.box.x.begin - block.x.begin, y - block.y.begin, z - block.z.begin,
                                             c - block.c.begin, t - block.t.begin);
        decodeSamples(file, encoding,
                      {static_cast<const std::byte*>(samples) + offset, 0, layout.stride(Axis::X), part.box.x.size()},
                      part.row<void>(y, z, c, t));
    });
}

ReaderPointer rawReader(const InputFile& file, Header header, const RawLayout& layout, Progress& progress) {
    const Size size = header.image.size;
    header.image.type = layout.encoding.type();
    if (header.storedType.empty()) header.storedType = layout.encoding.name();
    header.chunk = RawLayout::chunk(size);
    // A sample at a time would take a system call each.
    if (const auto axis = transposedAxis(layout, header.image.box()))
        header.chunk = Box::whole({}).with(*axis, {0, std::min<Index>(size[*axis], 32)}).size();
    file.require(layout.offset, 0);
    const Index lastRow = layout.stride(Axis::Y) < 0 ? 0 : size.y - 1;
    file.requireEnd(layout.offsetOf(size.x - 1, lastRow, size.z - 1, size.c - 1, size.t - 1) + layout.encoding.bits / 8,
                    progress);
    return readerOf(std::move(header),
                    [=](const View& into, Progress& progress) { readRaw(file, layout, into, progress); });
}

} // namespace reticle::io
