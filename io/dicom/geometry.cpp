#include "io/dicom/geometry.h"

#include <numeric>

#include "core/base/error.h"
#include "io/common/spacing.h"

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

using Places = std::vector<std::vector<Slice>>;

/// Scanners may take the volumes of one place in another order than those of the next.
void orderInTime(Places& places) {
    for (auto& place : places)
        std::ranges::stable_sort(place, {}, [](const Slice& slice) { return std::tie(slice.order, slice.frame); });
    const std::vector<Slice>& first = places.front();
    std::vector<size_t> byContrast(first.size());
    std::iota(byContrast.begin(), byContrast.end(), 0);
    std::ranges::stable_sort(byContrast, {}, [&](size_t t) -> const auto& { return first[t].contrast; });
    for (auto& place : std::span(places).subspan(1)) {
        std::vector<Slice> sorted = place, matched = place;
        std::ranges::stable_sort(sorted, {}, &Slice::contrast);
        for (size_t i = 0; i < sorted.size(); ++i) matched[byContrast[i]] = std::move(sorted[i]);
        if (std::ranges::equal(matched, first, {}, &Slice::contrast, &Slice::contrast)) place = std::move(matched);
    }
}

/// An even grid of planes along the normal.
struct Planes {
    double spacing = 0;
    double start = 0; ///< From the first slice.
    Triple origin{};
    std::vector<size_t> places; ///< The one that each plane shows.
    std::vector<bool> blank;
    Triple drift{}; ///< How far the planes move sideways for each unit along the normal, as with a tilted gantry.
};

/// Each plane of a grid as fine as the narrowest gap shows the nearest slice, so no value is made up. A slice at an end
/// reaches as far outwards as inwards. In a segmentation, what lies between the slices is empty.
Planes resampled(const std::vector<double>& heights, double narrowest, bool isSegmentation) {
    const size_t count = heights.size();
    const double mostPlanes = isSegmentation ? 1 << 16 : 16 * double(count);
    Planes planes{std::max(narrowest, heights.back() / mostPlanes)};
    const auto beyond = [&](double gap) {
        return isSegmentation ? 0 : std::max(std::round((gap / planes.spacing - 1) / 2 - 1e-3), 0.0);
    };
    const double before = beyond(heights[1]), after = beyond(heights[count - 1] - heights[count - 2]);
    planes.start = -before * planes.spacing;
    size_t nearest = 0;
    for (Index z = -Index(before); z <= Index(std::round(heights.back() / planes.spacing) + after); ++z) {
        const double height = double(z) * planes.spacing;
        while (nearest + 1 < count && heights[nearest + 1] - height < height - heights[nearest]) ++nearest;
        planes.places.push_back(nearest);
        planes.blank.push_back(isSegmentation && std::abs(heights[nearest] - height) > planes.spacing / 2);
    }
    return planes;
}

Planes planesOf(const Places& places, const Triple& normal, const Message& name, Header& header) {
    const Slice& first = places.front().front();
    if (places.size() == 1) return {.origin = *first.position, .places = {0}, .blank = {false}};
    std::vector<double> heights, gaps;
    for (const auto& place : places) heights.push_back(dot(*place.front().position - *first.position, normal));
    for (size_t z = 1; z < heights.size(); ++z) gaps.push_back(heights[z] - heights[z - 1]);
    std::ranges::sort(gaps);
    const double usual = gaps[(gaps.size() - 1) / 2], stated = first.segmentGap.value_or(0);
    const double narrowest = stated > 0 && stated < 0.75 * gaps.front() ? stated : gaps.front();
    Planes planes{.spacing = heights.back() / double(gaps.size()),
                  .places = std::vector<size_t>(places.size()),
                  .blank = std::vector<bool>(places.size())};
    std::iota(planes.places.begin(), planes.places.end(), 0);
    if (gaps.back() - narrowest > 0.02 * usual + std::min(rounding, usual / 4)) {
        planes = resampled(heights, narrowest, first.segmentGap.has_value());
        if (!first.segmentGap)
            header.warnings.emplace_back(TR("io",
                                            "The gaps between the slices of %1 are uneven, from %2 to %3 mm; some may "
                                            "be missing. They are resampled to %4 mm, by the nearest slice."),
                                         name, gaps.front(), gaps.back(), planes.spacing);
    }
    const Triple span = *places.back().front().position - *first.position;
    planes.origin = *first.position + planes.start / heights.back() * span;
    const Triple aside = span - heights.back() * normal;
    if (norm(aside) > 2 * rounding) planes.drift = (1 / heights.back()) * aside;
    // One affine holds slices that lie along a line, and no others.
    double stray = 0;
    for (size_t z = 0; z < places.size(); ++z)
        stray =
            std::max(stray, norm(*places[z].front().position - *first.position - heights[z] / heights.back() * span));
    if (first.spacing && stray > std::max((*first.spacing)[0] / 2, 2 * rounding))
        header.warnings.emplace_back(
            TR("io", "The slices of %1 do not lie along one line. Some are shown up to %2 mm beside their place."),
            name, stray);
    return planes;
}

/// Returns the direction from each plane to the next.
Triple arrangeByPlace(std::vector<Slice>& slices, const Triple& normal, Header& header) {
    const Message name = nameOf(slices);
    Places places = placesOf(slices, normal);
    const auto [fewest, most] = std::ranges::minmax_element(places, {}, &std::vector<Slice>::size);
    if (fewest->size() != most->size())
        throw InputError(TR("io",
                            "Cannot open %1: some places have %2 slices and others %3, and the files do not say which "
                            "belong together. Some are missing or doubled."),
                         name, fewest->size(), most->size());
    orderInTime(places);
    const Planes planes = planesOf(places, normal, name, header);
    Size& size = header.image.size;
    size.z = std::ssize(planes.places);
    size.t = std::ssize(places.front());
    slices.clear();
    for (Index t = 0; t < size.t; ++t)
        for (Index z = 0; z < size.z; ++z) slices.emplace_back(places[planes.places[z]][t]).blank = planes.blank[z];
    setSpacing({}, header, 2, planes.spacing * std::hypot(1, norm(planes.drift)), "mm");
    header.image.calibration.origin = planes.origin;
    return normal + planes.drift;
}

} // namespace

bool havePositions(const std::vector<Slice>& slices) {
    return std::ranges::all_of(slices, [](const Slice& slice) { return slice.position.has_value(); });
}

Places placesOf(std::vector<Slice> slices, const Triple& normal) {
    const auto height = [&](const Slice& slice) { return dot(*slice.position, normal); };
    std::ranges::stable_sort(slices, {}, height);
    const double slack = slackOf(slices, normal);
    Places places;
    for (Slice& slice : slices) {
        if (places.empty() || height(slice) - height(places.back().front()) > slack) places.emplace_back();
        places.back().push_back(std::move(slice));
    }
    return places;
}

void arrange(std::vector<Slice>& slices, Header& header) {
    const Slice first = slices.front();
    Size& size = header.image.size = {first.kind.width, first.kind.height, std::ssize(slices), first.kind.samples};
    Calibration& calibration = header.image.calibration;
    for (size_t axis = 0; first.spacing && axis < 2; ++axis) setSpacing({}, header, axis, (*first.spacing)[axis], "mm");
    const auto [x, y] = first.directions.value_or(std::array<Triple, 2>{{{1, 0, 0}, {0, 1, 0}}});
    Triple normal = first.normal();
    if (havePositions(slices)) {
        const auto height = [&](const Slice& slice) { return dot(*slice.position, normal); };
        const auto breaksDescent = [&](const Slice& a, const Slice& b) {
            return a.path != b.path || height(b) > height(a) - samePlace;
        };
        if (size.z > 1 && std::ranges::adjacent_find(slices, breaksDescent) == slices.end()) normal = -1 * normal;
        normal = arrangeByPlace(slices, normal, header);
    } else {
        std::ranges::stable_sort(slices, {}, [](const Slice& slice) { return slice.order.instance; });
        if (first.isCine) std::swap(size.z, size.t);
        calibration.origin = slices.front().position.value_or(Triple{});
    }
    setDirections(calibration, {x, y, normal}, first.directions ? std::optional(Space::Scanner) : std::nullopt);
}

} // namespace reticle::io
