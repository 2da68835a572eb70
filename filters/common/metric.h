#pragma once

#include "core/operation/filter.h"

namespace reticle {

enum class Dims { Two, Three };

/// The `dims` parameter. By default it is 3 for a stack, unless the labels were found plane by plane.
Parameter dimsParameter();

/// How objects are measured: in 3D or plane by plane, and with which voxel spacing and unit.
struct Metric {
    Metric(const ImageInfo& image, std::optional<Dims> dims);

    /// Converts a length to this unit; pixels count along x. Throws UsageError as Length::pixels() does.
    double lengthOf(const Length& length, const Calibration& calibration, std::string_view key) const;
    double coarsest() const { return std::max({step[0], step[1], isVolume ? step[2] : 0}); }
    /// Records the resolved `dims`, for the user and for the nodes that take these labels.
    Expression withDims(Expression expression) const;
    /// The area or the volume of so many pixels.
    double sizeOf(Index pixels) const;
    Key key() const { return keyOf(isVolume, edges, unit); }

    bool isVolume;
    Triple step{1, 1, 1};         ///< The spacing, if the image states it for every axis that counts.
    Orientation edges = unitAxes; ///< A voxel's, with x and y in the plane z = 0. They slant if it is sheared.
    bool sheared = false;
    std::string unit = "pixel";
    std::optional<Message> warning; ///< Why it is in pixels, although the image states some spacing.
};

using MetricFilter = std::function<Expression(const Expression&, const Metric&)>;
/// Runs a filter that needs axes at right angles. In a sheared image, it shifts each plane and row by whole pixels to
/// where it lies, and the result back. Beyond the image lies 0 if it `fills`, and else the edge repeats.
Expression withRightAngles(const Expression& input, const Metric& metric, bool fills, const MetricFilter& filter);

/// Throws UsageError unless the second image has a sample for each of the first: along `repeats`, one may stand for
/// all.
void requireSameSize(const Size& first, const Size& second, std::initializer_list<Axis> repeats = {});

/// The part of an image that serves a box of a larger one: its single plane, channel or time point stands for all.
Box standingFor(Box box, const Size& size);

/// Boxes of whole rows that follow each other in storage order, each of at most so many pixels or one row.
std::vector<Box> slabsOf(const Box& volume, Index mostPixels);

} // namespace reticle
