#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstring>
#include <mutex>

#include "core/atomic_folder.h"
#include "core/error.h"
#include "core/units.h"
#include "io/notes.h"
#include "io/parallel.h"
#include "io/raw_writer.h"
#include "io/zarr/layout.h"
#include "io/zarr/store.h"

namespace reticle::io {
namespace {

constexpr Index chunkSide = 512, smallestSide = 256;

/// What an image becomes in OME-Zarr 0.4, which most programs read. Each level halves x and y.
class Pyramid {
public:
    explicit Pyramid(ImageInfo info) : image(std::move(info)), sizes{image.size} {
        for (Size size = image.size; std::max(size.x, size.y) > smallestSide; sizes.push_back(size))
            size = {divideUp(size.x, 2), divideUp(size.y, 2), size.z, size.c, size.t};
        for (const Axis axis : {Axis::T, Axis::C, Axis::Z, Axis::Y, Axis::X})
            if (axis <= Axis::Y || image.size[axis] > 1) axes.push_back(axis);
    }

    /// Small planes share a chunk, lest there be a great many files.
    Size chunk(size_t level) const {
        const Index x = std::min(image.size.x, chunkSide), y = std::min(image.size.y, chunkSide);
        return {std::min(sizes[level].x, x), std::min(sizes[level].y, y),
                std::min(image.size.z, chunkSide * chunkSide / (x * y))};
    }

    /// The mean of two labels would be a third.
    bool averages() const { return !image.isCategorical(); }

    template <class Value>
    auto list(const Value& valueOf) const {
        std::vector<decltype(valueOf(Axis::X))> values;
        for (const Axis axis : axes) values.push_back(valueOf(axis));
        return values;
    }

    Json array(size_t level) const {
        return {{"zarr_format", 2},
                {"shape", list([&](Axis axis) { return sizes[level][axis]; })},
                {"chunks", list([&](Axis axis) { return chunk(level)[axis]; })},
                {"dtype", Encoding::of(image.type).code()},
                {"compressor",
                 {{"id", "blosc"}, {"cname", "zstd"}, {"clevel", bloscLevel}, {"shuffle", 1}, {"blocksize", 0}}},
                {"fill_value", 0},
                {"filters", nullptr},
                {"order", "C"},
                {"dimension_separator", "/"}};
    }

    Json attributes(const std::string& name) const {
        Json multiscale{{"version", "0.4"},
                        {"name", name},
                        {"type", averages() ? "mean" : "nearest"},
                        {"axes", list([&](Axis axis) { return describe(axis); })}};
        for (size_t level = 0; level < sizes.size(); ++level)
            multiscale["datasets"].push_back(
                {{"path", std::to_string(level)}, {"coordinateTransformations", place(level)}});
        Json attributes{{"multiscales", {multiscale}}};
        if (image.rgb || !image.channels.empty())
            for (Index c = 0; c < image.size.c; ++c) attributes["omero"]["channels"].push_back(describeChannel(c));
        return attributes;
    }

    ImageInfo image;
    std::vector<Size> sizes;
    std::vector<Axis> axes; ///< The slowest first.

private:
    Json describe(Axis axis) const {
        static const std::map<std::string, std::string> units{
            {"pm", "picometer"},  {"angstrom", "angstrom"}, {"nm", "nanometer"},
            {"um", "micrometer"}, {"mm", "millimeter"},     {"cm", "centimeter"},
            {"inch", "inch"},     {"m", "meter"},           {"km", "kilometer"}};
        const Calibration& calibration = image.calibration;
        Json json{{"name", std::string(1, letterOf(axis))},
                  {"type", axis == Axis::T ? "time" : (axis == Axis::C ? "channel" : "space")}};
        if (axis == Axis::T && calibration.frameSeconds) json["unit"] = "second";
        if (axis <= Axis::Z && calibration.spacing[size_t(axis)] && units.contains(calibration.unit))
            json["unit"] = units.at(calibration.unit);
        return json;
    }

    Json place(size_t level) const {
        const Calibration& calibration = image.calibration;
        const auto step = [&](Axis axis) {
            return axis == Axis::C
                       ? 1
                       : (axis == Axis::T ? calibration.frameSeconds : calibration.spacing[size_t(axis)]).value_or(1);
        };
        const auto scale = [&](Axis axis) { return std::ldexp(step(axis), axis <= Axis::Y ? int(level) : 0); };
        const auto translation = [&](Axis axis) {
            // An origin in a patient is not along the image's axes.
            const double origin = axis > Axis::Z || calibration.orientation ? 0 : calibration.origin[size_t(axis)];
            return origin + (averages() ? (scale(axis) - step(axis)) / 2 : 0);
        };
        return {{{"type", "scale"}, {"scale", list(scale)}},
                {{"type", "translation"}, {"translation", list(translation)}}};
    }

    Json describeChannel(Index c) const {
        const Channel channel = image.channel(c);
        Rgb colour = channel.colours.empty() || image.indexed ? Rgb{255, 255, 255} : channel.colours.back();
        if (image.rgb && c < 3)
            colour = {std::uint8_t(255 * (c == 0)), std::uint8_t(255 * (c == 1)), std::uint8_t(255 * (c == 2))};
        const auto [low, high] = fullScale(image.type);
        return {{"label", channel.name},
                {"color", fmt::format("{:02X}", fmt::join(colour, ""))},
                {"active", true},
                {"window", {{"min", low}, {"max", high}, {"start", low}, {"end", high}}}};
    }
};

Tile halved(const View& from, bool averages) {
    Box box = from.box;
    for (Range* range : {&box.x, &box.y}) *range = {range->begin / 2, divideUp(range->end, 2)};
    Tile half = hostTile(box, from.type);
    visitType(from.type, [&]<class T>(T) {
        forEachRow(box, [&](Index y, Index z, Index c, Index t) {
            const T *upper = from.row<T>(2 * y, z, c, t),
                    *lower = from.row<T>(std::min(2 * y + 1, from.box.y.end - 1), z, c, t);
            T* row = half.row<T>(y, z, c, t);
            for (Index x = 0; x < box.x.size(); ++x) {
                const Index left = 2 * x, right = std::min(left + 1, from.box.x.size() - 1);
                row[x] = averages ? roundTo<T>((double(upper[left]) + upper[right] + lower[left] + lower[right]) / 4)
                                  : upper[left];
            }
        });
    });
    return half;
}

/// A chunk is packed once it is whole, and its halved copy goes on to the next level.
class ZarrWriter final : public Writer {
public:
    explicit ZarrWriter(const WriteRequest& request)
        : pyramid_(request.image), folder_(request.path), tally_(request.image.size), overwrite_(request.overwrite) {
        Json attributes = pyramid_.attributes(baseName(request.path));
        Json notes = notesOf(request.image);
        notes.update({{"checksum", checksumOfOme(attributes)}, {"graph", request.graph}});
        attributes["reticle"] = notes;
        const auto put = [&](const std::string& name, const Json& json) {
            folder_.put(name, json.dump(1, ' ', true, Json::error_handler_t::replace));
        };
        put(".zgroup", {{"zarr_format", 2}});
        put(".zattrs", attributes);
        for (size_t level = 0; level < pyramid_.sizes.size(); ++level)
            put(std::to_string(level) + "/.zarray", pyramid_.array(level));
    }

    Size grain() const override { return pyramid_.chunk(0); }

    void write(const View& part) override {
        const std::vector<Box> cells = cellsOver(part.box, grain());
        Job uncancelled;
        inParallel(cells.size(), uncancelled, [&](size_t number) { add(0, part.crop(cells[number])); });
        tally_.add(part.box);
    }

    void finish(Job&) override {
        tally_.requireAll();
        folder_.commit(overwrite_);
    }

private:
    struct Unfinished {
        Tile pixels;
        Index missing;
    };

    /// The part lies within one chunk.
    void add(size_t level, const View& part) {
        const Size chunk = pyramid_.chunk(level);
        const Box cell = alignedTo(part.box, chunk), inside = intersection(cell, Box::whole(pyramid_.sizes[level]));
        const std::string name = fmt::format(
            "{}/{}", level, fmt::join(pyramid_.list([&](Axis axis) { return cell[axis].begin / chunk[axis]; }), "/"));

        std::unique_lock lock(mutex_);
        auto [entry, isNew] = unfinished_.try_emplace(name);
        if (isNew) {
            entry->second = {hostTile(cell, part.type), inside.count()};
            if (inside != cell) std::memset(entry->second.pixels.data, 0, entry->second.pixels.bytes());
        }
        const Tile pixels = entry->second.pixels;
        copyOverlap(part, pixels);
        entry->second.missing -= part.box.count();
        if (entry->second.missing > 0) return;
        unfinished_.erase(entry);
        lock.unlock();

        folder_.put(name, packWithBlosc({pixels.data, size_t(pixels.bytes())}, bytesOf(pixels.type)));
        if (level + 1 < pyramid_.sizes.size()) add(level + 1, halved(pixels.crop(inside), pyramid_.averages()));
    }

    Pyramid pyramid_;
    AtomicFolder folder_;
    Tally tally_;
    bool overwrite_;
    std::mutex mutex_;
    std::map<std::string, Unfinished> unfinished_;
};

std::unique_ptr<Writer> create(const WriteRequest& request) {
    if (std::error_code unreadable; exists(request.path, unreadable)) {
        if (!request.overwrite) OutputPlace(request.path).fail(EEXIST);
        if (is_directory(request.path, unreadable) && !is_empty(request.path, unreadable) &&
            !ZarrNode::isAt(request.path))
            throw OutputError(TR("io", "Cannot write %1: it is a folder that holds no Zarr, so it is not replaced."),
                              request.path);
        if (ZarrNode::isAt(request.path) && holdsSeveralImages(request.path))
            throw OutputError(TR("io",
                                 "Cannot write %1: it holds several images, such as labels, and all would be lost. "
                                 "Choose another name."),
                              request.path);
    }
    return std::make_unique<ZarrWriter>(request);
}

} // namespace

OutputFormat zarrOutput() {
    return {{TR("io", "OME-Zarr"), {".ome.zarr", ".zarr"}}, create};
}

} // namespace reticle::io
