#include "io/tiff/directories.h"

#include "io/tiff/metadata.h"

namespace reticle::io {

TiffDirectories::TiffDirectories(const WriteRequest& request, bool imageJ) : image_(request.image), imageJ_(imageJ) {
    const bool colour = image_.rgb && image_.colourChannels() == 3;
    // ImageJ's only colour pages are of three bytes.
    samples = colour && (!imageJ || (image_.type == SampleType::UInt8 && !image_.alpha)) ? image_.size.c : 1;
    pages = image_.size.c / samples * image_.size.z * image_.size.t;
    first_ = imageJ ? imageJTags(request, samples) : omeTags(image_, samples);
    if (hasPalette())
        first_.fields[TIFFTAG_COLORMAP] = colourMapField(fullColourMap(image_.channel(0).colours, image_.indexed));
    addNotes(first_, image_, request.graph);
    first_.fields[TIFFTAG_SOFTWARE] = TiffField::ofText("Reticle " RETICLE_VERSION);
}

std::string TiffDirectories::header(Index firstOffset) const {
    using namespace std::string_literals;
    return (bigTiff ? "II+\0\x08\0\0\0"s : "II*\0"s)
        .append(reinterpret_cast<const char*>(&firstOffset), bigTiff ? 8 : 4);
}

std::string TiffDirectories::encoded(Index page, const Strips& strips, Index offset, Index nextOffset) const {
    const Encoding encoding = Encoding::of(image_.type);
    const auto perSample = [&](int value) {
        return TiffField::of(TIFF_SHORT, std::vector<std::uint16_t>(samples, value));
    };
    const auto perStrip = [&](const std::vector<std::uint64_t>& values) {
        return bigTiff ? TiffField::of(TIFF_LONG8, values)
                       : TiffField::of(TIFF_LONG, std::vector<std::uint32_t>(values.begin(), values.end()));
    };
    TiffTags tags = page == 0 ? first_ : TiffTags();
    tags.fields.insert({
        {TIFFTAG_IMAGEWIDTH, TiffField::ofLong(image_.size.x)},
        {TIFFTAG_IMAGELENGTH, TiffField::ofLong(image_.size.y)},
        {TIFFTAG_BITSPERSAMPLE, perSample(encoding.bits)},
        {TIFFTAG_COMPRESSION, TiffField::ofShort(strips.compression)},
        {TIFFTAG_PHOTOMETRIC, TiffField::ofShort(photometric())},
        {TIFFTAG_STRIPOFFSETS, perStrip(strips.offsets)},
        {TIFFTAG_SAMPLESPERPIXEL, TiffField::ofShort(int(samples))},
        {TIFFTAG_ROWSPERSTRIP, TiffField::ofLong(strips.rows)},
        {TIFFTAG_STRIPBYTECOUNTS, perStrip(strips.bytes)},
        {TIFFTAG_SAMPLEFORMAT,
         perSample(std::array{SAMPLEFORMAT_UINT, SAMPLEFORMAT_INT, SAMPLEFORMAT_IEEEFP}[size_t(encoding.number)])},
    });
    if (samples > 1) tags.fields[TIFFTAG_PLANARCONFIG] = TiffField::ofShort(PLANARCONFIG_SEPARATE);
    if (samples > 3)
        tags.fields[TIFFTAG_EXTRASAMPLES] =
            TiffField::ofShort(image_.premultiplied ? EXTRASAMPLE_ASSOCALPHA : EXTRASAMPLE_UNASSALPHA);
    if (const Turn& turn = image_.calibration.turn; turn != Turn())
        tags.fields[TIFFTAG_ORIENTATION] = TiffField::ofShort(turn.tag());
    if (hasPalette()) tags.fields[TIFFTAG_COLORMAP] = first_.fields.at(TIFFTAG_COLORMAP);
    return encodeDirectory(tags, offset, nextOffset, bigTiff);
}

/// With the colours in the pages' own description, other programs show what Reticle does.
bool TiffDirectories::hasPalette() const {
    return image_.size.c == 1 && image_.type == SampleType::UInt8 &&
           (image_.indexed || (imageJ_ && !image_.channel(0).colours.empty()));
}

int TiffDirectories::photometric() const {
    if (samples > 1) return PHOTOMETRIC_RGB;
    if (hasPalette()) return PHOTOMETRIC_PALETTE;
    return !imageJ_ && image_.size.c == 1 && image_.channel(0).isInverted() ? PHOTOMETRIC_MINISWHITE
                                                                            : PHOTOMETRIC_MINISBLACK;
}

} // namespace reticle::io
