#include "io/raw.h"

#include <cstring>
#include <stdexcept>

namespace reticle::io {
namespace {

constexpr Index batchBytes = 1 << 20;

class RawReader : public Reader {
public:
    RawReader(InputFile file, Header header, const RawLayout& layout)
        : file_(std::move(file)), header_(std::move(header)), layout_(layout) {}

    const Header& header() const override { return header_; }
    void read(const View& into, Job& job) const override { readRaw(file_, layout_, into, job); }

private:
    InputFile file_;
    Header header_;
    RawLayout layout_;
};

/// The axis that the file runs along, where that is one of y, z and t; of several, the box's longest.
std::optional<Axis> transposedAxis(const RawLayout& layout, const Box& box) {
    std::optional<Axis> found;
    for (const Axis axis : {Axis::Y, Axis::Z, Axis::T})
        if (layout.stride(Axis::X) > 1 && layout.stride(axis) == 1 && (!found || box[axis].size() > box[*found].size()))
            found = axis;
    return found;
}

/// Reads the file's own lines and deals them out, since each row of such a file is spread over all of it.
void readAlong(Axis axis, const InputFile& file, const RawLayout& layout, const View& into, Job& job) {
    const Index count = into.box[axis].size(), sampleBytes = bytesOf(into.type);
    const Index apart = sampleBytes * (axis == Axis::Y   ? into.rowStride
                                       : axis == Axis::Z ? into.planeStride
                                                         : into.timeStride);
    std::vector<std::byte> stored(count * layout.encoding.bits / 8), line(count * sampleBytes);
    forEachRow(into.box.with(axis, Range::at(into.box[axis].begin)), [&](Index y, Index z, Index c, Index t) {
        for (Index x = into.box.x.begin; x < into.box.x.end; ++x) {
            job.check();
            file.read(layout.offsetOf(x, y, z, c, t), stored);
            decodeSamples(file, layout.encoding, {stored.data(), 0, 1, count}, line.data());
            std::byte* first = into.address(x, y, z, c, t);
            for (Index i = 0; i < count; ++i) std::memcpy(first + i * apart, &line[i * sampleBytes], sampleBytes);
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

void readRaw(const InputFile& file, const RawLayout& layout, const View& into, Job& job) {
    const Box& box = into.box;
    if (box.empty()) return;
    if (const auto axis = transposedAxis(layout, box)) {
        readAlong(*axis, file, layout, into, job);
        return;
    }
    const Index width = box.x.size(), step = layout.stride(Axis::X), rowStride = layout.stride(Axis::Y);
    const Index sampleBytes = layout.encoding.bits / 8;
    const bool rowsAdjoin = rowStride == width * step;
    const bool asStored = step == 1 && layout.encoding == Encoding::of(into.type);
    const bool batches = rowsAdjoin && (!asStored || into.rowStride == width);
    const Index batchRows = batches ? divideUp(batchBytes, rowStride * sampleBytes) : 1;

    std::vector<std::byte> buffer;
    forEachRow(box.with(Axis::Y, Range::at(0)), [&](Index, Index z, Index c, Index t) {
        for (Index y = box.y.begin; y < box.y.end; y += batchRows) {
            job.check();
            const Index rows = std::min(batchRows, box.y.end - y), offset = layout.offsetOf(box.x.begin, y, z, c, t);
            const size_t bytes = ((rows * width - 1) * step + 1) * sampleBytes;
            if (asStored) {
                file.read(offset, {into.row<std::byte>(y, z, c, t), bytes});
                continue;
            }
            buffer.resize(bytes);
            file.read(offset, buffer);
            for (Index row = 0; row < rows; ++row)
                decodeSamples(file, layout.encoding, {buffer.data(), row * rowStride, step, width},
                              into.row<void>(y + row, z, c, t));
        }
    });
}

ReaderPointer rawReader(const InputFile& file, Header header, const RawLayout& layout) {
    const Size size = header.image.size;
    header.image.type = layout.encoding.type();
    header.storedType = layout.encoding.name();
    header.chunk = RawLayout::chunk(size);
    // A sample at a time would take a system call each.
    if (const auto axis = transposedAxis(layout, header.image.box()))
        header.chunk = Box::whole({}).with(*axis, {0, std::min<Index>(size[*axis], 32)}).size();
    file.require(layout.offset, 0);
    for (Index y : {Index(0), size.y - 1})
        file.require(layout.offsetOf(size.x - 1, y, size.z - 1, size.c - 1, size.t - 1), layout.encoding.bits / 8);
    return std::make_shared<RawReader>(file, std::move(header), layout);
}

RawWriter::RawWriter(const WriteRequest& request, const RawLayout& layout)
    : file_(request.path, request.overwrite), layout_(layout), missing_(request.image.size.count()) {}

void RawWriter::write(const View& part) {
    std::vector<std::byte> batch;
    Index batchOffset = 0;
    forEachRow(part.box, [&](Index y, Index z, Index c, Index t) {
        const Index offset = layout_.offsetOf(part.box.x.begin, y, z, c, t), gathered = std::ssize(batch);
        if (offset != batchOffset + gathered || gathered >= batchBytes) {
            file_.writeAt(batchOffset, batch);
            batch.clear();
            batchOffset = offset;
        }
        const auto* row = part.row<const std::byte>(y, z, c, t);
        batch.insert(batch.end(), row, row + part.rowBytes());
    });
    file_.writeAt(batchOffset, batch);
    missing_ -= part.box.count();
}

void RawWriter::finish() {
    if (missing_ != 0) throw std::logic_error("The parts that were written do not make up the image.");
    file_.commit();
}

} // namespace reticle::io
