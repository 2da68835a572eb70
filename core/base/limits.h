#pragma once

#include "core/base/box.h"
#include "core/base/sample_type.h"

namespace reticle::limits {

/// Kernels count along one axis in 32 bits.
inline constexpr Index axisLength = Index(1) << 30;
inline constexpr Index channels = 1 << 14;
inline constexpr Index imageBytes = Index(1) << 46;

/// The largest text header, such as NRRD's or Zarr's.
inline constexpr Index headerBytes = 16 << 20;
/// The deepest nesting of JSON in a Zarr, of its groups, and of folders that are searched for DICOM.
inline constexpr int fileNesting = 32;
/// The most files in one image, and the most series in one place.
inline constexpr Index files = 1 << 20;

/// The largest CSV file of images' attributes.
inline constexpr Index sheetBytes = 16 << 20;

inline constexpr Index graphBytes = 32 << 20;
inline constexpr int graphNesting = 16;
inline constexpr size_t graphNodes = 1000;
inline constexpr size_t curvePoints = 256;
inline constexpr size_t keyFrames = 200;
/// Those that are kept in a graph, for one image.
inline constexpr size_t regions = 1000, regionPoints = 10'000;
/// A file of regions, unpacked, and how many it may hold.
inline constexpr Index regionFileBytes = 512 << 20, regionsInFile = 2'000'000;
/// A stored classifier, and a network with its test tensors.
inline constexpr Index classifierBytes = 512 << 20, networkBytes = Index(3) << 30;
inline constexpr size_t figurePanels = 100;
/// The longest path or kernel source code.
inline constexpr size_t textBytes = 1 << 20;
/// The longest side of a rendered picture, and the most frames in a movie.
inline constexpr int pictureSide = 32768, movieFrames = 100'000;

/// The image's size in bytes. Throws InputError if an axis is empty or a limit is passed; call it before allocating.
Index checkedBytes(const Size& size, SampleType type);

/// The computer's memory, or the control group's share of it.
Index hostMemory();

} // namespace reticle::limits
