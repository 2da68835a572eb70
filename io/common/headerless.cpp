#include "io/common/headerless.h"

#include "core/base/error.h"
#include "io/common/raw.h"

namespace reticle::io {
namespace {

/// Frames of 8-bit YUV 4:2:0: a plane of luma, and one pair of chroma samples for each 2 × 2 pixels.
class YuvFrames {
public:
    explicit YuvFrames(const RawFormat& format)
        : format_(format), chromaWidth_(divideUp(format.width, 2)), chromaHeight_(divideUp(format.height, 2)) {
        const std::string_view name = RawFormat::typeNames[format.type];
        paired_ = name.starts_with("nv");
        vFirst_ = name == "nv21" || name == "yv12";
    }

    Index frameBytes() const { return format_.width * format_.height + 2 * chromaWidth_ * chromaHeight_; }

    void read(const InputFile& file, const View& into, Progress& progress) const {
        const Box& box = into.box;
        const Index lumaBytes = format_.width * format_.height, pairs = divideUp(box.x.end, 2) - box.x.begin / 2;
        const Index step = paired_ ? 2 : 1, apart = paired_ ? 1 : chromaWidth_ * chromaHeight_;
        forEachRow(box.with(Axis::C, {0, 1}), [&](Index y, Index, Index, Index t) {
            progress.check();
            const Index frame = format_.offset + t * frameBytes();
            const Index chroma = frame + lumaBytes + (y / 2 * chromaWidth_ + box.x.begin / 2) * step;
            const std::string luma = file.bytes(frame + y * format_.width + box.x.begin, box.x.size());
            const std::string u = file.bytes(chroma + (vFirst_ ? apart : 0), (pairs - 1) * step + 1);
            const std::string v = file.bytes(chroma + (vFirst_ ? 0 : apart), (pairs - 1) * step + 1);
            for (Index c = box.c.begin; c < box.c.end; ++c) {
                const auto [weights, offset] = conversionTo(c);
                auto* row = into.row<std::uint8_t>(y, 0, c, t);
                for (Index i = 0; i < box.x.size(); ++i) {
                    const Index pair = ((box.x.begin + i) / 2 - box.x.begin / 2) * step;
                    const Triple yuv{valueOf(luma[i]), valueOf(u[pair]), valueOf(v[pair])};
                    row[i] = roundTo<std::uint8_t>(dot(weights, yuv) + offset);
                }
            }
        });
    }

private:
    static double valueOf(char byte) { return std::uint8_t(byte); }

    /// From the luma weights of ITU-R BT.601 and BT.709.
    std::pair<Triple, double> conversionTo(Index channel) const {
        using enum RawFormat::Matrix;
        if (format_.matrix == None) return {{double(channel == 0), double(channel == 1), double(channel == 2)}, 0};
        const double red = format_.matrix == Bt709 ? 0.2126 : 0.299, blue = format_.matrix == Bt709 ? 0.0722 : 0.114;
        const bool full = format_.matrix == Jpeg;
        const double luma = full ? 1 : 255.0 / 219, chroma = full ? 2 : 255.0 / 112, green = 1 - red - blue;
        const double ofU = chroma * (1 - blue), ofV = chroma * (1 - red);
        const Triple weights = std::array<Triple, 3>{
            {{luma, 0, ofV}, {luma, -ofU * blue / green, -ofV * red / green}, {luma, ofU, 0}}}[channel];
        return {weights, -dot(weights, {full ? 0.0 : 16.0, 128, 128})};
    }

    RawFormat format_;
    Index chromaWidth_, chromaHeight_;
    bool paired_, vFirst_;
};

/// Bytes that are left over most often mean a wrong size, so they pass only where the planes were counted.
Index countOf(const InputFile& file, const RawFormat& format, Index bytesEach, Header& header) {
    const Index bytes = std::max<Index>(file.size() - format.offset, 0), rest = bytes % bytesEach;
    if (bytes < bytesEach || (rest > 0 && format.planes == 0))
        throw InputError(TR("io",
                            "Cannot open %1 as raw data: its %2 bytes after the offset are no multiple of the %3 that "
                            "were described. Check the size, the type and the offset."),
                         file.path(), bytes, bytesEach);
    if (rest > 0) header.warnings.emplace_back(TR("io", "The last %2 bytes of %1 were left out."), file.path(), rest);
    return bytes / bytesEach;
}

ReaderPointer openYuv(const InputFile& file, const RawFormat& format) {
    Header header{{.size = {format.width, format.height, 1, 3}, .rgb = format.matrix != RawFormat::Matrix::None},
                  std::string("Raw ") + RawFormat::typeNames[format.type]};
    ImageInfo& image = header.image;
    if (!image.rgb) image.channels = {{"Y"}, {"U"}, {"V"}};
    file.checkedBytes(image.size, image.type);
    const YuvFrames frames(format);
    image.size.t = countOf(file, format, frames.frameBytes(), header);
    file.checkedBytes(image.size, image.type);
    header.chunk = RawLayout::chunk(image.size);
    return readerOf(header, [=](const View& into, Progress& progress) { frames.read(file, into, progress); });
}

} // namespace

ReaderPointer openHeaderless(const InputFile& file, const RawFormat& format, Progress& progress) {
    file.require(format.offset, 0);
    if (format.isYuv()) return openYuv(file, format);
    Encoding encoding = *Encoding::named(RawFormat::typeNames[format.type]);
    encoding.bigEndian = format.bigEndian && encoding.bits > 8;

    Header header{{{format.width, format.height, std::max<Index>(format.planes, 1), format.channels}}, "Raw"};
    Size& size = header.image.size;
    file.checkedBytes(size, encoding.type());
    (format.planes == 0 ? size.z : size.t) = countOf(file, format, size.count() * encoding.bits / 8, header);
    file.checkedBytes(size, encoding.type());
    using enum Axis;
    const auto order = format.planar ? std::array{X, Y, C, Z, T} : std::array{C, X, Y, Z, T};
    return rawReader(file, header, RawLayout::dense(encoding, format.offset, size, order), progress);
}

} // namespace reticle::io
