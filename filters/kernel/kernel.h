#pragma once

#include <span>

#include "core/image/tile.h"
#include "filters/kernel/program.h"

/// Declares the members for this program, and keeps their text for the user's.
#define RETICLE_KERNEL_IMAGE(...) \
    struct KernelImage {          \
        __VA_ARGS__               \
    };                            \
    inline constexpr std::string_view kernelImageMembers = #__VA_ARGS__;

namespace reticle {

class Device;
struct Module;

// Users' PTX relies on this layout.
RETICLE_KERNEL_IMAGE(float* data; int* strayed; long long rowStride, planeStride; int x0, y0, z0, x1, y1, z1;
                     int width, height, depth, channel, time; int firstX, firstY, firstZ;)

/// Runs a user's kernel over the output. Both views are float32, of one channel and time point.
struct UserKernelTask {
    const UserProgram* program;
    View input, output;
    Size image;
    std::span<const std::uint32_t> arguments; ///< The bits of each.
    bool* strayed;                            ///< In host memory: whether it reached past either view.

    KernelImage describe(const View& view) const;
};

/// The user's CUDA source behind the types that it uses, with its own lines numbered from 1.
std::string withPrelude(const UserProgram& program);

/// Compiles the source as C++, and runs it in a process of its own: a crash there loses nothing.
void addHostedKernel(Device& device);

Module kernelModule();

} // namespace reticle
