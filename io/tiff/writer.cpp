#include "core/base/error.h"
#include "io/common/raw_writer.h"
#include "io/tiff/metadata.h"

namespace reticle::io {
namespace {

constexpr Index classicBytes = std::numeric_limits<std::uint32_t>::max();
/// libtiff, and so most programs, read no more.
constexpr Index mostPages = 1 << 20;

/// The file in order: header, first directory, every plane with no gap, the other directories.
/// Colour is planar too, so that any box can be written without reading the file back.
class Plan {
public:
    Plan(const WriteRequest& request, bool imageJ) : image_(request.image), imageJ_(imageJ) {
        const bool colour = image_.rgb && image_.colourChannels() == 3;
        // ImageJ's only colour pages are of three bytes.
        samples_ = colour && (!imageJ || (image_.type == SampleType::UInt8 && !image_.alpha)) ? image_.size.c : 1;
        pages_ = image_.size.c / samples_ * image_.size.z * image_.size.t;
        first_ = imageJ ? imageJTags(image_, samples_) : omeTags(image_, samples_);
        if (hasPalette()) first_.fields[TIFFTAG_COLORMAP] = palette();
        addNotes(first_, image_, request.graph);

        measure();
        if (end() <= classicBytes && pages_ <= mostPages) return;
        if (imageJ)
            pages_ = 1;
        else
            bigTiff_ = true;
        measure();
    }

    Index pages() const { return pages_; }
    Index end() const { return directoryOffset(pages_); }
    RawLayout layout() const {
        using enum Axis;
        return RawLayout::dense(Encoding::of(image_.type), pixelsOffset_, image_.size, {X, Y, C, Z, T});
    }

    void writeDirectories(AtomicFile& file) const {
        using namespace std::string_view_literals;
        file.writeAt(0, bigTiff_ ? "II+\0\x08\0\0\0\x10\0\0\0\0\0\0\0"sv : "II*\0\x08\0\0\0"sv);
        file.writeAt(directoryOffset(0), directory(0));
        constexpr Index batchPages = 1024;
        for (Index first = 1; first < pages_; first += batchPages) {
            std::string batch;
            for (Index page = first; page < std::min(first + batchPages, pages_); ++page) batch += directory(page);
            file.writeAt(directoryOffset(first), batch);
        }
    }

private:
    /// With the colours in the pages' own description, other programs show what Reticle does.
    bool hasPalette() const {
        return image_.size.c == 1 && image_.type == SampleType::UInt8 &&
               (image_.indexed || (imageJ_ && !image_.channel(0).colours.empty()));
    }
    TiffField palette() const { return colourMapField(fullColourMap(image_.channel(0).colours, image_.indexed)); }
    int photometric() const {
        if (samples_ > 1) return PHOTOMETRIC_RGB;
        if (hasPalette()) return PHOTOMETRIC_PALETTE;
        return !imageJ_ && image_.size.c == 1 && image_.channel(0).isInverted() ? PHOTOMETRIC_MINISWHITE
                                                                                : PHOTOMETRIC_MINISBLACK;
    }
    Index planeBytes() const { return image_.size.x * image_.size.y * bytesOf(image_.type); }

    /// A directory's length does not depend on the offsets in it.
    void measure() {
        pixelsOffset_ = roundUp(directoryOffset(0) + std::ssize(directory(0)), 16);
        directoryBytes_ = std::ssize(directory(1));
    }

    Index directoryOffset(Index page) const {
        if (page == 0) return bigTiff_ ? 16 : 8;
        return roundUp(pixelsOffset_ + image_.size.count() * bytesOf(image_.type), 2) + (page - 1) * directoryBytes_;
    }

    /// One for each sample of a page.
    TiffField offsetsField(Index first, Index step) const {
        std::vector<std::uint64_t> values(samples_);
        for (Index i = 0; i < samples_; ++i) values[i] = first + i * step;
        return bigTiff_ ? TiffField::of(TIFF_LONG8, values)
                        : TiffField::of(TIFF_LONG, std::vector<std::uint32_t>(values.begin(), values.end()));
    }

    std::string directory(Index page) const {
        const Encoding encoding = Encoding::of(image_.type);
        const auto perSample = [&](int value) {
            return TiffField::of(TIFF_SHORT, std::vector<std::uint16_t>(samples_, value));
        };
        TiffTags tags = page == 0 ? first_ : TiffTags();
        tags.fields.insert({
            {TIFFTAG_IMAGEWIDTH, TiffField::ofLong(image_.size.x)},
            {TIFFTAG_IMAGELENGTH, TiffField::ofLong(image_.size.y)},
            {TIFFTAG_BITSPERSAMPLE, perSample(encoding.bits)},
            {TIFFTAG_COMPRESSION, TiffField::ofShort(COMPRESSION_NONE)},
            {TIFFTAG_PHOTOMETRIC, TiffField::ofShort(photometric())},
            {TIFFTAG_STRIPOFFSETS, offsetsField(pixelsOffset_ + page * samples_ * planeBytes(), planeBytes())},
            {TIFFTAG_SAMPLESPERPIXEL, TiffField::ofShort(int(samples_))},
            {TIFFTAG_ROWSPERSTRIP, TiffField::ofLong(image_.size.y)},
            {TIFFTAG_STRIPBYTECOUNTS, offsetsField(planeBytes(), 0)},
            {TIFFTAG_SAMPLEFORMAT,
             perSample(std::array{SAMPLEFORMAT_UINT, SAMPLEFORMAT_INT, SAMPLEFORMAT_IEEEFP}[size_t(encoding.number)])},
        });
        if (samples_ > 1) tags.fields[TIFFTAG_PLANARCONFIG] = TiffField::ofShort(PLANARCONFIG_SEPARATE);
        if (samples_ > 3)
            tags.fields[TIFFTAG_EXTRASAMPLES] =
                TiffField::ofShort(image_.premultiplied ? EXTRASAMPLE_ASSOCALPHA : EXTRASAMPLE_UNASSALPHA);
        if (const Turn& turn = image_.calibration.turn; turn != Turn())
            tags.fields[TIFFTAG_ORIENTATION] = TiffField::ofShort(turn.tag());
        if (hasPalette()) tags.fields[TIFFTAG_COLORMAP] = palette();
        if (page == 0) tags.fields[TIFFTAG_SOFTWARE] = TiffField::ofText("Reticle " RETICLE_VERSION);
        return encodeDirectory(tags, directoryOffset(page), page + 1 < pages_ ? directoryOffset(page + 1) : 0,
                               bigTiff_);
    }

    const ImageInfo& image_;
    bool imageJ_;
    TiffTags first_;
    Index samples_ = 1, pages_ = 1, pixelsOffset_ = 0, directoryBytes_ = 0;
    bool bigTiff_ = false;
};

bool fitsImageJ(const ImageInfo& image) {
    using enum SampleType;
    // ImageJ counts a plane's bytes in an int.
    const Index planeBytes = image.size.x * image.size.y * bytesOf(image.type) * (image.rgb ? 3 : 1);
    return std::ranges::count(std::array{UInt8, UInt16, Int16, Float32}, image.type) > 0 &&
           planeBytes <= std::numeric_limits<std::int32_t>::max();
}

std::unique_ptr<Writer> create(const WriteRequest& request, bool imageJ) {
    const Plan plan(request, imageJ);
    if (plan.pages() > mostPages)
        throw OutputError(TR("io",
                             "Cannot write %1: OME-TIFF holds %2 planes at most. Save fewer, or save it as .tif "
                             "with the type uint8, uint16, int16 or float32."),
                          request.path, mostPages);
    auto writer = std::make_unique<RawWriter>(request, plan.layout());
    writer->file().reserve(plan.end());
    plan.writeDirectories(writer->file());
    return writer;
}

} // namespace

OutputFormat tiffOutput() {
    return {{TR("io", "TIFF"), {".tif", ".tiff"}},
            [](const WriteRequest& request) { return create(request, fitsImageJ(request.image)); }};
}

OutputFormat omeTiffOutput() {
    return {{TR("io", "OME-TIFF"), {".ome.tif", ".ome.tiff"}},
            [](const WriteRequest& request) { return create(request, false); }};
}

} // namespace reticle::io
