#include "io/pictures/picture_writer.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"

namespace reticle::io {
namespace {

bool holds(const PictureFormat& format, SampleType type) {
    return std::ranges::count(format.types, type) > 0;
}

SampleType storedType(const PictureFormat& format, const ImageInfo& image) {
    const bool picture = image.content == Content::Picture && image.type == SampleType::Float32;
    return picture && !holds(format, image.type) ? SampleType::UInt8 : image.type;
}

[[noreturn]] void refuse(const std::filesystem::path& path, const PictureFormat& format, const Message& what,
                         const Message& otherWay) {
    throw OutputError(TR("io", "Cannot write %1: %2 cannot hold %3. Save it as .tif, which keeps everything, or %4."),
                      path, format.kind.label, what, otherWay);
}

void checkFits(const WriteRequest& request, const PictureFormat& format) {
    const ImageInfo& image = request.image;
    const Size& size = image.size;
    const auto require = [&](bool fits, const Message& what, const Message& otherWay) {
        if (!fits) refuse(request.path, format, what, otherWay);
    };
    require(size.z * size.t == 1, {TR("io", "a stack of %1 planes"), size.z * size.t},
            TR("io", "save one plane as displayed (--as-displayed)"));

    const Text fewerChannels = TR("io", "save it as displayed (--as-displayed)");
    require(!image.alpha || (format.alpha && image.rgb), TR("io", "this image's alpha channel"), fewerChannels);
    require(size.c == 1 || (image.rgb && image.colourChannels() == 3),
            {TR("io", "%1 channels that are not red, green and blue"), size.c}, fewerChannels);
    require(size.c == 1 ? format.grey : format.rgb, size.c == 1 ? TR("io", "grey") : TR("io", "colour"),
            TR("io", "as .png"));

    std::vector<std::string> types;
    types.reserve(format.types.size());
    for (SampleType type : format.types) types.emplace_back(nameOf(type));
    require(holds(format, storedType(format, image)),
            {TR("io", "%1 values, only %2"), nameOf(image.type), joined(types)},
            holds(format, SampleType::UInt8)
                ? TR("io", "change the values with the convert or tonemap filter, or with --as-displayed")
                : TR("io", "change the type with the convert filter"));

    // The picture is held twice and then encoded, by code that counts bytes in an int.
    const Index mostBytes = std::min<Index>(std::numeric_limits<int>::max() / 2, limits::hostMemory() / 4);
    require(std::max(size.x, size.y) <= format.longestSide &&
                size.count() * bytesOf(storedType(format, image)) <= mostBytes,
            {TR("io", "%1 × %2 pixels"), size.x, size.y}, TR("io", "save a smaller part"));
}

class PictureWriter : public Writer {
public:
    PictureWriter(const WriteRequest& request, const PictureFormat& format)
        : path_(request.path),
          format_(format),
          file_(request.path, request.overwrite),
          pixels_(hostTile(request.image.box(), storedType(format, request.image))),
          missing_(pixels_.box.count()) {}

    void write(const View& part) override {
        const View target = pixels_.crop(part.box);
        if (part.type == target.type)
            copyOverlap(part, target);
        else
            forEachRow(part.box, [&](Index y, Index z, Index c, Index t) {
                std::ranges::transform(std::span(part.row<float>(y, z, c, t), part.box.x.size()),
                                       target.row<std::uint8_t>(y, z, c, t),
                                       [](float value) { return roundTo<std::uint8_t>(255.0 * value); });
            });
        missing_ -= part.box.count();
    }

    void finish() override {
        if (missing_ != 0) throw std::logic_error("The parts that were written do not make up the image.");
        if (const auto altered = format_.alteredValues ? format_.alteredValues(pixels_) : std::nullopt)
            refuse(path_, format_, *altered, isFloat(pixels_.type) ? TR("io", "as .exr") : TR("io", "as .png"));
        format_.encode(pixels_, file_);
        file_.commit();
    }

private:
    std::filesystem::path path_;
    PictureFormat format_;
    AtomicFile file_;
    Tile pixels_;
    std::atomic<Index> missing_;
};

} // namespace

OutputFormat pictureOutput(const PictureFormat& format) {
    return {format.kind, [format](const WriteRequest& request) {
                checkFits(request, format);
                return std::make_unique<PictureWriter>(request, format);
            }};
}

} // namespace reticle::io
