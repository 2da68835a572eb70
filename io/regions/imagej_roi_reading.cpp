#include <numbers>
#include <regex>
#include <utility>

#include "core/base/text.h"
#include "io/makers/cursor.h"
#include "io/regions/imagej_roi_layout.h"
#include "io/regions/region_files.h"

namespace reticle::io {
namespace {

using Shape = Region::Shape;

class RoiParser {
public:
    explicit RoiParser(const InputFile& file) : file_(file), cursor_(file, 0, std::endian::big) {
        file.require(0, roi::headerBytes);
        if (!file.start().starts_with("Iout")) failSenseless(file);
        version_ = cursor_.at<std::uint16_t>(roi::version);
        options_ = version_ >= 218 ? cursor_.at<std::uint16_t>(roi::options) : 0;
        second_ = version_ >= 218 ? cursor_.at<std::uint32_t>(roi::secondHeader) : 0;
    }

    void addTo(std::vector<Region>& regions, const std::string& name) {
        const int subtype = cursor_.at<std::uint16_t>(roi::subtype);
        if (subtype == roi::Text || subtype == roi::Picture) return;
        Region region = shape();
        describe(region, name);
        // To ImageJ, a line's or a point's whole coordinates are a pixel's centre.
        if (region.isPoints() || !region.holdsPixels()) region = region.transformed({1, 1}, {0.5, 0.5});
        if (region.isPoints() && version_ >= 227 && secondWord(roi::counters) > 0)
            addCounted(region, regions);
        else
            addChecked(file_, std::move(region), regions);
    }

private:
    /// ImageJ takes those below -5000 for large ones without a sign.
    double coordinate(Index place) {
        const int value = cursor_.at<std::int16_t>(place);
        return value < -5000 ? value + 65536 : value;
    }

    Point nextPoint() { return {cursor_.next<float>(), cursor_.next<float>()}; }
    Index secondWord(Index place) { return second_ > 0 ? cursor_.at<std::uint32_t>(second_ + place) : 0; }

    std::string textAt(Index place) {
        const Index offset = secondWord(place), units = secondWord(place + 4);
        cursor_.position = offset;
        return offset > 0 ? recoded(cursor_.bytes(2 * units), "UTF-16BE", "UTF-8") : "";
    }

    Region shape() {
        const Point first{coordinate(roi::left), coordinate(roi::top)},
            last{coordinate(roi::right), coordinate(roi::bottom)};
        if (const Index length = cursor_.at<std::uint32_t>(roi::pathLength); length > 0) return path(length);
        switch (const int type = cursor_.at<std::uint8_t>(roi::type)) {
        case roi::Rectangle:
            if (const double diameter = cursor_.at<std::int16_t>(roi::cornerDiameter); diameter > 0)
                return rounded(first, last, diameter);
            return {{}, Shape::Rectangle, {first, last}};
        case roi::Oval: return {{}, Shape::Ellipse, {first, last}};
        case roi::Line: cursor_.position = roi::lineEnds; return {{}, Shape::Line, {nextPoint(), nextPoint()}};
        case roi::Polygon:
        case roi::Freehand:
        case roi::Traced: return {.shape = Shape::Polygon, .points = corners(first), .imageJTies = true};
        case roi::FreeLine:
        case roi::Polyline: return {{}, Shape::Polyline, corners(first)};
        case roi::Points: return {{}, Shape::Points, corners(first)};
        case roi::Angle:
            if (std::vector<Point> points = corners(first); points.size() == 3) return {{}, Shape::Angle, points};
            failSenseless(file_);
        default: file_.failUnsupported({TR("io", "ImageJ's ROIs of type %1"), type});
        }
    }

    /// All x and then all y from the box's corner; and after them, perhaps, the exact places.
    std::vector<Point> corners(Point corner) {
        if (options_ & roi::SplineFit)
            file_.failUnsupported(
                TR("io", "ImageJ's fitted splines, which Edit › Selection › Interpolate makes polygons of"));
        Index count = cursor_.at<std::uint16_t>(roi::count);
        if (count == 0) count = cursor_.at<std::uint32_t>(roi::largeCount);
        const bool isExact = version_ >= 222 && (options_ & roi::SubPixel);
        file_.require(roi::headerBytes, count * (isExact ? 12 : 4));
        std::vector<Point> points(count);
        cursor_.position = roi::headerBytes + (isExact ? 4 * count : 0);
        for (const auto axis : {&Point::x, &Point::y})
            for (Point& point : points)
                point.*axis =
                    isExact ? cursor_.next<float>() : corner.*axis + std::max(coordinate(cursor_.position), 0.0);
        return points;
    }

    /// Adds a Bézier curve from the ring's last point, as short lines.
    static void addCurve(std::vector<Point> controls, std::vector<Point>& ring) {
        constexpr int steps = 32;
        controls.insert(controls.begin(), ring.back());
        for (int step = 1; step <= steps; ++step) {
            std::vector<Point> points = controls;
            const double share = double(step) / steps;
            for (; points.size() > 1; points.pop_back())
                for (size_t at = 0; at + 1 < points.size(); ++at)
                    points[at] = {std::lerp(points[at].x, points[at + 1].x, share),
                                  std::lerp(points[at].y, points[at + 1].y, share)};
            ring.push_back(points.front());
        }
    }

    Region path(Index length) {
        const Index end = roi::headerBytes + 4 * length;
        file_.require(0, end);
        Region region{.shape = Shape::Polygon, .imageJTies = true};
        std::vector<Point> ring;
        const auto close = [&] {
            if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
            if (ring.size() >= 3) region.addRing(ring);
            ring.clear();
        };
        for (cursor_.position = roi::headerBytes; cursor_.position < end;) {
            const auto number = cursor_.next<float>();
            const int step = number >= 0 && number <= int(roi::Close) ? int(number) : -1;
            if (step == roi::MoveTo || step == roi::Close) close();
            if (step == roi::MoveTo || step == roi::LineTo)
                ring.push_back(nextPoint());
            else if (step == roi::QuadraticTo && !ring.empty())
                addCurve({nextPoint(), nextPoint()}, ring);
            else if (step == roi::CubicTo && !ring.empty())
                addCurve({nextPoint(), nextPoint(), nextPoint()}, ring);
            else if (step != roi::Close)
                failSenseless(file_);
        }
        close();
        return region;
    }

    static Region rounded(Point first, Point last, double diameter) {
        constexpr int stepsPerCorner = 32;
        const Point radius{std::min(diameter, last.x - first.x) / 2, std::min(diameter, last.y - first.y) / 2};
        Region region{.shape = Shape::Polygon, .imageJTies = true};
        for (int corner = 0; corner < 4; ++corner) {
            const Point centre{corner == 0 || corner == 3 ? last.x - radius.x : first.x + radius.x,
                               corner < 2 ? last.y - radius.y : first.y + radius.y};
            for (int step = 0; step <= stepsPerCorner; ++step) {
                const double angle = (corner + double(step) / stepsPerCorner) * std::numbers::pi / 2;
                region.points.push_back({centre.x + radius.x * std::cos(angle), centre.y + radius.y * std::sin(angle)});
            }
        }
        return region;
    }

    void describe(Region& region, const std::string& name) {
        region.name = textAt(roi::name);
        if (region.name.empty()) region.name = name;
        const auto argb = version_ >= 218 ? cursor_.at<std::uint32_t>(roi::strokeColour) : 0;
        if (argb != 0) region.colour = Rgb{std::uint8_t(argb >> 16), std::uint8_t(argb >> 8), std::uint8_t(argb)};
        if (version_ >= 228 && second_ > 0)
            if (const int group = cursor_.at<std::uint8_t>(second_ + roi::group); group > 0)
                region.category = "Group " + std::to_string(group);
        for (const std::string lines = version_ >= 224 ? textAt(roi::properties) : "";
             const auto line : split(lines, '\n')) {
            if (line.starts_with("class: ")) region.category = line.substr(7);
            if (line.starts_with("label: "))
                region.label =
                    std::uint32_t(std::clamp<Index>(parseInteger(line.substr(7)).value_or(0), 0, UINT32_MAX));
        }

        // Positions count from 1, and 0 stands for all.
        const Index slice = secondWord(roi::slice), frame = secondWord(roi::frame);
        Index page = std::max(cursor_.at<std::int32_t>(roi::page), 0);
        if (slice > 0) region.depth = {double(slice - 1), double(slice)};
        if (frame > 0) region.times = Range::at(frame - 1);
        // The ROI Manager's own names begin with the page, and older files say it nowhere else.
        static const std::regex managers("[0-9]{4,5}-[0-9]{4,5}-[0-9]{4,5}(-[0-9]{1,9})?");
        if (page == 0 && region.name.size() < 32 && std::regex_match(region.name, managers))
            page = std::stoi(region.name);
        if (page > 0 && slice == 0 && frame == 0) region.page = page - 1;
    }

    /// Each point of ImageJ's multi-point tool has its own page and its own counter.
    void addCounted(Region all, std::vector<Region>& regions) {
        std::map<std::uint32_t, std::vector<Point>> groups;
        cursor_.position = secondWord(roi::counters);
        for (const Point point : std::exchange(all.points, {})) groups[cursor_.next<std::uint32_t>()].push_back(point);
        for (const auto& [mark, points] : groups) {
            Region some = all;
            some.points = points;
            if (mark >> 8 > 0) some.page = (mark >> 8) - 1;
            if ((mark & 255) > 0) some.category = "Counter " + std::to_string(mark & 255);
            addChecked(file_, std::move(some), regions);
        }
    }

    const InputFile& file_;
    Cursor cursor_;
    int version_ = 0, options_ = 0;
    Index second_ = 0;
};

} // namespace

void readImageJRoi(const InputFile& file, const std::string& name, std::vector<Region>& regions) {
    RoiParser(file).addTo(regions, name);
}

} // namespace reticle::io
