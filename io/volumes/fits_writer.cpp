#include <fmt/format.h>

#include "io/common/format.h"
#include "io/common/raw_writer.h"

// After the FITS Standard 4.0.

namespace reticle::io {
namespace {

constexpr Text label = TR("io", "FITS");
constexpr Index blockBytes = 2880;

/// The format's bytes are unsigned, and its wider integers signed. The others are stored with half their range off.
bool flipsSign(SampleType type) {
    return !isFloat(type) && (fullScale(type).low < 0) == (bytesOf(type) == 1);
}

bool keepsSky(const ImageInfo& image) {
    const FileGrid& file = image.file;
    return image.size.spatial() == file.size.spatial() && image.calibration == file.calibration;
}

std::string headerFor(const WriteRequest& request) {
    const ImageInfo& image = request.image;
    if (image.size.c > 1)
        refuseToWrite(request.path, label, TR("io", "channels"), TR("io", "put {c} in the name, for a file of each"));
    std::string header;
    const auto add = [&](const std::string& key, const std::string& value) {
        header += fmt::format("{:<80}", value.starts_with('\'') ? fmt::format("{:<8}= {}", key, value)
                                                                : fmt::format("{:<8}= {:>20}", key, value));
    };
    const auto bits = 8 * Index(bytesOf(image.type));
    const size_t rank = image.size.t > 1 ? 4 : image.size.z > 1 ? 3 : 2;
    add("SIMPLE", "T");
    add("BITPIX", std::to_string(isFloat(image.type) ? -bits : bits));
    add("NAXIS", std::to_string(rank));
    for (size_t axis = 0; axis < rank; ++axis)
        add(fmt::format("NAXIS{}", axis + 1), std::to_string(image.size[axis < 3 ? Axis(axis) : Axis::T]));
    if (flipsSign(image.type)) {
        add("BSCALE", "1");
        add("BZERO", std::to_string(bits == 8 ? -128 : Index(1) << (bits - 1)));
    }
    if (!image.calibration.turn.flipsY) add("ROWORDER", "'TOP-DOWN'");

    if (!image.file.skyCards.empty() && keepsSky(image)) {
        header += image.file.skyCards;
    } else if (const Calibration calibration = image.calibration.in("um"); calibration.unit == "um") {
        for (size_t axis = 0; axis < std::min<size_t>(rank, 3); ++axis) {
            if (!calibration.spacing[axis]) continue;
            add(fmt::format("CDELT{}", axis + 1), fmt::format("{:.13E}", *calibration.spacing[axis]));
            add(fmt::format("CUNIT{}", axis + 1), "'um      '");
        }
    }
    header += "END";
    header.resize(roundUp(std::ssize(header), blockBytes), ' ');
    return header;
}

class FitsWriter final : public RawWriter {
public:
    explicit FitsWriter(const WriteRequest& request) : RawWriter(request, headerFor(request), allAxes) {
        if (!request.image.file.skyCards.empty() && !keepsSky(request.image))
            warnings.emplace_back(TR("io", "%1 has no sky coordinates, since its grid is not the opened file's."),
                                  request.path);
    }

    void write(const View& part) override {
        const Index bytes = bytesOf(part.type);
        const std::byte sign{std::uint8_t(flipsSign(part.type) ? 0x80 : 0)};
        for (const Box& cell : cellsOver(part.box, {1 << 14, 256})) {
            const Tile stored = hostTile(intersection(cell, part.box), part.type);
            copyOverlap(part, stored);
            for (std::byte* sample = stored.data; sample < stored.data + stored.bytes(); sample += bytes) {
                std::reverse(sample, sample + bytes);
                *sample ^= sign;
            }
            RawWriter::write(stored);
        }
    }

    void finish(Progress& progress) override {
        file().writeAt(end, std::string(roundUp(end, blockBytes) - end, '\0'));
        RawWriter::finish(progress);
    }
};

} // namespace

OutputFormat fitsOutput() {
    return {{label, {".fits", ".fit"}},
            [](const WriteRequest& request) { return std::make_unique<FitsWriter>(request); }};
}

} // namespace reticle::io
