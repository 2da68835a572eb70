#include <tiff.h>

#include "core/base/error.h"
#include "io/common/format.h"
#include "io/common/raw_writer.h"
#include "io/tiff/directories.h"

namespace reticle::io {
namespace {

/// An uncompressed file in order: header, first directory, every plane with no gap, the other directories.
class PlainLayout {
public:
    PlainLayout(const ImageInfo& image, TiffDirectories directories, bool imageJ)
        : image_(image), directories_(std::move(directories)) {
        measure();
        if (end() <= TiffDirectories::classicBytes && directories_.pages <= TiffDirectories::mostPages) return;
        if (imageJ)
            directories_.pages = 1;
        else
            directories_.bigTiff = true;
        measure();
    }

    Index end() const { return directoryOffset(directories_.pages); }
    RawLayout pixels() const {
        using enum Axis;
        return RawLayout::dense(Encoding::of(image_.type), pixelsOffset_, image_.size, {X, Y, C, Z, T});
    }

    void writeDirectories(AtomicFile& file) const {
        file.writeAt(0, directories_.header(directoryOffset(0)) + directory(0));
        constexpr Index batchPages = 1024;
        for (Index first = 1; first < directories_.pages; first += batchPages) {
            std::string batch;
            for (Index page = first; page < std::min(first + batchPages, directories_.pages); ++page)
                batch += directory(page);
            file.writeAt(directoryOffset(first), batch);
        }
    }

private:
    void measure() {
        pixelsOffset_ = roundUp(directoryOffset(0) + std::ssize(directory(0)), 16);
        directoryBytes_ = std::ssize(directory(1));
    }

    Index directoryOffset(Index page) const {
        if (page == 0) return directories_.bigTiff ? 16 : 8;
        return roundUp(pixelsOffset_ + image_.size.count() * bytesOf(image_.type), 2) + (page - 1) * directoryBytes_;
    }

    std::string directory(Index page) const {
        const Index planeBytes = image_.size.x * image_.size.y * bytesOf(image_.type), samples = directories_.samples;
        TiffDirectories::Strips strips{COMPRESSION_NONE, image_.size.y};
        strips.bytes.assign(samples, planeBytes);
        for (Index i = 0; i < samples; ++i) strips.offsets.push_back(pixelsOffset_ + (page * samples + i) * planeBytes);
        return directories_.encoded(page, strips, directoryOffset(page),
                                    page + 1 < directories_.pages ? directoryOffset(page + 1) : 0);
    }

    const ImageInfo& image_;
    TiffDirectories directories_;
    Index pixelsOffset_ = 0, directoryBytes_ = 0;
};

bool fitsImageJ(const ImageInfo& image) {
    using enum SampleType;
    // ImageJ counts a plane's bytes in an int.
    const Index planeBytes = image.size.x * image.size.y * bytesOf(image.type) * (image.rgb ? 3 : 1);
    // It opens 32-bit integers as float32, which holds the numbers of objects but not any value.
    const bool holdsValues = std::ranges::count(std::array{UInt8, UInt16, Int16, Float32}, image.type) > 0 ||
                             (image.content == Content::Labels && bytesOf(image.type) == 4);
    return holdsValues && planeBytes <= std::numeric_limits<std::int32_t>::max();
}

std::unique_ptr<Writer> create(const WriteRequest& request, bool imageJ) {
    constexpr Index mostPages = TiffDirectories::mostPages;
    if (request.regions && !imageJ)
        throw OutputError(
            TR("io", "Cannot write %1: only a .tif of the type uint8, uint16, int16 or float32 holds regions."),
            request.path);
    TiffDirectories directories(request, imageJ);
    if (directories.pages > mostPages && !imageJ)
        throw OutputError(TR("io",
                             "Cannot write %1: OME-TIFF holds %2 planes at most. Save fewer, or save it as .tif "
                             "with the type uint8, uint16, int16 or float32."),
                          request.path, mostPages);
    if (request.compress.value_or(request.image.content == Content::Labels) && directories.pages <= mostPages)
        return deflatingWriter(request, std::move(directories));
    const PlainLayout layout(request.image, std::move(directories), imageJ);
    auto writer = std::make_unique<RawWriter>(request, layout.pixels());
    writer->file().reserve(layout.end());
    layout.writeDirectories(writer->file());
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
