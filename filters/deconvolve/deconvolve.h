#pragma once

#include "core/base/order_key.h"
#include "filters/common/buffer.h"
#include "filters/common/fourier_task.h"

namespace reticle {

struct Module;

/// The per-pixel part of a Richardson (1972) and Lucy (1974) iteration: estimate ← estimate · Kᵀ(image / K estimate).
struct RoundTask {
    enum class Part { Start, Ratio, Update, Finish } part;
    View image, estimate, blurred;
    float floor; ///< Below it, a blurred estimate is mostly rounding.

    Box domain() const { return estimate.box; }
    double cost() const { return 50; }
    RETICLE_SHARED void operator()(int x, int y, int z) const {
        float &own = Grid<float>(estimate).at(x, y, z), &other = Grid<float>(blurred).at(x, y, z);
        if (part == Part::Update) {
            own *= std::max(other, 0.f);
            return;
        }
        const float sample = visitType(image.type, [&]<class T>(T) { return float(Grid<const T>(image).at(x, y, z)); });
        const float light = isFinite(sample) && sample > 0 ? sample : 0;
        if (part == Part::Start) own = light;
        if (part == Part::Ratio) other = light / std::max(other, floor);
        if (part == Part::Finish && !isFinite(sample)) own = sample;
    }
};

/// How a real image lies in a complex transform of half its size: its halves along the longest axis are the real and
/// the imaginary part, which a real PSF blurs each by itself. Both are padded, for the image's edges to repeat.
struct Halving {
    Halving(const Size& image, const Size& psf);

    /// The place that an index of the transform stands for. It wraps round, so the end of the padding lies before 0.
    RETICLE_SHARED int placeOf(size_t axis, int index) const {
        return index < (half[axis] + padded[axis]) / 2 ? index : index - padded[axis];
    }
    Size size() const { return {padded[0], padded[1], padded[2]}; }

    std::array<int, 3> half, shift{}, padded{}; ///< The second half lies at `shift`.
};

/// A point-spread function, with what convolving by it keeps between the rounds.
struct Psf {
    Size size;
    std::vector<float> weights;     ///< In storage order. The centre is at size / 2.
    Buffer<Complex> spectrum, work; ///< In the order that the device's kernel likes.
};

/// Convolves float32 by a PSF, or by its mirror image. Past the view's edge, the nearest sample repeats.
struct PsfBlurTask {
    View input, output;
    Psf* psf;
    bool mirrored;
};

/// The steps of FFT convolution on a GPU, around the transforms.
struct SpectrumTask {
    enum class Part { PlacePsf, Pad, Multiply, Crop } part;
    View image; ///< Or the PSF.
    Halving halving;
    Complex* work;
    const Complex* spectrum;
    bool mirrored;

    Box domain() const {
        return Box::whole(part == Part::Crop ? Size{halving.half[0], halving.half[1], halving.half[2]}
                                             : halving.size());
    }
    double cost() const { return 50; }
    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const auto [width, height, depth] = halving.padded;
        const Index index = (Index(z) * height + y) * width + x;
        Complex& own = work[index];
        if (part == Part::Multiply) {
            const Complex by{spectrum[index].real, mirrored ? -spectrum[index].imaginary : spectrum[index].imaginary};
            own = {own.real * by.real - own.imaginary * by.imaginary,
                   own.real * by.imaginary + own.imaginary * by.real};
            return;
        }
        const Grid<float> grid(image);
        if (part == Part::PlacePsf) {
            const int i = (x + grid.x1 / 2) % width, j = (y + grid.y1 / 2) % height, k = (z + grid.z1 / 2) % depth;
            const bool isWithin = i < grid.x1 && j < grid.y1 && k < grid.z1;
            own = {isWithin ? grid.at(i, j, k) / float(Index(width) * height * depth) : 0, 0};
            return;
        }
        const int i = grid.x0 + halving.placeOf(0, x), j = grid.y0 + halving.placeOf(1, y),
                  k = grid.z0 + halving.placeOf(2, z);
        const auto [dx, dy, dz] = halving.shift;
        if (part == Part::Pad) {
            own = {grid.nearest(i, j, k), grid.nearest(i + dx, j + dy, k + dz)};
            return;
        }
        const Complex both = own;
        grid.at(i, j, k) = both.real;
        if (i + dx < grid.x1 && j + dy < grid.y1 && k + dz < grid.z1) grid.at(i + dx, j + dy, k + dz) = both.imaginary;
    }
};

using DeconvolveTasks = ItemTasks<RoundTask, SpectrumTask>;

void blurBySpectrum(Device& device, const PsfBlurTask& task, Progress& progress);
void blurPlainly(const PsfBlurTask& task, Progress& progress);
void blurOnCpu(Device& device, const PsfBlurTask& task, Progress& progress);

Module deconvolveModule();

} // namespace reticle
