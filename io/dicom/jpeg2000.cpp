#include "io/dicom/jpeg2000.h"

#include <openjpeg.h>

#include <cstring>

namespace reticle::io {
namespace {

struct Memory {
    std::string_view bytes;
    size_t position = 0;
};

auto streamOver(Memory& memory) {
    std::unique_ptr<opj_stream_t, decltype(&opj_stream_destroy)> stream(opj_stream_default_create(OPJ_TRUE),
                                                                        opj_stream_destroy);
    if (!stream) throw std::bad_alloc();
    opj_stream_set_user_data(stream.get(), &memory, nullptr);
    opj_stream_set_user_data_length(stream.get(), memory.bytes.size());
    opj_stream_set_read_function(stream.get(), [](void* into, OPJ_SIZE_T count, void* from) {
        auto& [bytes, position] = *static_cast<Memory*>(from);
        if (position >= bytes.size()) return OPJ_SIZE_T(-1);
        count = bytes.copy(static_cast<char*>(into), count, position);
        position += count;
        return count;
    });
    opj_stream_set_skip_function(stream.get(), [](OPJ_OFF_T count, void* from) {
        static_cast<Memory*>(from)->position += count;
        return count;
    });
    opj_stream_set_seek_function(stream.get(), [](OPJ_OFF_T position, void* from) {
        static_cast<Memory*>(from)->position = position;
        return OPJ_TRUE;
    });
    return stream;
}

} // namespace

void decodeJpeg2000(const InputFile& file, std::string_view bytes, const PixelFormat& format, std::byte* cells) {
    Memory memory{bytes};
    const auto stream = streamOver(memory);
    // The standard forbids the JP2 wrapper, but some programs write it.
    const std::unique_ptr<opj_codec_t, decltype(&opj_destroy_codec)> codec(
        opj_create_decompress(bytes.starts_with("\xFF\x4F") ? OPJ_CODEC_J2K : OPJ_CODEC_JP2), opj_destroy_codec);
    opj_dparameters_t parameters;
    opj_set_default_decoder_parameters(&parameters);
    const auto check = [&](bool succeeded) {
        if (!succeeded) file.failDamaged(TR("io", "a frame does not decode as its header describes it"));
    };
    check(codec && opj_setup_decoder(codec.get(), &parameters));
    opj_image_t* made = nullptr;
    const bool described = opj_read_header(stream.get(), codec.get(), &made);
    const std::unique_ptr<opj_image_t, decltype(&opj_image_destroy)> image(made, opj_image_destroy);
    const int bytesEach = std::max(format.encoding.bits / 8, 1);
    const auto fits = [&] {
        return image->numcomps == format.samples &&
               std::ranges::all_of(std::span(image->comps, image->numcomps), [&](const opj_image_comp_t& part) {
                   return part.w == format.width && part.h == format.height && int(part.prec) <= 8 * bytesEach;
               });
    };
    check(described && fits() && opj_decode(codec.get(), stream.get(), image.get()) && fits());

    for (const opj_image_comp_t& part : std::span(image->comps, image->numcomps)) {
        // Some programs pack signed samples as if they had no sign.
        const int spare = format.encoding.number == Encoding::Number::Signed && int(part.prec) >= format.storedBits
                              ? 32 - int(part.prec)
                              : 0;
        for (const std::int32_t sample : std::span(part.data, format.width * format.height)) {
            const std::int32_t value = sample << spare >> spare;
            std::memcpy(std::exchange(cells, cells + bytesEach), &value, bytesEach);
        }
    }
}

} // namespace reticle::io
