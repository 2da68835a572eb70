// Read here rather than by OpenCV, which prints when a file is cut: finding that out first is the whole decoder.

#include <fmt/format.h>

#include <sstream>
#include <utility>

#include "core/base/text.h"
#include "io/common/decoded.h"
#include "io/pictures/picture_writer.h"

namespace reticle::io {
namespace {

using Rgbe = std::array<std::uint8_t, 4>;

class Decoder {
public:
    explicit Decoder(const InputFile& file) : file_(file) {}

    std::string line() {
        std::string text;
        for (char letter = char(byte()); letter != '\n'; letter = char(byte())) text += letter;
        return std::string(trimmed(text));
    }

    void readRow(std::span<Rgbe> row) {
        const Rgbe first = pixel();
        if (row.size() >= 8 && row.size() < 32768 && first[0] == 2 && first[1] == 2 && first[2] < 128) {
            if (size_t(first[2]) * 256 + first[3] != row.size()) failRun();
            for (size_t component = 0; component < 4; ++component) readRuns(row, component);
        } else {
            position_ -= first.size();
            readPixels(row);
        }
    }

private:
    std::uint8_t byte() {
        if (position_ - start_ >= window_.size()) {
            start_ = position_;
            window_ = file_.bytes(Index(start_), std::clamp<Index>(file_.size() - Index(start_), 1, 1 << 16));
        }
        return window_[position_++ - start_];
    }
    Rgbe pixel() { return {byte(), byte(), byte(), byte()}; }
    [[noreturn]] void failRun() const { file_.failDamaged(TR("io", "a row has the wrong length")); }

    void readRuns(std::span<Rgbe> row, size_t component) {
        while (!row.empty()) {
            const size_t code = byte();
            const bool repeats = code > 128;
            const size_t count = repeats ? code - 128 : code;
            if (count == 0 || count > row.size()) failRun();
            for (size_t i = 0; i < count; ++i) row[i][component] = repeats && i > 0 ? row[0][component] : byte();
            row = row.subspan(count);
        }
    }

    /// The older encoding, where 1, 1, 1 repeats the pixel before, and several in a row are digits of one count.
    void readPixels(std::span<Rgbe> row) {
        int shift = 0;
        for (size_t x = 0; x < row.size();) {
            const Rgbe next = pixel();
            if (next[0] != 1 || next[1] != 1 || next[2] != 1) {
                row[x++] = next;
                shift = 0;
                continue;
            }
            const size_t count = size_t(next[3]) << shift;
            if (x == 0 || shift > 24 || count > row.size() - x) failRun();
            std::ranges::fill(row.subspan(x, count), row[x - 1]);
            x += count;
            shift += 8;
        }
    }

    const InputFile& file_;
    std::string window_; ///< The bytes from `start_` on.
    size_t start_ = 0, position_ = 0;
};

ReaderPointer open(const InputFile& file, const OpenRequest&, Progress& progress) {
    Decoder decoder(file);
    double exposure = 1;
    for (std::string line = decoder.line(); !line.empty(); line = decoder.line()) {
        if (line.starts_with("FORMAT=") && !line.ends_with("32-bit_rle_rgbe"))
            file.failUnsupported(TR("io", "Radiance files in XYZ colours"));
        if (line.starts_with("EXPOSURE=")) exposure *= parseNumber(line.substr(9)).value_or(1);
    }
    std::string rowOrder, columnOrder;
    Index width = 0, height = 0;
    if (!(std::istringstream(decoder.line()) >> rowOrder >> height >> columnOrder >> width))
        file.failDamaged(TR("io", "it states no size"));
    if ((rowOrder != "-Y" && rowOrder != "+Y") || columnOrder != "+X")
        file.failUnsupported(TR("io", "turned or mirrored Radiance files"));

    Header header{pictureInfo(width, height, 3, SampleType::Float32), "Radiance HDR"};
    if (!std::isnormal(exposure) || exposure < 0) file.failDamaged(TR("io", "a number is out of range"));
    // The stored values have been multiplied by the exposure.
    const auto scale = float(1 / exposure);
    file.checkedBytes(header.image.size, header.image.type);
    // Two bytes repeat a component 127 times at most, and only the older encoding does better, on blank pictures.
    file.require(0, width * height / 256);
    const Tile pixels = decodingRoom(file, header.image);
    std::vector<Rgbe> row(width);
    // Only reading through the runs finds a cut, and that is far quicker than making floats of them.
    Decoder scout = decoder;
    for (Index line = 0; line < height; ++line) {
        progress.check();
        scout.readRow(row);
    }
    for (Index line = 0; line < height; ++line) {
        progress.report(double(line) / double(height));
        decoder.readRow(row);
        for (Index c = 0; c < 3; ++c)
            std::ranges::transform(
                row, pixels.row<float>(rowOrder == "-Y" ? line : height - 1 - line, 0, c, 0),
                [&](Rgbe rgbe) { return rgbe[3] ? scale * std::ldexp(float(rgbe[c]), rgbe[3] - 136) : 0; });
    }
    return memoryReader(std::move(header), pixels);
}

std::optional<Text> alteredValues(const View& pixels) {
    if (anySample<float>(pixels, [](float value) { return std::isnan(value) || value < 0 || value >= 0x1p127F; }))
        return TR("io", "negative, infinite or NaN values");
    return std::nullopt;
}

Rgbe toRgbe(const Triple& colour) {
    const double brightest = std::ranges::max(colour);
    if (brightest < 0x1p-128) return {};
    const int exponent = std::ilogb(brightest) + 1;
    const auto mantissa = [&](size_t c) { return std::uint8_t(std::ldexp(colour[c], 8 - exponent)); };
    return {mantissa(0), mantissa(1), mantissa(2), std::uint8_t(exponent + 128)};
}

/// Without runs. No pixel can be mistaken for the start of one, since its largest mantissa is at least 128.
void encode(const ImageInfo&, const View& pixels, AtomicFile& file) {
    const Size size = pixels.box.size();
    const std::string header = fmt::format("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y {} +X {}\n", size.y, size.x);
    file.writeAt(0, header);
    std::vector<Rgbe> row(size.x);
    const auto bytes = std::as_bytes(std::span(row));
    for (Index y = 0; y < size.y; ++y) {
        const auto channel = [&](Index c) { return pixels.row<float>(y, 0, size.c == 1 ? 0 : c, 0); };
        const float *red = channel(0), *green = channel(1), *blue = channel(2);
        for (Index x = 0; x < size.x; ++x) row[x] = toRgbe({red[x], green[x], blue[x]});
        file.writeAt(std::ssize(header) + y * std::ssize(bytes), bytes);
    }
}

FileKind kind() {
    return {TR("io", "Radiance HDR"), {".hdr"}};
}

} // namespace

InputFormat radianceInput() {
    const auto recognises = [](const InputFile& file) {
        return file.start().starts_with("#?RADIANCE") || file.start().starts_with("#?RGBE");
    };
    return {kind(), recognises, open};
}

OutputFormat radianceOutput() {
    return pictureOutput(
        {.kind = kind(), .types = {SampleType::Float32}, .encode = encode, .alteredValues = alteredValues});
}

} // namespace reticle::io
