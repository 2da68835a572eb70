#include <libexif/exif-data.h>

#include <cstdio>
// These need <cstdio> first, and keep this order.
#include <jpeglib.h>

#include <jerror.h>

#include <opencv2/imgcodecs.hpp>

#include "io/common/decoded.h"
#include "io/pictures/opencv.h"

namespace reticle::io {
namespace {

class Decoder {
public:
    explicit Decoder(const InputFile& file) : file_(file), content_(file.wholeContent()) {
        jpeg.err = jpeg_std_error(&errors_);
        jpeg.client_data = this;
        errors_.error_exit = fail;
        // Where data is missing or garbled, libjpeg only warns, and makes pixels up.
        errors_.emit_message = [](j_common_ptr jpeg, int level) {
            const int code = jpeg->err->msg_code;
            const bool beforePixels = reinterpret_cast<j_decompress_ptr>(jpeg)->input_scan_number == 0;
            if (level < 0 && code != JWRN_JFIF_MAJOR && (code != JWRN_EXTRANEOUS_DATA || !beforePixels)) fail(jpeg);
        };
        jpeg_create_decompress(&jpeg);
        jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(content_.data()), content_.size());
    }
    ~Decoder() { jpeg_destroy_decompress(&jpeg); }
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;

    jpeg_decompress_struct jpeg{};

private:
    static void fail(j_common_ptr jpeg) {
        std::array<char, JMSG_LENGTH_MAX> cause{};
        jpeg->err->format_message(jpeg, cause.data());
        const InputFile& file = static_cast<Decoder*>(jpeg->client_data)->file_;
        if (jpeg->err->msg_code == JERR_BAD_PRECISION || jpeg->err->msg_code == JERR_SOF_UNSUPPORTED)
            file.failUnsupported(TR("io", "lossless or 12-bit JPEG"));
        file.failDamaged(cause.data());
    }

    const InputFile& file_;
    std::string content_;
    jpeg_error_mgr errors_{};
};

/// From 1, which is upright, to 8.
int exifOrientation(const jpeg_decompress_struct& jpeg) {
    for (const auto* marker = jpeg.marker_list; marker; marker = marker->next) {
        const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
            exif_data_new_from_data(marker->data, marker->data_length), exif_data_unref);
        const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
        if (!entry || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) continue;
        const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
        if (orientation >= 1 && orientation <= 8) return orientation;
    }
    return 1;
}

ReaderPointer open(const InputFile& file, const OpenRequest&, Progress& progress) {
    Decoder decoder(file);
    jpeg_decompress_struct& jpeg = decoder.jpeg;
    jpeg_save_markers(&jpeg, JPEG_APP0 + 1, 0xffff);
    jpeg_read_header(&jpeg, TRUE);
    const int orientation = exifOrientation(jpeg);
    if (jpeg.num_components != 1 && jpeg.num_components != 3) file.failUnsupported(TR("io", "CMYK JPEG"));

    Header header{pictureInfo(jpeg.image_width, jpeg.image_height, jpeg.num_components, SampleType::UInt8), "JPEG"};
    const Size size = header.image.size;
    // A stereo pair or a depth map follows the first picture.
    header.partial =
        file.bytes(0, std::min<Index>(file.size(), 1 << 17)).find(std::string_view("MPF\0", 4)) != std::string::npos;
    // Huffman coding spends at least a bit on each block of 8 × 8.
    if (!jpeg.arith_code) file.require(0, size.x * size.y / 512);
    // The mark of the end finds a cut without decoding up to it.
    const std::string_view scans(reinterpret_cast<const char*>(jpeg.src->next_input_byte), jpeg.src->bytes_in_buffer);
    if (scans.rfind("\xFF\xD9") == std::string_view::npos) file.failCut();
    const Tile stored = decodingRoom(file, header.image);

    jpeg_start_decompress(&jpeg);
    std::vector<JSAMPLE> row(size.x * size.c);
    for (Index y = 0; y < size.y; ++y) {
        progress.report(double(y) / double(size.y));
        JSAMPROW rows[]{row.data()};
        jpeg_read_scanlines(&jpeg, rows, 1);
        deinterleave(row.data(), stored, y);
    }

    const Tile upright = turnedUpright(stored, Turn::ofTag(orientation));
    header.image.size = upright.box.size();
    return memoryReader(std::move(header), upright);
}

FileKind kind() {
    return {TR("io", "JPEG"), {".jpg", ".jpeg"}};
}

} // namespace

InputFormat jpegInput() {
    return {kind(), [](const InputFile& file) { return file.start().starts_with("\xff\xd8\xff"); }, open};
}

OutputFormat jpegOutput() {
    return pictureOutput({.kind = kind(),
                          .types = {SampleType::UInt8},
                          .longestSide = JPEG_MAX_DIMENSION,
                          .encode = openCvEncoder(".jpg", {cv::IMWRITE_JPEG_QUALITY, 95})});
}

} // namespace reticle::io
