#include <zlib.h>

#include <nlohmann/json.hpp>

#include "io/tiff/metadata.h"

namespace reticle::io {
namespace {

using Json = nlohmann::json;

constexpr int version = 1;
constexpr std::array<std::string_view, 4> contentNames{"intensity", "picture", "mask", "labels"};

/// Changes when another program edits the standard metadata.
std::uint32_t checksumOf(const TiffTags& tags) {
    uLong checksum = 0;
    for (const int tag : std::array<int, 5>{TIFFTAG_IMAGEDESCRIPTION, TIFFTAG_XRESOLUTION, TIFFTAG_YRESOLUTION,
                                            TIFFTAG_COLORMAP, imageJDataTag})
        if (const std::string_view bytes = tags.bytes(tag); !bytes.empty())
            checksum = crc32_z(checksum, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    return checksum;
}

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
    if (notes.contains("axes"))
        calibration.orientation = {notes.at("axes").get<std::array<Triple, 3>>(), notes.at("origin").get<Triple>()};
    return calibration;
}

/// `image` is what the standard metadata says, which wins if it was edited.
ImageInfo withNotes(ImageInfo image, const Json& notes, bool edited) {
    if (notes.at("shape") != shapeOf(image)) return image;
    const auto* content = std::ranges::find(contentNames, notes.at("content").get<std::string>());
    if (content != contentNames.end()) image.content = Content(content - contentNames.begin());
    if (image.content == Content::Picture && image.type != SampleType::Float32) image.content = Content::Intensity;
    image.rgb = notes.at("rgb").get<bool>() && image.size.c >= 3;
    image.alpha = notes.at("alpha").get<bool>() && image.size.c > (image.rgb ? 3 : 1);

    const Calibration calibration = calibrationIn(notes);
    if (edited) {
        // The origin is a length, so it means nothing in another unit.
        if (image.calibration.unit == calibration.unit) image.calibration.orientation = calibration.orientation;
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

} // namespace

void addNotes(TiffTags& tags, const ImageInfo& image, const std::string& graph) {
    const Calibration& calibration = image.calibration;
    Json notes{{"reticle", version},
               {"checksum", checksumOf(tags)},
               {"shape", shapeOf(image)},
               {"content", contentNames[size_t(image.content)]},
               {"rgb", image.rgb},
               {"alpha", image.alpha},
               {"indexed", image.indexed},
               {"unit", calibration.unit},
               {"frameSeconds", nullable(calibration.frameSeconds)},
               {"channels", Json::array()},
               {"graph", graph}};
    for (const auto& spacing : calibration.spacing) notes["spacing"].push_back(nullable(spacing));
    for (const Channel& channel : image.channels)
        notes["channels"].push_back({{"name", channel.name}, {"colours", channel.colours}});
    if (calibration.orientation) {
        notes["axes"] = calibration.orientation->axes;
        notes["origin"] = calibration.orientation->origin;
    }
    tags.fields[notesTag] = TiffField::ofText(notes.dump(-1, ' ', true, Json::error_handler_t::replace));
}

void applyNotes(const InputFile& file, const TiffTags& tags, Header& header) {
    // Other programs may use the same private tag.
    const std::string_view text = tags.text(notesTag);
    if (text.find(R"("reticle":)") == std::string_view::npos) return;
    try {
        const Json notes = Json::parse(text);
        if (notes.at("reticle") == version) {
            header.graph = notes.at("graph").get<std::string>();
            header.image = withNotes(header.image, notes, notes.at("checksum") != checksumOf(tags));
            return;
        }
    } catch (const Json::exception&) {
        header.graph.clear();
    }
    header.warnings.emplace_back(
        TR("io",
           "Reticle's notes in %1 are damaged or from a newer version, so its graph and orientation are unknown."),
        file.path());
}

} // namespace reticle::io
