#pragma once

#include "core/image_info.h"

namespace reticle::limits {

/// Kernels count along one axis in 32 bits.
inline constexpr Index axisLength = Index(1) << 30;
inline constexpr Index channels = 1 << 14;
inline constexpr Index imageBytes = Index(1) << 46;

inline constexpr Index graphBytes = 4 << 20;
inline constexpr int graphNesting = 16;
inline constexpr size_t graphNodes = 1000;
inline constexpr size_t curvePoints = 256;

/// The image's size in bytes. Throws InputError if an axis is empty or a limit is passed; call it before allocating.
Index checkedBytes(const Size& size, SampleType type);

/// The computer's memory, or the control group's share of it.
Index hostMemory();

} // namespace reticle::limits
