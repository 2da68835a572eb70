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
    Key key() const { return keyOf(isVolume, step, unit); }

    bool isVolume;
    Triple step{1, 1, 1}; ///< The spacing, if the image states it for every axis that counts.
    std::string unit = "pixel";
    std::optional<Message> warning; ///< Why it is in pixels, although the image states some spacing.
};

/// Throws UsageError if both state a spacing or an orientation, and they differ.
void requireSameSpacing(const Calibration& first, const Calibration& second);

/// Throws UsageError unless both images have the same grid. Along `repeats`, the second may have a size of 1.
void requireSameGrid(const ImageInfo& first, const ImageInfo& second, std::initializer_list<Axis> repeats = {});

/// A warning, if two images on one grid begin at different places, as two crops may.
std::optional<Message> offsetBetween(const ImageInfo& first, const ImageInfo& second);

/// The box to read from a broadcast image of this size: index 0 wherever its z, c or t has a length of 1.
Box standingFor(Box box, const Size& size);

/// Boxes of whole rows that follow each other in storage order, each of at most so many pixels or one row.
std::vector<Box> slabsOf(const Box& volume, Index mostPixels);

} // namespace reticle
