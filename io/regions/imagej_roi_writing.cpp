#include "core/base/text.h"
#include "core/image/outline.h"
#include "io/regions/imagej_roi_layout.h"
#include "io/regions/region_files.h"

namespace reticle::io {
namespace {

using Shape = Region::Shape;

/// Places beyond this do not fit the header's 16 bits.
constexpr Range shortPlaces{-5000, 32767};

struct Bytes {
    template <class T>
    void put(Index place, T value) {
        auto raw = std::bit_cast<std::array<char, sizeof(T)>>(value);
        std::ranges::reverse(raw);
        all.resize(std::max(all.size(), place + sizeof(T)));
        std::ranges::copy(raw, all.begin() + place);
    }
    template <class T>
    void add(T value) {
        put(std::ssize(all), value);
    }
    void addText(Index place, const std::string& text) {
        const std::string units = recoded(text, "UTF-8", "UTF-16BE");
        put(place, std::uint32_t(text.empty() ? 0 : all.size()));
        put(place + 4, std::uint32_t(units.size() / 2));
        all += units;
    }

    std::string all = "Iout" + std::string(roi::headerBytes - 4, '\0');
};

bool hasWholeCorners(const Region& region) {
    return std::ranges::all_of(region.points, [](Point p) { return p.x == std::floor(p.x) && p.y == std::floor(p.y); });
}

bool fitsShorts(const Region& region) {
    const Box box = region.bounds();
    return Box{shortPlaces, shortPlaces}.contains(box) && std::ssize(region.points) < shortPlaces.end;
}

std::vector<VoxelRun> runsOf(const Region& region, const Size& image) {
    std::vector<VoxelRun> runs;
    region.forEachRun({0, image.y}, [&](Index y, Range x) { runs.push_back({x, y}); });
    return runs;
}

/// A shape that ImageJ gives the same pixels: the region's own if it can be, and else the outline of those pixels.
Region withSamePixels(const Region& region, const Size& image) {
    if (region.isBoxed() && hasWholeCorners(region) && fitsShorts(region)) return region;
    const std::vector<VoxelRun> runs = runsOf(region, image);
    // A slight shift settles the centres that lie just on the outline as Reticle does.
    for (const double shift : {0.0, -0x1p-10}) {
        Region polygon = region.asPolygon().transformed({1, 1}, {shift, 0});
        polygon.imageJTies = true;
        for (Point& point : polygon.points) point = {float(point.x), float(point.y)};
        if (std::ranges::equal(runsOf(polygon, image), runs, [](auto& a, auto& b) { return a.x == b.x && a.y == b.y; }))
            return polygon;
    }
    return runs.empty() ? region.asPolygon() : outlineOf(runs);
}

void addPath(const Region& polygon, Bytes& bytes) {
    for (const std::span<const Point> ring : polygon.rings()) {
        for (const Point& point : ring)
            for (const double number : {double(&point == ring.data() ? roi::MoveTo : roi::LineTo), point.x, point.y})
                bytes.add(float(number));
        bytes.add(float(roi::Close));
    }
    bytes.put(roi::pathLength, std::uint32_t((bytes.all.size() - roi::headerBytes) / 4));
}

void addCorners(const Region& shape, const Box& box, Bytes& bytes) {
    bytes.put(roi::count, std::uint16_t(shape.points.size()));
    for (const Point point : shape.points) bytes.add(std::uint16_t(Index(std::floor(point.x)) - box.x.begin));
    for (const Point point : shape.points) bytes.add(std::uint16_t(Index(std::floor(point.y)) - box.y.begin));
    if (hasWholeCorners(shape) && fitsShorts(shape)) return;
    bytes.put(roi::options, std::uint16_t(roi::SubPixel));
    for (const auto axis : {&Point::x, &Point::y})
        for (const Point point : shape.points) bytes.add(float(point.*axis));
}

/// Writes the first header's box and what follows that header.
roi::Type addShape(const Region& shape, Bytes& bytes) {
    const Box box = shape.bounds();
    for (const auto& [place, value] : {std::pair{roi::top, box.y.begin},
                                       {roi::left, box.x.begin},
                                       {roi::bottom, box.y.end - 1},
                                       {roi::right, box.x.end - 1}})
        bytes.put(place, std::uint16_t(value));
    if (shape.isBoxed()) return shape.shape == Shape::Ellipse ? roi::Oval : roi::Rectangle;
    if (shape.shape == Shape::Line) {
        for (Index place = roi::lineEnds; const Point end : shape.points) {
            bytes.put(place, float(end.x));
            bytes.put(place + 4, float(end.y));
            place += 8;
        }
        return roi::Line;
    }
    if (shape.shape == Shape::Polygon && (!shape.ringStarts.empty() || !fitsShorts(shape))) {
        addPath(shape, bytes);
        return roi::Rectangle;
    }
    addCorners(shape, box, bytes);
    if (shape.shape == Shape::Polygon) return shape.label != 0 && hasWholeCorners(shape) ? roi::Traced : roi::Polygon;
    return shape.isPoints() ? roi::Points : shape.shape == Shape::Angle ? roi::Angle : roi::Polyline;
}

} // namespace

std::string imageJRoi(const Region& region, const Size& image) {
    const bool isArea = region.holdsPixels() && !region.isPoints();
    Bytes bytes;
    bytes.put(roi::version, std::uint16_t(227));
    const roi::Type type =
        addShape(isArea ? withSamePixels(region, image) : region.transformed({1, 1}, {-0.5, -0.5}), bytes);
    bytes.put(roi::type, std::uint8_t(type));
    if (const auto& colour = region.colour)
        bytes.put(roi::strokeColour, 0xFF000000 | std::uint32_t((*colour)[0] << 16 | (*colour)[1] << 8 | (*colour)[2]));

    const Index second = std::ssize(bytes.all);
    bytes.put(roi::secondHeader, std::uint32_t(second));
    bytes.all.append(roi::headerBytes, '\0');
    if (region.depth) bytes.put(second + roi::slice, std::uint32_t(region.planes()->begin + 1));
    if (region.times) bytes.put(second + roi::frame, std::uint32_t(region.times->begin + 1));
    bytes.addText(second + roi::name, region.name);
    bytes.addText(second + roi::properties,
                  (region.category.empty() ? "" : "class: " + replaced(region.category, "\n", " ") + '\n') +
                      (region.label == 0 ? "" : fmt::format("label: {}\n", region.label)));
    return bytes.all;
}

} // namespace reticle::io
