#include "io/dicom/frames.h"

#include <dcmtk/dcmdata/dccodec.h>
#include <dcmtk/dcmdata/dcpixel.h>

#include <cstring>

#include "io/dicom/jpeg2000.h"
#include "io/dicom/rle.h"

namespace reticle::io {
namespace {

bool isJpeg2000(const DcmXfer& syntax) {
    return syntax.getXfer() == EXS_JPEG2000 || syntax.getXfer() == EXS_JPEG2000LosslessOnly;
}

/// Two pixels then share their colour, in the order Y, Y, Cb, Cr.
bool sharesChroma(const PixelFormat& format) {
    return format.photometric == "YBR_FULL_422" && format.samples == 3 && format.encoding.bits == 8;
}

struct JpegHeader {
    /// DCMTK would fill only part of a frame from a JPEG that is smaller or shallower than the file says.
    bool fits = false;
    /// Some converters wrap a photograph as it is, and call it RGB.
    bool ybr = false;
};

JpegHeader headerOf(std::string_view jpeg, const PixelFormat& format) {
    const auto byte = [&](size_t at) { return Index(std::uint8_t(jpeg[at])); };
    const auto word = [&](size_t at) { return byte(at) << 8 | byte(at + 1); };
    for (size_t at = 2; at + 12 <= jpeg.size() && byte(at) == 0xFF; at += byte(at + 1) == 0xFF ? 1 : 2 + word(at + 2))
        if (const Index marker = byte(at + 1); (marker >= 0xC0 && marker <= 0xC3) || marker == 0xC9 || marker == 0xF7) {
            const bool lossy = marker != 0xC3 && marker != 0xF7, subsampled = byte(at + 11) != 0x11;
            const bool photograph = jpeg.substr(6, 4) == "JFIF" && byte(at + 10) != 'R';
            return {roundUp(byte(at + 4), 8) == format.encoding.bits && word(at + 5) == format.height &&
                        word(at + 7) == format.width && byte(at + 9) == format.samples &&
                        jpeg.find("\xFF\xD9", at) != std::string::npos,
                    lossy && (subsampled || photograph)};
        }
    return {};
}

} // namespace

DicomFrames::DicomFrames(DicomFile& file)
    : file_(file), format_(file.format()), syntax_(file.data().getOriginalXfer()) {
    const InputFile& input = file.input();
    input.requireMemory(format_.frameBits() / std::min(format_.encoding.bits, 8));
    if (syntax_.isEncapsulated()) {
        findFrames();
    } else if (format_.frames * format_.frameBits() / 8 * (sharesChroma(format_) ? 2 : 3) / 3 >
               file.pixels().getLengthField()) {
        input.failCut();
    }
}

void DicomFrames::findFrames() {
    const InputFile& input = file_.input();
    if (!isJpeg2000(syntax_) && syntax_.getXfer() != EXS_RLELossless &&
        !DcmCodecList::canChangeCoding(syntax_.getXfer(), EXS_LittleEndianExplicit))
        input.failUnsupported({TR("io", "the DICOM compression “%1”"), syntax_.getXferName()});
    auto* pixels = dynamic_cast<DcmPixelData*>(&file_.pixels());
    E_TransferSyntax syntax = EXS_Unknown;
    const DcmRepresentationParameter* parameters = nullptr;
    DcmPixelSequence* sequence = nullptr;
    if (pixels) pixels->getOriginalRepresentationKey(syntax, parameters);
    if (!pixels || pixels->getEncapsulatedRepresentation(syntax, parameters, sequence).bad())
        input.failDamaged(TR("io", "it has no pixels"));
    // The first item is a table of offsets, which is often empty or wrong.
    for (DcmObject* item = sequence->nextInContainer(nullptr); item && (item = sequence->nextInContainer(item));)
        fragments_.push_back(dynamic_cast<DcmElement*>(item));

    const bool oneEach = std::ssize(fragments_) == format_.frames;
    for (size_t i = 0; i < fragments_.size(); ++i) {
        const auto startsStream = [&] {
            const std::string start = bytesOf(*fragments_[i], 0, std::min<Index>(fragments_[i]->getLengthField(), 4));
            return start.starts_with("\xFF\xD8\xFF") || start == "\xFF\x4F\xFF\x51";
        };
        if (i == 0 || oneEach || (format_.frames > 1 && startsStream())) firstFragments_.push_back(i);
    }
    if (std::ssize(firstFragments_) != format_.frames) input.failCut();
    firstFragments_.push_back(fragments_.size());
}

std::string DicomFrames::bytesOf(DcmElement& element, Index offset, Index count) const {
    std::string bytes(count, '\0');
    if (count > 0 && element.getPartialValue(bytes.data(), offset, count).bad()) file_.input().failCut();
    return bytes;
}

std::string DicomFrames::streamOf(Index frame) const {
    std::string stream;
    for (size_t i = firstFragments_[frame]; i < firstFragments_[frame + 1]; ++i)
        stream += bytesOf(*fragments_[i], 0, fragments_[i]->getLengthField());
    return stream;
}

void DicomFrames::readPlain(Index frame, Cells& cells) const {
    const Index count = format_.width * format_.height * format_.samples;
    auto* into = cells.bytes.row<char>(0, 0, 0, 0);
    if (format_.encoding.bits == 1) {
        // Frames follow each other with no gap, the lowest bit first.
        const Index first = frame * count;
        const std::string bits = bytesOf(file_.pixels(), first / 8, divideUp(first % 8 + count, 8));
        for (Index i = 0; i < count; ++i) into[i] = char(bits[(first % 8 + i) / 8] >> ((first + i) % 8) & 1);
    } else if (sharesChroma(format_)) {
        const std::string pairs = bytesOf(file_.pixels(), frame * count / 3 * 2, count / 3 * 2) + "\x80\x80";
        for (Index i = 0; i < count / 3; ++i)
            std::ranges::copy(std::array{pairs[i / 2 * 4 + i % 2], pairs[i / 2 * 4 + 2], pairs[i / 2 * 4 + 3]},
                              into + 3 * i);
        cells.planar = false;
    } else if (const Index bytes = format_.frameBits() / 8;
               file_.pixels().getPartialValue(into, frame * bytes, bytes).bad()) {
        file_.input().failCut();
    }
}

void DicomFrames::decompress(Index frame, Cells& cells) {
    if (isJpeg2000(syntax_) || syntax_.getXfer() == EXS_RLELossless) {
        (isJpeg2000(syntax_) ? decodeJpeg2000 : decodeRle)(file_.input(), streamOf(frame), format_, cells.bytes.data);
        cells.planar = true;
        return;
    }
    auto fragment = Uint32(firstFragments_[frame] + 1);
    const JpegHeader header = headerOf(streamOf(frame), format_);
    OFString colours;
    const bool decoded = header.fits && file_.pixels()
                                            .getUncompressedFrame(&file_.data(), frame, fragment, cells.bytes.data,
                                                                  cells.bytes.bytes(), colours)
                                            .good();
    for (size_t i = firstFragments_[frame]; i < firstFragments_[frame + 1]; ++i) fragments_[i]->compact();
    if (!decoded) file_.input().failDamaged(TR("io", "a frame does not decode as its header describes it"));
    cells.ybr = colours.starts_with("YBR_FULL") || (header.ybr && format_.photometric == "RGB");
}

void DicomFrames::widen(const Cells& cells, Index y, Index c, Range x, std::span<double> values) const {
    const Index step = cells.planar ? 1 : format_.samples, pixel = y * format_.width + x.begin;
    const Index first = cells.planar ? c * format_.width * format_.height + pixel : pixel * step + c;
    const bool isSigned = format_.encoding.number == Encoding::Number::Signed;
    const int above = 63 - format_.highBit, spare = 64 - format_.storedBits;
    const auto from = [&]<class Cell>(Cell) {
        const Cell* cell = cells.bytes.row<Cell>(0, 0, 0, 0) + first;
        for (size_t i = 0; i < values.size(); ++i)
            if constexpr (std::is_floating_point_v<Cell>) {
                values[i] = cell[i * step];
            } else {
                // The other bits of a cell may hold anything.
                const std::uint64_t bits = std::uint64_t(cell[i * step]) << above;
                values[i] = isSigned ? double(std::int64_t(bits) >> spare) : double(bits >> spare);
            }
    };
    const bool real = format_.encoding.number == Encoding::Number::Float;
    switch (format_.encoding.bits) {
    case 64: from(double{}); break;
    case 32: real ? from(float{}) : from(std::uint32_t{}); break;
    case 16: from(std::uint16_t{}); break;
    default: from(std::uint8_t{});
    }
}

const DicomFrames::Cells& DicomFrames::cellsOf(Index frame) {
    if (last_ && last_->first == frame) return last_->second;
    last_.reset();
    const Index bytes = roundUp(format_.frameBits() / std::min(format_.encoding.bits, 8), 2);
    Cells cells{hostTile({{0, bytes}, {0, 1}}, SampleType::UInt8), format_.planar,
                format_.photometric.starts_with("YBR_FULL")};
    if (fragments_.empty())
        readPlain(frame, cells);
    else
        decompress(frame, cells);
    return last_.emplace(frame, std::move(cells)).second;
}

void DicomFrames::read(Index frame, const ValueMap& values, const std::array<Index, 2>& corner, const View& into) {
    const Cells& cells = cellsOf(frame);
    const Range columns{corner[0] + into.box.x.begin, corner[0] + into.box.x.end};
    const bool converts = cells.ybr && format_.samples == 3;
    const double middle = std::ldexp(1, format_.storedBits - 1);
    constexpr std::array<Triple, 3> toRgb{{{1, 0, 1.402}, {1, -0.344136, -0.714136}, {1, 1.772, 0}}};
    std::vector rows(converts ? 3 : 1, std::vector<double>(into.box.x.size()));
    visitType(into.type, [&]<class T>(T) {
        forEachRow(into.box, [&](Index y, Index z, Index c, Index t) {
            for (Index i = 0; i < std::ssize(rows); ++i)
                widen(cells, corner[1] + y, converts ? i : c, columns, rows[i]);
            T* row = into.row<T>(y, z, c, t);
            for (Index x = 0; x < into.box.x.size(); ++x)
                row[x] = converts ? roundTo<T>(dot(toRgb[c], {rows[0][x], rows[1][x] - middle, rows[2][x] - middle}))
                                  : T(values(rows[0][x]));
        });
    });
}

} // namespace reticle::io
