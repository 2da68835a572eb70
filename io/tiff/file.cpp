#include "io/tiff/file.h"

#include "core/base/error.h"
#include "io/tiff/tags.h"

namespace reticle::io {
namespace {

bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// The most that a scheme can shrink data by, where that is known.
std::optional<Index> bestRatio(int compression) {
    switch (compression) {
    case COMPRESSION_NONE: return 1;
    case COMPRESSION_PACKBITS:
    case COMPRESSION_LZW:
    case COMPRESSION_DEFLATE:
    case COMPRESSION_ADOBE_DEFLATE: return 4096;
    default: return std::nullopt;
    }
}

} // namespace

TiffFile::TiffFile(InputFile file) : file_(std::move(file)) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
    if (!options) throw std::bad_alloc();
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), noteError, this);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), noteWarning, this);

    // Handles share the file, so each keeps a position of its own.
    const auto read = [](thandle_t handle, void* into, tmsize_t count) {
        auto& self = *static_cast<TiffFile*>(handle);
        try {
            const Index done = self.file_.readSome(self.position_, {static_cast<std::byte*>(into), size_t(count)});
            self.position_ += done;
            return tmsize_t(done);
        } catch (const InputError&) {
            return tmsize_t(0);
        }
    };
    const auto seek = [](thandle_t handle, toff_t offset, int whence) {
        auto& self = *static_cast<TiffFile*>(handle);
        const toff_t from = whence == SEEK_SET ? 0 : (whence == SEEK_CUR ? self.position_ : self.file_.size());
        self.position_ = Index(from + offset);
        return from + offset;
    };
    const auto size = [](thandle_t handle) { return toff_t(static_cast<TiffFile*>(handle)->file_.size()); };
    const auto write = [](thandle_t, void*, tmsize_t) { return tmsize_t(-1); };
    const auto close = [](thandle_t) { return 0; };
    // Read no directory yet (h), do not map the file (m), and load the offsets of blocks when they are needed (O).
    tiff_.reset(
        TIFFClientOpenExt("TIFF", "rhmO", this, read, write, seek, close, size, nullptr, nullptr, options.get()));
    check(tiff_ != nullptr);
}

int TiffFile::noteError(TIFF*, void* self, const char*, const char* format, va_list arguments) {
    std::array<char, 256> text{};
    std::vsnprintf(text.data(), text.size(), format, arguments);
    // A bad value in a tag that matters also makes the call fail.
    std::string& complaint = static_cast<TiffFile*>(self)->complaint_;
    if (complaint.empty() && !mentions(format, "Bad value") && !mentions(format, "Null count")) complaint = text.data();
    return 1;
}

int TiffFile::noteWarning(TIFF* tiff, void* self, const char* module, const char* format, va_list arguments) {
    // Most warnings are about private tags, but a tag past the file's end and garbled pixels are only warnings too.
    const bool harmless = mentions(format, "Old-style LZW") || mentions(format, "exceeds expected") ||
                          mentions(format, "progressive mode");
    const bool serious = static_cast<TiffFile*>(self)->decoding_ ? !harmless : mentions(format, "IO error");
    return serious ? noteError(tiff, self, module, format, arguments) : 1;
}

void TiffFile::check(bool succeeded) const {
    if (!complaint_.empty()) file_.failDamaged(complaint_);
    if (!succeeded) file_.failDamaged(TR("io", "its header makes no sense"));
}

template <class T>
T TiffFile::field(std::uint32_t tag, T otherwise) const {
    TIFFGetField(tiff_.get(), tag, &otherwise);
    return otherwise;
}

std::vector<TiffPage> TiffFile::pages(Progress& progress) {
    std::vector<TiffPage> pages;
    do {
        check(TIFFReadDirectory(tiff_.get()));
        pages.push_back(describePage());
        progress.report(double(pages.back().directory) / double(file_.size()));
    } while (!TIFFLastDirectory(tiff_.get()));
    return pages;
}

TiffPage TiffFile::pageAt(Index directory) {
    check(TIFFSetSubDirectory(tiff_.get(), directory));
    return describePage();
}

TiffPage TiffFile::describePage() {
    TIFF* tiff = tiff_.get();
    TiffPage page{.directory = Index(TIFFCurrentDirOffset(tiff))};
    requireWholeDirectory(file_, page.directory);
    PageShape& shape = page.shape;
    shape.width = field<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
    shape.height = field<std::uint32_t>(TIFFTAG_IMAGELENGTH);
    shape.samples = field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL, 1);
    shape.photometric = field<std::uint16_t>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    file_.checkedBytes({shape.width, shape.height, 1, shape.samples}, SampleType::UInt8);

    using enum Encoding::Number;
    const int format = field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT);
    shape.encoding = {format == SAMPLEFORMAT_IEEEFP ? Float : (format == SAMPLEFORMAT_INT ? Signed : Unsigned),
                      field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE, 1)};
    std::uint16_t extras = 0, *meanings = nullptr;
    shape.alpha = TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &extras, &meanings) && extras > 0 && shape.samples > 1 &&
                  meanings[extras - 1] != EXTRASAMPLE_UNSPECIFIED;

    shape.premultiplied = shape.alpha && meanings[extras - 1] == EXTRASAMPLE_ASSOCALPHA;
    std::uint16_t subCount = 0;
    if (std::uint64_t* offsets = nullptr; TIFFGetField(tiff, TIFFTAG_SUBIFD, &subCount, &offsets))
        page.subDirectories.assign(offsets, offsets + subCount);

    page.planar = field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
    page.reduced = field<std::uint32_t>(TIFFTAG_SUBFILETYPE) & FILETYPE_REDUCEDIMAGE;
    page.tiled = TIFFIsTiled(tiff);
    page.blockWidth = page.tiled ? field<std::uint32_t>(TIFFTAG_TILEWIDTH) : shape.width;
    page.blockHeight = page.tiled
                           ? field<std::uint32_t>(TIFFTAG_TILELENGTH)
                           : std::min<Index>(field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP, shape.height), shape.height);
    file_.checkedBytes({page.blockWidth, page.blockHeight, 1, shape.samples}, SampleType::UInt8);

    const auto compression = field<std::uint16_t>(TIFFTAG_COMPRESSION, COMPRESSION_NONE);
    if (shape.photometric == PHOTOMETRIC_YCBCR && compression == COMPRESSION_JPEG && !page.planar)
        shape.photometric = PHOTOMETRIC_RGB;
    if (format > SAMPLEFORMAT_VOID || !shape.encoding.readable())
        page.unsupported = TR("io", "complex samples, or samples of this width");
    else if (!TIFFIsCODECConfigured(compression) || compression == COMPRESSION_OJPEG)
        page.unsupported = TR("io", "this TIFF file's compression");
    else if (shape.photometric == PHOTOMETRIC_YCBCR || shape.photometric == PHOTOMETRIC_LOGL ||
             shape.photometric == PHOTOMETRIC_LOGLUV)
        page.unsupported = TR("io", "YCbCr or LogLuv colours in TIFF");
    else if (shape.encoding.bits % 8 != 0 && hasPredictor(page))
        page.unsupported = TR("io", "TIFF with a predictor on samples of this width");
    else if (field<std::uint32_t>(TIFFTAG_IMAGEDEPTH, 1) != 1)
        page.unsupported = TR("io", "TIFF pages that are volumes");
    else
        locateBlocks(page);
    return page;
}

bool TiffFile::hasPredictor(const TiffPage& page) const {
    // libtiff knows this tag only in some compressions.
    const auto predictor =
        readDescriptiveTags(file_, page.directory).values<std::uint16_t>(TIFFTAG_PREDICTOR, TIFF_SHORT);
    return !predictor.empty() && predictor.front() > PREDICTOR_NONE;
}

void TiffFile::locateBlocks(TiffPage& page) {
    TIFF* tiff = tiff_.get();
    const PageShape& shape = page.shape;
    const int compression = field<std::uint16_t>(TIFFTAG_COMPRESSION, COMPRESSION_NONE);
    const Index perSample = divideUp(shape.width, page.blockWidth) * divideUp(shape.height, page.blockHeight);
    const auto first = Index(TIFFGetStrileOffset(tiff, 0));
    bool raw = compression == COMPRESSION_NONE && !page.tiled && shape.encoding.bits % 8 == 0 &&
               field<std::uint16_t>(TIFFTAG_FILLORDER) != FILLORDER_LSB2MSB;

    Index decodedSoFar = 0;
    for (Index block = 0; block < perSample * (page.planar ? shape.samples : 1); ++block) {
        const auto offset = Index(TIFFGetStrileOffset(tiff, block)),
                   stored = Index(TIFFGetStrileByteCount(tiff, block));
        check(true);
        // Slide scanners and GDAL leave out the tiles that hold nothing.
        if (page.tiled && stored == 0) continue;
        if (offset == 0 || stored == 0) file_.failDamaged(TR("io", "some of its strips or tiles are missing"));
        file_.require(offset, stored);
        const Index decoded = page.blockBytes(block % perSample * page.blockHeight);
        if (const auto ratio = bestRatio(compression); ratio && decoded / *ratio > stored) file_.failCut();
        raw = raw && offset - first == decodedSoFar;
        decodedSoFar += decoded;
    }
    if (raw) page.rawOffset = first;
}

void TiffFile::select(Index directory) {
    if (directory == selected_) return;
    decoding_ = false;
    check(TIFFSetSubDirectory(tiff_.get(), directory));
    selected_ = directory;
    if (field<std::uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_JPEG &&
        field<std::uint16_t>(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_YCBCR)
        TIFFSetField(tiff_.get(), TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
    decoding_ = true;
}

bool TiffFile::readBlock(const TiffPage& page, Index x, Index y, Index sample, std::byte* into) {
    select(page.directory);
    TIFF* tiff = tiff_.get();
    if (page.tiled && TIFFGetStrileByteCount(tiff, TIFFComputeTile(tiff, x, y, 0, sample)) == 0) {
        check(true);
        return false;
    }
    const tmsize_t size = page.blockBytes(y);
    check(size == (page.tiled ? TIFFReadEncodedTile(tiff, TIFFComputeTile(tiff, x, y, 0, sample), into, size)
                              : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, y, sample), into, size)));
    return true;
}

} // namespace reticle::io
