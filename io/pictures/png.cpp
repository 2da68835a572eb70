#include <byteswap.h>
#include <png.h>

#include "io/common/compression.h"
#include "io/common/decoded.h"
#include "io/pictures/opencv.h"

namespace reticle::io {
namespace {

class Decoder {
public:
    explicit Decoder(const InputFile& file) : file_(file) {
        if (!info) throw std::bad_alloc();
        png_set_read_fn(png, this, [](png_structp png, png_bytep into, size_t count) {
            auto& self = *static_cast<Decoder*>(png_get_io_ptr(png));
            self.file_.read(self.position_, std::as_writable_bytes(std::span(into, count)));
            self.position_ += Index(count);
        });
        png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    }
    ~Decoder() { png_destroy_read_struct(&png, &info, nullptr); }
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;

    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, const char*) {});
    png_infop info = png_create_info_struct(png);

private:
    // libpng asks only that this never returns; unlike longjmp, an exception runs destructors.
    static void fail(png_structp png, const char* cause) {
        static_cast<Decoder*>(png_get_error_ptr(png))->file_.failDamaged(cause);
    }

    const InputFile& file_;
    Index position_ = 0;
};

/// Finds a cut without decoding up to it.
void requireAllChunks(const InputFile& file) {
    constexpr Index signatureBytes = 8, frameBytes = 12;
    for (Index offset = signatureBytes; file.bytes(offset + 4, 4) != "IEND";)
        offset += frameBytes + bswap_32(file.valueAt<std::uint32_t>(offset));
}

ReaderPointer open(const InputFile& file, const OpenRequest& request, Progress& progress) {
    requireAllChunks(file);
    const Decoder decoder(file);
    png_structp png = decoder.png;
    png_infop info = decoder.info;
    png_read_info(png, info);
    const Index width = png_get_image_width(png, info), height = png_get_image_height(png, info);
    if (Index(png_get_rowbytes(png, info)) > file.size() * deflateRatio / height) file.failCut();

    // Expanding grey of 1, 2 or 4 bits would rescale it.
    const int bits = png_get_bit_depth(png, info);
    const int colours = png_get_color_type(png, info);
    if ((colours == PNG_COLOR_TYPE_GRAY && (bits < 8 || request.asLabels)) ||
        (colours == PNG_COLOR_TYPE_PALETTE && request.asLabels))
        png_set_packing(png);
    else
        png_set_expand(png);
    png_set_swap(png);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);

    const SampleType type = bits == 16 ? SampleType::UInt16 : SampleType::UInt8;
    Header header{pictureInfo(width, height, png_get_channels(png, info), type), "PNG"};
    header.partial = file.start().substr(0, file.start().find("IDAT")).find("acTL") != std::string_view::npos;
    if (header.partial)
        header.warnings.emplace_back(TR("io", "%1 is animated. Only its still picture was opened."), file.path());

    const Tile pixels = decodingRoom(file, header.image);
    // Each pass of an interlaced file adds to the rows of the one before.
    const Index keptRows = passes > 1 ? height : 1;
    const Tile rows = hostTile({{0, width * header.image.size.c}, {0, keptRows}}, type);
    for (int pass = 0; pass < passes; ++pass)
        for (Index y = 0; y < height; ++y) {
            progress.report(double(pass * height + y) / double(passes * height));
            auto* row = rows.row<png_byte>(y % keptRows, 0, 0, 0);
            png_read_row(png, row, nullptr);
            if (pass == passes - 1) deinterleave(row, pixels, y);
        }
    png_read_end(png, nullptr);
    return memoryReader(std::move(header), pixels);
}

FileKind kind() {
    return {TR("io", "PNG"), {".png"}};
}

} // namespace

InputFormat pngInput() {
    return {kind(), [](const InputFile& file) { return file.start().starts_with("\x89PNG\r\n\x1a\n"); }, open};
}

OutputFormat pngOutput() {
    return pictureOutput({.kind = kind(),
                          .types = {SampleType::UInt8, SampleType::UInt16},
                          .alpha = true,
                          .longestSide = 1'000'000,
                          .encode = openCvEncoder(".png")});
}

} // namespace reticle::io
