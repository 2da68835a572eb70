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
    double floor; ///< Below it, a blurred estimate is mostly rounding.

    Box domain() const { return estimate.box; }
    double cost() const { return 50; }
    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const double sample = sampleAt(image, x, y, z), light = isFinite(sample) && sample > 0 ? sample : 0;
        float &own = Grid<float>(estimate).at(x, y, z), &other = Grid<float>(blurred).at(x, y, z);
        if (part == Part::Start) own = float(light);
        if (part == Part::Ratio) other = float(light / std::max<double>(other, floor));
        if (part == Part::Update) own *= std::max(other, 0.f);
        if (part == Part::Finish && !isFinite(sample)) own = float(sample);
    }
};

/// A point-spread function, with what convolving by it keeps between the rounds.
struct Psf {
    Size size;
    std::vector<float> weights; ///< In storage order. The centre is at size / 2.
    Buffer<Complex> spectrum, work;

    /// The FFT size for an image: padded for its edges to repeat, and rounded up to fast lengths.
    static Size paddedSize(const Size& image, const Size& psf);
};

/// Convolves float32 by a PSF, or by its mirror image. Past the view's edge, the nearest sample repeats.
struct PsfBlurTask {
    View input, output;
    Psf* psf;
    bool mirrored;
};

/// The steps of FFT convolution around the transforms: padding, multiplying spectra and cropping.
struct SpectrumTask {
    enum class Part { Pad, Multiply, Crop } part;
    View image;
    Size padded;
    Complex* work;
    const Complex* spectrum;
    bool mirrored;

    Box domain() const { return Box::whole(part == Part::Crop ? image.box.size() : padded); }
    double cost() const { return 50; }
    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const Grid<float> grid(image);
        const Index index = (z * padded.y + y) * padded.x + x;
        Complex& own = work[index];
        if (part == Part::Multiply) {
            const Complex by{spectrum[index].real, mirrored ? -spectrum[index].imaginary : spectrum[index].imaginary};
            own = {own.real * by.real - own.imaginary * by.imaginary,
                   own.real * by.imaginary + own.imaginary * by.real};
            return;
        }
        // The transform wraps round, so the second half of the padding lies before the image.
        const auto within = [](int at, int begin, int end, Index length) {
            return at < (end - begin + length) / 2 ? std::min(begin + at, end - 1) : begin;
        };
        float& sample = grid.at(within(x, grid.x0, grid.x1, padded.x), within(y, grid.y0, grid.y1, padded.y),
                                within(z, grid.z0, grid.z1, padded.z));
        if (part == Part::Pad)
            own = {sample, 0};
        else
            sample = own.real;
    }
};

using DeconvolveTasks = ItemTasks<RoundTask, SpectrumTask>;

void blurBySpectrum(Device& device, const PsfBlurTask& task, Progress& progress);
void blurPlainly(const PsfBlurTask& task, Progress& progress);
void fourierOnCpu(const FourierTask& task, Progress& progress);

Module deconvolveModule();

} // namespace reticle
