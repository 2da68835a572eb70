#include "io/zarr/pyramid.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/common/spacing.h"
#include "io/zarr/layout.h"

namespace reticle::io {
namespace {

constexpr Index chunkSide = 512, smallestSide = 256;

/// Ties go to the even number.
template <class T>
T meanOf(T a, T b, T c, T d) {
    if constexpr (sizeof(T) <= 2) {
        const int sum = a + b + c + d;
        return T((sum + 1 + (sum >> 2 & 1)) >> 2);
    } else {
        return roundTo<T>((double(a) + b + c + d) / 4);
    }
}

} // namespace

Pyramid::Pyramid(ImageInfo info) : image(std::move(info)), sizes{image.size} {
    for (Size size = image.size; std::max(size.x, size.y) > smallestSide; sizes.push_back(size))
        size = {divideUp(size.x, 2), divideUp(size.y, 2), size.z, size.c, size.t};
    for (const Axis axis : {Axis::T, Axis::C, Axis::Z, Axis::Y, Axis::X})
        if (axis <= Axis::Y || image.size[axis] > 1) axes_.push_back(axis);
}

Size Pyramid::chunk(size_t level) const {
    // Small planes share a chunk, lest there be a great many files.
    const Index x = std::min(image.size.x, chunkSide), y = std::min(image.size.y, chunkSide);
    return {std::min(sizes[level].x, x), std::min(sizes[level].y, y),
            std::min(image.size.z, chunkSide * chunkSide / (x * y))};
}

std::string Pyramid::chunkName(size_t level, const Box& box) const {
    return fmt::format("{}/{}", level,
                       fmt::join(list([&](Axis axis) { return box[axis].begin / chunk(level)[axis]; }), "/"));
}

Tile Pyramid::halved(const View& from) const {
    Box box = from.box;
    for (Range* range : {&box.x, &box.y}) *range = {range->begin / 2, divideUp(range->end, 2)};
    const bool mean = averages();
    Tile half = hostTile(box, from.type);
    visitType(from.type, [&]<class T>(T) {
        forEachRow(box, [&](Index y, Index z, Index c, Index t) {
            const T *upper = from.row<T>(2 * y, z, c, t),
                    *lower = from.row<T>(std::min(2 * y + 1, from.box.y.end - 1), z, c, t);
            T* row = half.row<T>(y, z, c, t);
            const Index pairs = from.box.x.size() / 2;
            if (!mean) {
                for (Index x = 0; x < box.x.size(); ++x) row[x] = upper[2 * x];
                return;
            }
            for (Index x = 0; x < pairs; ++x)
                row[x] = meanOf(upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]);
            if (pairs < box.x.size())
                row[pairs] = meanOf(upper[2 * pairs], upper[2 * pairs], lower[2 * pairs], lower[2 * pairs]);
        });
    });
    return half;
}

Json Pyramid::array(size_t level) const {
    return {
        {"zarr_format", 2},
        {"shape", list([&](Axis axis) { return sizes[level][axis]; })},
        {"chunks", list([&](Axis axis) { return chunk(level)[axis]; })},
        {"dtype", Encoding::of(image.type).code()},
        {"compressor",
         {{"id", "blosc"}, {"cname", "zstd"}, {"clevel", bloscLevel}, {"shuffle", 1}, {"blocksize", bloscBlockBytes}}},
        {"fill_value", 0},
        {"filters", nullptr},
        {"order", "C"},
        {"dimension_separator", "/"}};
}

Json Pyramid::attributes(const std::string& name, const std::vector<Interval>& ranges) const {
    Json multiscale{{"version", "0.4"},
                    {"name", name},
                    {"type", averages() ? "mean" : "nearest"},
                    {"axes", list([&](Axis axis) { return describe(axis); })}};
    for (size_t level = 0; level < sizes.size(); ++level)
        multiscale["datasets"].push_back(
            {{"path", std::to_string(level)}, {"coordinateTransformations", place(level)}});
    Json attributes{{"multiscales", {multiscale}}};
    if (describesChannels())
        for (Index c = 0; c < image.size.c; ++c)
            attributes["omero"]["channels"].push_back(describeChannel(
                c, c < std::ssize(ranges) && ranges[c].width() > 0 ? ranges[c] : fullScale(image.type)));
    return attributes;
}

Json Pyramid::describe(Axis axis) const {
    static const std::map<std::string, std::string> units{
        {"pm", "picometer"},  {"angstrom", "angstrom"}, {"nm", "nanometer"}, {"um", "micrometer"}, {"mm", "millimeter"},
        {"cm", "centimeter"}, {"inch", "inch"},         {"m", "meter"},      {"km", "kilometer"}};
    const Calibration& calibration = image.calibration;
    Json json{{"name", std::string(1, letterOf(axis))},
              {"type", axis == Axis::T ? "time" : (axis == Axis::C ? "channel" : "space")}};
    if (axis == Axis::T && calibration.frameSeconds) json["unit"] = "second";
    if (axis <= Axis::Z && calibration.spacing[size_t(axis)] && units.contains(calibration.unit))
        json["unit"] = units.at(calibration.unit);
    return json;
}

Json Pyramid::place(size_t level) const {
    const Calibration& calibration = image.calibration;
    const auto step = [&](Axis axis) {
        return axis == Axis::C
                   ? 1
                   : (axis == Axis::T ? calibration.frameSeconds : calibration.spacing[size_t(axis)]).value_or(1);
    };
    const auto scale = [&](Axis axis) { return std::ldexp(step(axis), axis <= Axis::Y ? int(level) : 0); };
    const auto translation = [&](Axis axis) {
        const double origin =
            axis > Axis::Z ? 0 : originAlongAxes(calibration)[size_t(axis)] / calibration.pitch[size_t(axis)];
        return origin + (averages() ? (scale(axis) - step(axis)) / 2 : 0);
    };
    return {{{"type", "scale"}, {"scale", list(scale)}}, {{"type", "translation"}, {"translation", list(translation)}}};
}

Json Pyramid::describeChannel(Index c, const Interval& range) const {
    const Channel channel = image.channel(c);
    Rgb colour = channel.colours.empty() || image.indexed ? Rgb{255, 255, 255} : channel.colours.back();
    if (image.rgb && c < 3)
        colour = {std::uint8_t(255 * (c == 0)), std::uint8_t(255 * (c == 1)), std::uint8_t(255 * (c == 2))};
    const auto [low, high] = isFloat(image.type) ? range : fullScale(image.type);
    return {{"label", channel.name},
            {"color", fmt::format("{:02X}", fmt::join(colour, ""))},
            {"active", true},
            {"window", {{"min", low}, {"max", high}, {"start", range.low}, {"end", range.high}}}};
}

} // namespace reticle::io
