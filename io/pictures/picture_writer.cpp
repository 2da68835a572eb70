#include "io/pictures/picture_writer.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "io/raw_writer.h"

namespace reticle::io {
namespace {

bool holds(const PictureFormat& format, SampleType type) {
    return std::ranges::count(format.types, type) > 0;
}

SampleType storedType(const PictureFormat& format, const ImageInfo& image) {
    const bool picture = image.content == Content::Picture && image.type == SampleType::Float32;
    return picture && !holds(format, image.type) ? SampleType::UInt8 : image.type;
}

void checkFits(const WriteRequest& request, const PictureFormat& format) {
    const ImageInfo& image = request.image;
    const Size& size = image.size;
    const auto require = [&](bool fits, const Message& what, const Message& otherWay) {
        if (!fits) refuseToWrite(request.path, format.kind.label, what, otherWay);
    };
    require(size.z * size.t == 1, {TR("io", "a stack of %1 planes"), size.z * size.t},
            TR("io",
               "save numbered planes ({z} or {t} in the name), a projection (the project filter), or one plane as "
               "displayed (--as-displayed)"));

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
          tally_(request.image.size) {}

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
        tally_.add(part.box);
    }

    void finish(Job&) override {
        tally_.requireAll();
        if (const auto altered = format_.alteredValues ? format_.alteredValues(pixels_) : std::nullopt)
            refuseToWrite(path_, format_.kind.label, *altered,
                          isFloat(pixels_.type) ? TR("io", "as .exr") : TR("io", "as .png"));
        format_.encode(pixels_, file_);
        file_.commit();
    }

private:
    std::filesystem::path path_;
    PictureFormat format_;
    AtomicFile file_;
    Tile pixels_;
    Tally tally_;
};

} // namespace

OutputFormat pictureOutput(const PictureFormat& format) {
    return {format.kind, [format](const WriteRequest& request) {
                checkFits(request, format);
                return std::make_unique<PictureWriter>(request, format);
            }};
}

} // namespace reticle::io
