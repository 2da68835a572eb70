#pragma once

#include <array>

#include "core/base/box.h"

namespace reticle {

/// What the user says of a file that has no header.
struct RawFormat {
    /// NumPy's names, then the layouts of 8-bit YUV 4:2:0 frames.
    static constexpr std::array typeNames{"uint8",   "uint16",  "uint32",  "uint64", "int8", "int16", "int32", "int64",
                                          "float16", "float32", "float64", "nv12",   "nv21", "i420",  "yv12"};
    static constexpr size_t firstYuvType = 11;

    /// How YUV becomes RGB: video's two matrices, JPEG's full range, or not at all.
    enum class Matrix { Bt601, Bt709, Jpeg, None };
    static constexpr std::array matrixNames{"bt601", "bt709", "jpeg", "none"};

    Index width = 512, height = 512;
    Index planes = 0; ///< Of one time point; 0 for as many as the file holds.
    Index channels = 1;
    size_t type = 0;  ///< In `typeNames`.
    Index offset = 0; ///< The bytes before the first sample.
    bool bigEndian = false;
    bool planar = false; ///< Each channel has a plane of its own; otherwise they alternate pixel by pixel.
    Matrix matrix = Matrix::Bt601;

    bool isYuv() const { return type >= firstYuvType; }
};

} // namespace reticle
