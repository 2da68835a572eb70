#include "io/dicom/geometry.h"

#include <numbers>

#include "io/spacing.h"

namespace reticle::io {
namespace {

/// In mm. Many scanners round positions to a hundredth.
constexpr double samePlace = 1e-4, rounding = 0.011;

Message nameOf(const std::vector<Slice>& slices) {
    const bool oneFile = slices.front().path == slices.back().path;
    return oneFile ? slices.front().path : slices.front().path.parent_path();
}

/// How far the positions of one place may differ: by rounding, but by far less than a gap.
double slackOf(const std::vector<Slice>& slices, const Triple& normal) {
    if (dot(*slices.back().position - *slices.front().position, normal) <= rounding) return rounding;
    double widest = 0;
    for (size_t i = 1; i < slices.size(); ++i)
        widest = std::max(widest, dot(*slices[i].position - *slices[i - 1].position, normal));
    return std::min(widest / 10, rounding);
}

/// Returns how many time points there are, or 1 if the places do not all have as many slices.
Index dealOutTimePoints(std::vector<Slice>& slices, const Triple& normal) {
    const double slack = slackOf(slices, normal), pixel = slices.front().spacing.value_or(std::array{1.0, 1.0})[0];
    std::vector<std::vector<Slice>> places;
    for (const Slice& slice : slices) {
        const Triple step = *slice.position - *(places.empty() ? slice : places.back().front()).position;
        if (places.empty() || dot(step, normal) > slack)
            places.emplace_back();
        else if (norm(step) > pixel + slack)
            return 1; // Tiles side by side.
        places.back().push_back(slice);
    }
    const size_t count = places.front().size();
    if (std::ranges::any_of(places, [count](const auto& place) { return place.size() != count; })) return 1;
    for (size_t z = 0; z < places.size(); ++z) {
        std::ranges::stable_sort(places[z], {}, [](const Slice& slice) { return std::tie(slice.order, slice.frame); });
        for (size_t t = 0; t < count; ++t) slices[t * places.size() + z] = places[z][t];
    }
    return Index(count);
}

void measureGaps(const std::vector<Slice>& slices, const Triple& normal, Header& header) {
    const Index depth = header.image.size.z;
    if (depth < 2) return;
    std::vector<double> gaps;
    for (Index z = 1; z < depth; ++z) gaps.push_back(dot(*slices[z].position - *slices[z - 1].position, normal));
    std::ranges::sort(gaps);
    const Triple span = *slices[depth - 1].position - *slices.front().position;
    const double length = dot(span, normal), usual = gaps[(gaps.size() - 1) / 2];
    const bool even = gaps.back() - gaps.front() <= 0.02 * usual + std::min(rounding, usual / 4);
    const double spacing = even || usual <= samePlace ? length / double(depth - 1) : usual;
    setSpacing({}, header, 2, spacing, "mm");
    if (!even)
        header.warnings.emplace_back(
            TR("io",
               "The gaps between the slices of %1 are uneven, from %2 to %3 mm; some may be missing or doubled. "
               "They are taken as %4 mm, so lengths along z are not exact."),
            nameOf(slices), gaps.front(), gaps.back(), spacing);
    const double aside = norm(span - length * normal), degrees = std::atan2(aside, length) * 180 / std::numbers::pi;
    if (degrees > 0.1 && aside > 2 * rounding)
        header.warnings.emplace_back(
            TR("io",
               "The slices of %1 are sheared by %2°, as by a tilted gantry. They are stacked straight, so shapes "
               "across slices are slanted."),
            nameOf(slices), std::round(degrees * 10) / 10);
}

} // namespace

void arrange(std::vector<Slice>& slices, Header& header) {
    const Slice first = slices.front();
    Size& size = header.image.size = {first.kind.width, first.kind.height, std::ssize(slices), first.kind.samples};
    Calibration& calibration = header.image.calibration;
    for (size_t axis = 0; first.spacing && axis < 2; ++axis) setSpacing({}, header, axis, (*first.spacing)[axis], "mm");
    const auto [x, y] = first.directions.value_or(std::array<Triple, 2>{{{1, 0, 0}, {0, 1, 0}}});
    Triple normal = 1 / norm(cross(x, y)) * cross(x, y);

    if (std::ranges::all_of(slices, [](const Slice& slice) { return slice.position.has_value(); })) {
        const auto height = [&](const Slice& slice) { return dot(*slice.position, normal); };
        const auto breaksDescent = [&](const Slice& a, const Slice& b) {
            return a.path != b.path || height(b) > height(a) - samePlace;
        };
        if (size.z > 1 && std::ranges::adjacent_find(slices, breaksDescent) == slices.end()) normal = -1 * normal;
        std::ranges::stable_sort(slices, {}, height);
        size.t = dealOutTimePoints(slices, normal);
        size.z /= size.t;
        measureGaps(slices, normal, header);
    } else {
        std::ranges::stable_sort(slices, {}, [](const Slice& slice) { return std::get<3>(slice.order); });
    }
    if (first.directions) calibration.orientation = orientationAlong({x, y, normal});
    calibration.origin = slices.front().position.value_or(Triple{});
}

} // namespace reticle::io
