#include "io/makers/jpeg_xr.h"

#include "core/os/subprocess.h"
#include "io/common/plugin.h"
#include "io/common/raw.h"
#include "io/common/unread_formats.h"

namespace reticle::io {

void readJpegXr(const InputFile& file, std::string_view packed, const Box& block, const View& part,
                Progress& progress) {
    Subprocess decoder({helperProgram("reticle-jxr")}, Subprocess::Takes::Input);
    const auto check = [&](bool succeeded) {
        if (!succeeded) file.failDamaged(TR("io", "a frame does not decode as its header describes it"));
    };
    const std::uint64_t length = packed.size();
    JpegXrHeader header{};
    check(decoder.write(std::as_bytes(std::span(&length, 1))) && decoder.write(std::as_bytes(std::span(packed))) &&
          decoder.read(std::as_writable_bytes(std::span(&header, 1)), progress));

    StoredPlane plane{{header.isFloat ? Encoding::Number::Float : Encoding::Number::Unsigned, header.bitsEach}};
    if (header.samples > 1) plane.order = header.isBgr ? std::vector{2, 1, 0} : std::vector{0, 1, 2};
    plane.samples = header.samples;
    if (plane.encoding != Encoding::of(part.type) || std::ssize(plane.order) != block.c.size())
        refuseMakersFormat(file, "Zeiss CZI (JPEG XR of another type than stated)");
    check(header.width > 0 && header.height > 0 && header.width <= 2 * block.x.size() + 16 &&
          header.height <= 2 * block.y.size() + 16);
    const Box stored = block.with(Axis::X, {block.x.begin, block.x.begin + header.width})
                           .with(Axis::Y, {block.y.begin, block.y.begin + header.height});
    const Tile pixels = hostTile({{0, plane.bytesOf(stored)}, {0, 1}}, SampleType::UInt8);
    check(decoder.read({pixels.data, size_t(pixels.bytes())}, progress));
    if (!stored.contains(part.box)) fill(part, 0);
    if (const View within = part.crop(stored); !within.box.empty())
        readPlane({file.path(), pixels}, plane, stored, within, progress);
}

} // namespace reticle::io
