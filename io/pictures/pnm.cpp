// Read here rather than by OpenCV, which rescales text files and PFM, and prints when a file is cut.

#include <fmt/format.h>

#include <charconv>

#include "core/base/text.h"
#include "io/common/decoded.h"
#include "io/common/raw.h"
#include "io/pictures/opencv.h"

namespace reticle::io {
namespace {

constexpr std::string_view blanks = " \t\r\n\v\f";

/// Words between blanks and comments.
class Words {
public:
    Words(const InputFile& file, std::string_view text, size_t position) : file_(file), text_(text), end_(position) {}

    std::string_view next(size_t longest = std::string_view::npos) {
        size_t begin = text_.find_first_not_of(blanks, end_);
        while (begin < text_.size() && text_[begin] == '#')
            begin = text_.find_first_not_of(blanks, text_.find_first_of("\r\n", begin));
        if (begin >= text_.size()) file_.failCut();
        std::string_view word = text_.substr(begin, longest);
        word = word.substr(0, word.find_first_of(" \t\r\n\v\f#"));
        end_ = begin + word.size();
        // With nothing after it, a number may have lost digits.
        if (end_ == text_.size() && longest > 1) file_.failCut();
        return word;
    }

    Index integer(Index highest, size_t digits = std::string_view::npos) {
        const std::string_view word = next(digits);
        Index value = -1;
        const char* end = std::from_chars(word.begin(), word.end(), value).ptr;
        if (end != word.end() || value < 0 || value > highest) file_.failDamaged(TR("io", "a number is out of range"));
        return value;
    }

    /// Past the one blank that ends the last word.
    Index position() const { return Index(end_) + 1; }

private:
    const InputFile& file_;
    std::string_view text_;
    size_t end_;
};

// In a bitmap, 1 is black.
const std::vector<Channel> inkOnPaper{{"", {{255, 255, 255}, {0, 0, 0}}}};

ReaderPointer readText(const InputFile& file, Header header, Index offset, Index highest, bool bitmap,
                       Progress& progress) {
    const Size size = header.image.size;
    file.require(offset, size.count());
    const Tile pixels = decodingRoom(file, header.image);
    const std::string content = file.wholeContent();
    Words words(file, content, offset);
    visitType(pixels.type, [&]<class T>(T) {
        for (Index y = 0; y < size.y; ++y) {
            progress.report(double(y) / double(size.y));
            for (Index x = 0; x < size.x; ++x)
                for (Index c = 0; c < size.c; ++c)
                    pixels.row<T>(y, 0, c, 0)[x] = T(bitmap ? words.integer(1, 1) : words.integer(highest));
        }
    });
    return memoryReader(std::move(header), pixels);
}

ReaderPointer readBits(const InputFile& file, Header header, Index offset) {
    const Size size = header.image.size;
    const Index rowBytes = divideUp(size.x, 8);
    const std::string bits = file.bytes(offset, rowBytes * size.y);
    const Tile pixels = decodingRoom(file, header.image);
    for (Index y = 0; y < size.y; ++y)
        decodeSamples(file, {.bits = 1}, {&bits[y * rowBytes], 0, 1, size.x}, pixels.row<void>(y, 0, 0, 0));
    return memoryReader(std::move(header), pixels);
}

ReaderPointer open(const InputFile& file, const OpenRequest&, Progress& progress) {
    const char variant = file.start()[1];
    const bool floats = variant == 'f' || variant == 'F', bitmap = variant == '1' || variant == '4';
    const Index channels = variant == '3' || variant == '6' || variant == 'F' ? 3 : 1;
    const std::string start = file.bytes(0, std::min<Index>(file.size(), 1 << 16));
    Words words(file, start, 2);
    const Index width = words.integer(std::numeric_limits<Index>::max());
    const Index height = words.integer(std::numeric_limits<Index>::max());
    const Index highest = floats || bitmap ? 1 : words.integer(65535);
    const SampleType type = floats ? SampleType::Float32 : (highest > 255 ? SampleType::UInt16 : SampleType::UInt8);

    Header header{pictureInfo(width, height, channels, type), floats ? "PFM" : "PNM"};
    file.checkedBytes(header.image.size, type);
    if (bitmap) header.image.channels = inkOnPaper;
    if (variant <= '3') return readText(file, header, words.position(), highest, bitmap, progress);
    if (bitmap) return readBits(file, header, words.position());

    Encoding encoding = Encoding::of(type);
    encoding.bigEndian = type == SampleType::UInt16;
    if (floats) {
        const double scale = parseNumber(words.next()).value_or(0);
        if (scale == 0) file.failDamaged(TR("io", "a number is out of range"));
        encoding.bigEndian = scale > 0;
        if (std::abs(scale) != 1)
            header.warnings.emplace_back(TR("io", "%1 states a scale of %2. The values are as stored, without it."),
                                         file.path(), std::abs(scale));
    }
    using enum Axis;
    RawLayout layout = RawLayout::dense(encoding, words.position(), header.image.size, {C, X, Y, Z, T});
    // Further pictures may follow.
    header.partial = file.size() > layout.offset + header.image.size.count() * bytesOf(type) + 2;
    if (floats) { // The bottom row comes first.
        layout.offset = layout.offsetOf(0, height - 1, 0, 0, 0);
        layout.strides[size_t(Y)] *= -1;
    }
    return rawReader(file, header, layout, progress);
}

bool recognises(const InputFile& file) {
    const std::string_view start = file.start();
    return start.size() > 2 && start[0] == 'P' && std::string_view("123456fF").find(start[1]) != std::string::npos &&
           blanks.find(start[2]) != std::string::npos;
}

void encodeFloats(const ImageInfo&, const View& pixels, AtomicFile& file) {
    const Size size = pixels.box.size();
    const std::string header = fmt::format("P{}\n{} {}\n-1.0\n", size.c == 1 ? 'f' : 'F', size.x, size.y);
    file.writeAt(0, header);
    std::vector<float> row(size.x * size.c);
    const auto bytes = std::as_bytes(std::span(row));
    for (Index y = 0; y < size.y; ++y) {
        for (Index c = 0; c < size.c; ++c) {
            const auto* samples = pixels.row<float>(y, 0, c, 0);
            for (Index x = 0; x < size.x; ++x) row[x * size.c + c] = samples[x];
        }
        file.writeAt(std::ssize(header) + (size.y - 1 - y) * std::ssize(bytes), bytes);
    }
}

} // namespace

InputFormat pnmInput() {
    return {{TR("io", "PNM and PFM"), {".pgm", ".ppm", ".pbm", ".pnm", ".pfm"}}, recognises, open};
}

OutputFormat pgmOutput() {
    return pictureOutput({.kind = {TR("io", "PGM"), {".pgm"}},
                          .types = {SampleType::UInt8, SampleType::UInt16},
                          .rgb = false,
                          .encode = openCvEncoder(".pgm")});
}

OutputFormat ppmOutput() {
    return pictureOutput({.kind = {TR("io", "PPM"), {".ppm"}},
                          .types = {SampleType::UInt8, SampleType::UInt16},
                          .grey = false,
                          .encode = openCvEncoder(".ppm")});
}

OutputFormat pfmOutput() {
    return pictureOutput({.kind = {TR("io", "PFM"), {".pfm"}}, .types = {SampleType::Float32}, .encode = encodeFloats});
}

} // namespace reticle::io
