#pragma once

#include "core/base/message.h"
#include "core/image/image_info.h"

// How two images lie to each other. Everything that combines, compares or draws two of them asks here.

namespace reticle {

struct Alignment {
    /// From the voxels of the first image to those of the second. What is a flip, a permutation or a whole shift but
    /// for the files' rounding is exactly that.
    Affine transform;
    /// The second image is a single plane that serves for all of the first's. The transform then always gives z = 0.
    bool repeatsPlane = false;
    /// The images are of different extents, and nothing but a convention puts their first voxels together.
    bool assumed = false;
    std::optional<Message> warning; ///< That the user may have meant them to meet otherwise.

    bool isIdentity() const;
    /// Whether voxel centres fall on voxel centres, one for one.
    bool isExact() const;
    /// Whether each plane of the first image lies in one plane of the second.
    bool keepsPlanes() const { return transform.steps[0][2] == 0 && transform.steps[1][2] == 0; }
};

/// Images meet by position. Only two files of equal size and spacing, outside a patient, pair pixel by pixel.
/// Throws UsageError if they lie apart, or if nothing says how they lie.
Alignment alignmentOf(const ImageInfo& first, const ImageInfo& second);
/// The same, with nothing in place of an error.
std::optional<Alignment> tryAlignment(const ImageInfo& first, const ImageInfo& second);

/// From the voxels of one image to those of another, wherever they lie; nothing, if nothing says how.
std::optional<Affine> transformBetween(const ImageInfo& from, const ImageInfo& to);

/// Whether one image is a single plane that no plane of the other, a stack, stands for: its projection, or a picture
/// that says nothing of its depth.
bool isPlaneWithoutDepth(const ImageInfo& plane, const ImageInfo& stack);

/// Whether a patient's space has the header that ITK or NiBabel write when they are told nothing.
bool isPlaceholder(const Calibration& calibration);

/// The axis whose spacing both state, and which differs by more than 1 %.
std::optional<Axis> differingSpacing(const Calibration& first, const Calibration& second);

/// A tiny shift of the indices. With it, a position halfway between two voxels goes to the same one of them, whichever
/// way round the image is stored.
Triple tieBreak(const Calibration& calibration);

} // namespace reticle
