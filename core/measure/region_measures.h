#pragma once

#include "core/engine/host_reader.h"

namespace reticle {

/// Summary statistics of the finite samples.
struct Summary {
    Index count = 0, notFinite = 0;
    double sum = 0, least = NAN, greatest = NAN;
    double squares = 0; ///< The sum of squared deviations from the mean.

    void add(std::span<const double> samples);
    double mean() const { return count > 0 ? sum / double(count) : NAN; }
    /// The sample standard deviation (n − 1), as in `measure`.
    double deviation() const { return count > 1 ? std::sqrt(squares / double(count - 1)) : NAN; }
};

/// A length or an area, or a place along a profile.
struct Extent {
    double value = 0;
    std::string unit; ///< As people read it; empty for pixels.
};

/// Of a line or a polyline; for an angle, its degrees.
Extent lengthOf(const Region& line, const Calibration& calibration);
Extent areaOf(Index pixels, const Calibration& calibration);

/// The unit of a profile along z or t; empty where it counts planes or time points.
std::string unitAlong(Axis axis, const Calibration& calibration);

/// A step that regions are measured in. Of an oblique plane, only what lies in the `field` counts.
struct Measured {
    StepOutput stepOutput;
    std::optional<FieldOfView> field;

    bool holds(Point place) const { return !field || field->holds({place.x - 0.5, place.y - 0.5, 0}); }
};

/// Statistics within an ROI, at the plane, channel and time point of `at`; for a line, those of its profile.
Summary summaryOf(const HostReader& hostReader, const Measured& image, const Region& region, const Box& at);

struct Profile {
    std::vector<double> places;
    std::string unit;
    std::map<Index, std::vector<double>> channels; ///< A value for each place; NaN outside the image.
};

/// The intensity profile along a line, at equal steps of at most a pixel. Values are interpolated bilinearly, unless
/// they are categorical, such as labels.
Profile profileAlong(const HostReader& hostReader, const Measured& image, const Region& line, const Box& at,
                     std::span<const Index> channels);

/// An ROI's mean in each plane or time point.
Profile profileThrough(const HostReader& hostReader, const Measured& image, const Region& region, Axis axis,
                       const Box& at, std::span<const Index> channels);

} // namespace reticle
