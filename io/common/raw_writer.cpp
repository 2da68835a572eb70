#include "io/common/raw_writer.h"

#include "core/base/error.h"

namespace reticle::io {

void refuseToWrite(const std::filesystem::path& path, const Message& format, const Message& what,
                   const Message& otherWay) {
    throw OutputError(TR("io", "Cannot write %1: %2 cannot hold %3. Save it as .tif, which keeps everything, or %4."),
                      path, format, what, otherWay);
}

RawWriter::RawWriter(const WriteRequest& request, const RawLayout& layout)
    : tally(request.image.size),
      end(layout.offset + request.image.size.count() * layout.encoding.bits / 8),
      file_(request.path, request.overwrite),
      layout_(layout) {
    file_.reserve(end);
}

RawWriter::RawWriter(const WriteRequest& request, std::string_view header, const std::array<Axis, 5>& order)
    : RawWriter(request,
                RawLayout::dense(Encoding::of(request.image.type), std::ssize(header), request.image.size, order)) {
    file_.writeAt(0, header);
}

void RawWriter::write(const View& part) {
    if (layout_.stride(Axis::X) == 1)
        writeRows(part);
    else
        writeInterleaved(part);
    tally.add(part.box);
}

void RawWriter::finish(Progress&) {
    tally.requireAll();
    file_.commit();
}

void RawWriter::writeRows(const View& part) {
    constexpr Index batchBytes = 1 << 20;
    const Box& box = part.box;
    const Index planeBytes = part.rowBytes() * box.y.size();
    if (part.rowStride == box.x.size() && layout_.stride(Axis::Y) == part.rowStride && planeBytes >= batchBytes / 16) {
        forEachRow(box.with(Axis::Y, Range::at(box.y.begin)), [&](Index y, Index z, Index c, Index t) {
            file_.writeAt(layout_.offsetOf(box.x.begin, y, z, c, t),
                          {part.row<std::byte>(y, z, c, t), size_t(planeBytes)});
        });
        return;
    }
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
}

void RawWriter::writeInterleaved(const View& part) {
    const Box& box = part.box;
    const Index channels = layout_.stride(Axis::X);
    visitType(part.type, [&]<class T>(T) {
        std::vector<T> pixels(box.x.size() * channels);
        forEachRow(box.with(Axis::C, {0, 1}), [&](Index y, Index z, Index, Index t) {
            const Index offset = layout_.offsetOf(box.x.begin, y, z, 0, t);
            if (box.c.size() < channels) file_.readAt(offset, std::as_writable_bytes(std::span(pixels)));
            for (Index c = box.c.begin; c < box.c.end; ++c) {
                const T* row = part.row<T>(y, z, c, t);
                for (Index x = 0; x < box.x.size(); ++x) pixels[x * channels + c] = row[x];
            }
            file_.writeAt(offset, std::as_bytes(std::span(pixels)));
        });
    });
}

} // namespace reticle::io
