#include <ranges>

#include "filters/common/cpu.h"
#include "filters/deconvolve/deconvolve.h"

namespace reticle {
namespace {

/// Calls `visit(weight, dx, dy, dz)` with each weight's place from the centre.
template <class Visit>
void forEachWeight(const Psf& psf, const Visit& visit) {
    const Size& size = psf.size;
    const float* weight = psf.weights.data();
    forEachRow(Box::whole(size), [&](Index y, Index z, Index, Index) {
        for (Index x = 0; x < size.x; ++x)
            visit(*weight++, int(x - size.x / 2), int(y - size.y / 2), int(z - size.z / 2));
    });
}

} // namespace

Halving::Halving(const Size& image, const Size& psf) : half{int(image.x), int(image.y), int(image.z)} {
    // Of equally long axes the last is halved, which keeps rows long.
    const size_t longest = half.rend() - 1 - std::ranges::max_element(std::views::reverse(half));
    shift[longest] = half[longest] = (half[longest] + 1) / 2;
    for (size_t axis = 0; axis < 3; ++axis) padded[axis] = int(fastLength(half[axis] + psf[allAxes[axis]] / 2 * 2));
}

void blurBySpectrum(Device& device, const PsfBlurTask& task, Progress& progress) {
    using enum SpectrumTask::Part;
    Psf& psf = *task.psf;
    const Halving halving(task.input.box.size(), psf.size);
    if (psf.spectrum.size() == 0) {
        const Tile weights = device.allocate(Box::whole(psf.size), SampleType::Float32);
        device.upload(View::of(psf.weights.data(), weights.type, weights.box, psf.size.x), weights);
        psf.spectrum = {device, halving.size().count()};
        psf.work = {device, halving.size().count()};
        device.run(SpectrumTask{PlacePsf, weights, halving, psf.spectrum.data()}, progress);
        device.run(FourierTask{psf.spectrum.data(), halving.size(), false}, progress);
    }
    device.run(SpectrumTask{Pad, task.input, halving, psf.work.data()}, progress);
    device.run(FourierTask{psf.work.data(), halving.size(), false}, progress);
    device.run(SpectrumTask{Multiply, task.input, halving, psf.work.data(), psf.spectrum.data(), task.mirrored},
               progress);
    device.run(FourierTask{psf.work.data(), halving.size(), true}, progress);
    device.run(SpectrumTask{Crop, task.output, halving, psf.work.data()}, progress);
}

void blurPlainly(const PsfBlurTask& task, Progress& progress) {
    const int sign = task.mirrored ? 1 : -1;
    const Grid<const float> in(task.input);
    forEachPixel(task.output.box, progress, [&](int x, int y, int z) {
        double sum = 0;
        forEachWeight(*task.psf, [&](double weight, int dx, int dy, int dz) {
            sum += weight * in.nearest(x + sign * dx, y + sign * dy, z + sign * dz);
        });
        setSample(task.output, x, y, z, 0, sum);
    });
}

} // namespace reticle
