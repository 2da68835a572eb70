#include "io/notes.h"

namespace reticle::io {
namespace {

using Json = nlohmann::json;

constexpr std::array<std::string_view, 4> contentNames{"intensity", "picture", "mask", "labels"};

Json shapeOf(const ImageInfo& image) {
    return {image.size.x, image.size.y, image.size.z, image.size.c, image.size.t, nameOf(image.type)};
}

Json nullable(const std::optional<double>& value) {
    return value ? Json(*value) : Json();
}

std::optional<double> positive(const Json& value) {
    return value.is_null() || value.get<double>() <= 0 ? std::nullopt : std::optional(value.get<double>());
}

Calibration calibrationIn(const Json& notes) {
    const Json& spacing = notes.at("spacing");
    Calibration calibration{{positive(spacing.at(0)), positive(spacing.at(1)), positive(spacing.at(2))},
                            notes.at("unit").get<std::string>(),
                            positive(notes.at("frameSeconds"))};
    if (notes.contains("axes")) calibration.orientation = notes.at("axes").get<Orientation>();
    calibration.origin = notes.value("origin", Triple{});
    calibration.yUp = notes.value("yUp", false);
    return calibration;
}

} // namespace

Json notesOf(const ImageInfo& image) {
    const Calibration& calibration = image.calibration;
    Json notes{{"reticle", notesVersion},
               {"shape", shapeOf(image)},
               {"content", contentNames[size_t(image.content)]},
               {"rgb", image.rgb},
               {"alpha", image.alpha},
               {"indexed", image.indexed},
               {"unit", calibration.unit},
               {"origin", calibration.origin},
               {"yUp", calibration.yUp},
               {"frameSeconds", nullable(calibration.frameSeconds)},
               {"channels", Json::array()}};
    for (const auto& spacing : calibration.spacing) notes["spacing"].push_back(nullable(spacing));
    for (const Channel& channel : image.channels)
        notes["channels"].push_back({{"name", channel.name}, {"colours", channel.colours}});
    if (calibration.orientation) notes["axes"] = *calibration.orientation;
    return notes;
}

ImageInfo withNotes(ImageInfo image, const Json& notes, bool edited) {
    if (notes.at("shape") != shapeOf(image)) return image;
    const auto* content = std::ranges::find(contentNames, notes.at("content").get<std::string>());
    if (content != contentNames.end()) image.content = Content(content - contentNames.begin());
    if (image.content == Content::Picture && image.type != SampleType::Float32) image.content = Content::Intensity;
    image.rgb = notes.at("rgb").get<bool>() && image.size.c >= 3;
    image.alpha = notes.at("alpha").get<bool>() && image.size.c > (image.rgb ? 3 : 1);

    const Calibration calibration = calibrationIn(notes);
    if (edited) {
        image.calibration.orientation = calibration.orientation;
        image.calibration.origin = calibration.in(image.calibration.unit).origin;
        image.calibration.yUp = calibration.yUp;
        return image;
    }
    image.calibration = calibration;
    image.channels.clear();
    for (const Json& channel : notes.at("channels"))
        if (std::ssize(image.channels) < image.size.c)
            image.channels.push_back(
                {channel.at("name").get<std::string>(), channel.at("colours").get<std::vector<Rgb>>()});
    image.indexed = notes.at("indexed").get<bool>() && !image.channel(0).colours.empty();
    return image;
}

} // namespace reticle::io
