#include "io/pictures/picture_writer.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "io/common/decoded.h"
#include "io/common/raw_writer.h"

namespace reticle::io {
namespace {

bool holds(const PictureFormat& format, SampleType type) {
    return std::ranges::count(format.types, type) > 0;
}

SampleType storedType(const PictureFormat& format, const ImageInfo& image) {
    const bool picture = image.content == Content::Picture && image.type == SampleType::Float32;
    return picture && !holds(format, image.type) ? SampleType::UInt8 : image.type;
}

/// Its pixels are there to be looked at, and not to be paired with those of another image.
bool isForViewing(const ImageInfo& image) {
    return image.content == Content::Picture || image.rgb;
}

bool namesObjects(const ImageInfo& image) {
    return image.content == Content::Mask || image.content == Content::Labels;
}

bool isGreyRamp(const std::vector<Rgb>& colours) {
    return std::ranges::all_of(colours,
                               [](const Rgb& colour) { return colour[0] == colour[1] && colour[1] == colour[2]; }) &&
           std::ranges::is_sorted(colours);
}

/// From straight alpha to premultiplied, or back. What glows without covering anything then glows on black.
void changeAlpha(const View& picture, bool toPremultiplied) {
    for (Index y = 0; y < picture.box.y.end; ++y)
        for (Index x = 0; x < picture.box.x.end; ++x) {
            const auto sample = [&](Index c) -> float& { return picture.row<float>(y, 0, c, 0)[x]; };
            const float brightest = std::max({sample(0), sample(1), sample(2)});
            if (!toPremultiplied) sample(3) = sample(3) == 0 && brightest > 0 ? 1 : std::max(sample(3), brightest);
            const float alpha = sample(3);
            for (Index c = 0; c < 3 && (toPremultiplied || alpha > 0); ++c)
                sample(c) *= toPremultiplied ? alpha : 1 / alpha;
        }
}

Tile asBytes(const View& picture) {
    Tile bytes = hostTile(picture.box, SampleType::UInt8);
    forEachRow(picture.box, [&](Index y, Index z, Index c, Index t) {
        std::ranges::transform(std::span(picture.row<float>(y, z, c, t), picture.box.x.size()),
                               bytes.row<std::uint8_t>(y, z, c, t),
                               [](float value) { return roundTo<std::uint8_t>(255.0 * value); });
    });
    return bytes;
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
               "displayed[[ (--as-displayed)]]"));

    const Text fewerChannels = TR("io", "save it as displayed[[ (--as-displayed)]]");
    require(!image.alpha || (format.alpha && image.rgb), TR("io", "this image's alpha channel"), fewerChannels);
    require(size.c == 1 || (image.rgb && image.colourChannels() == 3),
            {TR("io", "%1 channels that are not red, green and blue"), size.c}, fewerChannels);
    require(size.c == 1 ? format.grey : format.rgb, size.c == 1 ? TR("io", "grey") : TR("io", "colour"),
            TR("io", "as .png"));

    requireOwnLook(request, format.kind.label, fewerChannels);
    require(format.primaries || !image.rgb || !image.toRec709, TR("io", "this image's primaries"), fewerChannels);
    require(image.calibration.turn == Turn() || isForViewing(image) || namesObjects(image),
            TR("io", "the way that this image is turned"), fewerChannels);

    std::vector<std::string> types;
    types.reserve(format.types.size());
    for (SampleType type : format.types) types.emplace_back(nameOf(type));
    require(
        holds(format, storedType(format, image)), {TR("io", "%1 values, only %2"), nameOf(image.type), joined(types)},
        holds(format, SampleType::UInt8)
            ? TR("io",
                 "change the values with the convert or tonemap filter, or save it as displayed[[ (--as-displayed)]]")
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
          image_(request.image),
          format_(format),
          file_(request.path, request.overwrite),
          pixels_(
              hostTile(request.image.box(), changesAlpha() ? request.image.type : storedType(format, request.image))),
          tally_(request.image.size) {}

    void write(const View& part) override {
        if (part.type == pixels_.type)
            copyOverlap(part, pixels_);
        else
            copyOverlap(asBytes(part), pixels_);
        tally_.add(part.box);
    }

    void finish(Progress&) override {
        tally_.requireAll();
        if (changesAlpha()) settleAlpha();
        if (isForViewing(image_)) pixels_ = turnedUpright(pixels_, image_.calibration.turn);
        if (const auto altered = format_.alteredValues ? format_.alteredValues(pixels_) : std::nullopt)
            refuseToWrite(path_, format_.kind.label, *altered,
                          isFloat(pixels_.type) ? TR("io", "as .exr") : TR("io", "as .png"));
        format_.encode(image_, pixels_, file_);
        file_.commit();
    }

private:
    bool changesAlpha() const { return image_.alpha && image_.premultiplied != format_.premultiplied; }

    /// The two kinds of alpha agree where all is opaque. Elsewhere only a picture's values may change.
    void settleAlpha() {
        if (image_.content == Content::Picture && image_.type == SampleType::Float32) {
            changeAlpha(pixels_, format_.premultiplied);
            if (!holds(format_, pixels_.type)) pixels_ = asBytes(pixels_);
            return;
        }
        visitType(pixels_.type, [&]<class T>(T) {
            if (anySample<T>(pixels_.crop(Axis::C, Range::at(3)), [&](T alpha) { return alpha != image_.opaque(); }))
                refuseToWrite(path_, format_.kind.label, TR("io", "this kind of alpha without changing the colours"),
                              TR("io", "save it as displayed[[ (--as-displayed)]]"));
        });
    }

    std::filesystem::path path_;
    ImageInfo image_;
    PictureFormat format_;
    AtomicFile file_;
    Tile pixels_;
    Tally tally_;
};

} // namespace

void requireOwnLook(const WriteRequest& request, const Message& format, Text remedy) {
    const ImageInfo& image = request.image;
    if (image.size.c != 1 || namesObjects(image)) return;
    const Channel channel = image.channel(0);
    if (image.indexed && !isGreyRamp(channel.colours) && !channel.isInverted())
        refuseToWrite(request.path, format, TR("io", "this image's palette"), remedy);
    if (channel.isInverted())
        refuseToWrite(request.path, format, TR("io", "values of which the lowest is white"), remedy);
}

OutputFormat pictureOutput(const PictureFormat& format) {
    return {format.kind, [format](const WriteRequest& request) {
                checkFits(request, format);
                return std::make_unique<PictureWriter>(request, format);
            }};
}

} // namespace reticle::io
