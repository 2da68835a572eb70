#include "core/measure/region_measures.h"

#include <numbers>

#include "core/base/error.h"
#include "core/base/units.h"

namespace reticle {
namespace {

constexpr double longestLine = 1 << 22;

bool isCalibrated(const Calibration& calibration) {
    return calibration.spacing[0] && calibration.spacing[1] && !calibration.unit.empty();
}

/// The pixels that a value is blended from. At the image's edge, the nearest repeats.
Box neighboursOf(Point place, const Box& plane) {
    const auto around = [](double at, Range all) {
        return Range{std::max(Index(std::floor(at - 0.5)), all.begin),
                     std::min(Index(std::ceil(at - 0.5)) + 1, all.end)};
    };
    return plane.with(Axis::X, around(place.x, plane.x)).with(Axis::Y, around(place.y, plane.y));
}

double valueAt(const View& values, Point place, const Box& plane, bool blends) {
    const auto pixel = [&](Index x, Index y) { return values.at(x, y, plane.z.begin, plane.c.begin, plane.t.begin); };
    if (!blends) return pixel(Index(place.x), Index(place.y));
    const Box near = neighboursOf(place, plane);
    const auto blend = [](double at, Range two, const auto& value) {
        return two.size() == 1 ? value(two.begin)
                               : std::lerp(value(two.begin), value(two.begin + 1), at - 0.5 - double(two.begin));
    };
    return blend(place.y, near.y,
                 [&](Index y) { return blend(place.x, near.x, [&](Index x) { return pixel(x, y); }); });
}

Box planeOf(const StepOutput& stepOutput, const Box& at) {
    return at.with(Axis::X, stepOutput.image().box().x).with(Axis::Y, stepOutput.image().box().y);
}

/// Each straight part of a line has equal steps of at most a pixel.
std::vector<Point> placesAlong(const Region& line) {
    std::vector<Point> places{line.points.front()};
    for (size_t corner = 1; corner < line.points.size(); ++corner) {
        const Point from = line.points[corner - 1], to = line.points[corner];
        const double steps = std::ceil(std::hypot(to.x - from.x, to.y - from.y));
        if (double(places.size()) + steps > longestLine + 1)
            throw UsageError(TR("core", "A line can be at most %1 pixels long."), Index(longestLine));
        for (int step = 1; step <= int(steps); ++step)
            places.push_back({from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps});
    }
    return places;
}

std::vector<double> valuesAt(const HostReader& hostReader, const Measured& image, std::span<const Point> places,
                             const Box& plane) {
    const StepOutput& stepOutput = image.stepOutput;
    // A long slanting line needs little of the box round it.
    constexpr size_t stretch = 256;
    std::vector<double> values(places.size(), NAN);
    for (size_t first = 0; first < places.size(); first += stretch) {
        const auto part = places.subspan(first, std::min(stretch, places.size() - first));
        std::optional<Box> needed;
        for (const Point place : part)
            if (place.isIn(plane))
                needed = hull(neighboursOf(place, plane), needed.value_or(neighboursOf(place, plane)));
        if (!needed) continue;
        const Tile pixels = hostReader.fetch(stepOutput, *needed);
        for (size_t index = 0; index < part.size(); ++index)
            if (part[index].isIn(plane) && image.holds(part[index]))
                values[first + index] = valueAt(pixels, part[index], plane, !stepOutput.image().isCategorical());
    }
    return values;
}

/// The part of a row's run that lies in the image. It is one piece, since a field of view is convex.
Range partIn(const Measured& image, Range run, Index y) {
    const auto holds = [&](Index x) { return image.holds({double(x) + 0.5, double(y) + 0.5}); };
    while (run.begin < run.end && !holds(run.begin)) ++run.begin;
    while (run.begin < run.end && !holds(run.end - 1)) --run.end;
    return run;
}

} // namespace

void Summary::add(std::span<const double> samples) {
    Summary more;
    for (const double value : samples) {
        if (!std::isfinite(value)) continue;
        ++more.count;
        more.sum += value;
        least = value >= least ? least : value;
        greatest = value <= greatest ? greatest : value;
    }
    notFinite += std::ssize(samples) - more.count;
    if (more.count == 0) return;
    // Chan, Golub and LeVeque 1979: sums of squares lose no digits to a large mean.
    const double middle = more.mean();
    for (const double value : samples)
        if (std::isfinite(value)) squares += (value - middle) * (value - middle);
    if (count > 0)
        squares += std::pow(middle - mean(), 2) * double(count) * double(more.count) / double(count + more.count);
    count += more.count;
    sum += more.sum;
}

Extent lengthOf(const Region& line, const Calibration& calibration) {
    const auto between = [&](size_t from, size_t to) {
        const Triple offset{line.points[to].x - line.points[from].x, line.points[to].y - line.points[from].y, 0};
        const bool hasSpacing =
            line.isLine() ? isCalibrated(calibration) : calibration.spacing[0] && calibration.spacing[1];
        return hasSpacing ? calibration.toWorld().along(offset) : offset;
    };
    if (line.isLine()) {
        Extent length{0, isCalibrated(calibration) ? symbolOf(calibration.unit) : ""};
        for (size_t corner = 1; corner < line.points.size(); ++corner)
            length.value += norm(between(corner - 1, corner));
        return length;
    }
    const Triple first = between(1, 0), second = between(1, 2);
    return {std::atan2(norm(cross(first, second)), dot(first, second)) * 180 / std::numbers::pi, "°"};
}

Extent areaOf(Index pixels, const Calibration& calibration) {
    if (!isCalibrated(calibration)) return {double(pixels)};
    const double skew = calibration.isSheared() ? norm(cross(calibration.directions[0], calibration.directions[1])) : 1;
    return {double(pixels) * *calibration.spacing[0] * *calibration.spacing[1] * skew,
            symbolOf(calibration.unit) + "²"};
}

std::string unitAlong(Axis axis, const Calibration& calibration) {
    if (axis == Axis::T) return calibration.frameSeconds ? "s" : "";
    return calibration.spacing[2] ? symbolOf(calibration.unit) : "";
}

Summary summaryOf(const HostReader& hostReader, const Measured& image, const Region& region, const Box& at) {
    const StepOutput& stepOutput = image.stepOutput;
    const Box plane = planeOf(stepOutput, at);
    Summary summary;
    if (region.isLine()) {
        std::vector<Point> places = placesAlong(region);
        std::erase_if(places, [&](Point place) { return !place.isIn(plane) || !image.holds(place); });
        summary.add(valuesAt(hostReader, image, places, plane));
        return summary;
    }
    const Box bounds = intersection(plane, at.with(Axis::X, region.bounds().x).with(Axis::Y, region.bounds().y));
    hostReader.forEachPiece(bounds, [&](const Box& piece) {
        const Tile values = hostReader.fetch(stepOutput, piece);
        forEachRow(piece, [&](Index y, Index z, Index c, Index t) {
            for (const Range run : region.runsIn(y))
                if (const View part =
                        values.crop(Axis::X, partIn(image, intersection(piece.with(Axis::X, run), piece).x, y));
                    !part.box.empty())
                    summary.add({part.row<const double>(y, z, c, t), size_t(part.box.x.size())});
        });
    });
    return summary;
}

Profile profileAlong(const HostReader& hostReader, const Measured& image, const Region& line, const Box& at,
                     std::span<const Index> channels) {
    const StepOutput& stepOutput = image.stepOutput;
    const std::vector<Point> places = placesAlong(line);
    const Calibration& calibration = stepOutput.image().calibration;
    Profile profile{{0}, lengthOf(line, calibration).unit};
    for (size_t corner = 1; corner < line.points.size(); ++corner) {
        const Region part{{}, Region::Shape::Line, {line.points[corner - 1], line.points[corner]}};
        const double start = profile.places.back(), length = lengthOf(part, calibration).value;
        for (size_t step = 1, steps = placesAlong(part).size() - 1; step <= steps; ++step)
            profile.places.push_back(start + length * double(step) / double(steps));
    }
    for (const Index channel : channels)
        profile.channels[channel] =
            valuesAt(hostReader, image, places, planeOf(stepOutput, at.with(Axis::C, Range::at(channel))));
    return profile;
}

Profile profileThrough(const HostReader& hostReader, const Measured& image, const Region& region, Axis axis,
                       const Box& at, std::span<const Index> channels) {
    const StepOutput& stepOutput = image.stepOutput;
    const Calibration& calibration = stepOutput.image().calibration;
    Profile profile{.unit = unitAlong(axis, calibration)};
    const double step = profile.unit.empty() ? 1
                        : axis == Axis::T    ? *calibration.frameSeconds
                                             : *calibration.spacing[2];
    const Index count = stepOutput.image().size[axis];
    for (Index index = 0; index < count; ++index) {
        const auto stage = hostReader.progress.part(index, count);
        profile.places.push_back(double(index) * step);
        for (const Index channel : channels)
            profile.channels[channel].push_back(
                summaryOf(hostReader, image, region, at.with(axis, Range::at(index)).with(Axis::C, Range::at(channel)))
                    .mean());
    }
    return profile;
}

} // namespace reticle
