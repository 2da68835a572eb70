#include <opencv2/core.hpp>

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

void prepare(Device& device, Psf& psf, const Size& padded, Progress& progress) {
    // As an image, it may be larger than one row of a buffer can be copied.
    const Box box = Box::whole({2 * padded.x, padded.y, padded.z});
    std::vector<Complex> wrapped(padded.count());
    forEachWeight(psf, [&](float weight, int dx, int dy, int dz) {
        const Index index = ((dz + padded.z) % padded.z * padded.y + (dy + padded.y) % padded.y) * padded.x +
                            (dx + padded.x) % padded.x;
        wrapped[index].real = weight / float(padded.count());
    });
    psf.spectrum = {device, padded.count()};
    psf.work = {device, padded.count()};
    device.upload(View::of(wrapped.data(), SampleType::Float32, box, box.x.end),
                  View::of(psf.spectrum.data(), SampleType::Float32, box, box.x.end));
    device.run(FourierTask{psf.spectrum.data(), padded, false}, progress);
}

} // namespace

Size Psf::paddedSize(const Size& image, const Size& psf) {
    const auto along = [&](Axis axis) { return Index(cv::getOptimalDFTSize(int(image[axis] + psf[axis] / 2 * 2))); };
    return {along(Axis::X), along(Axis::Y), along(Axis::Z)};
}

void blurBySpectrum(Device& device, const PsfBlurTask& task, Progress& progress) {
    using enum SpectrumTask::Part;
    Psf& psf = *task.psf;
    const Size padded = Psf::paddedSize(task.input.box.size(), psf.size);
    if (psf.spectrum.size() == 0) prepare(device, psf, padded, progress);
    device.run(SpectrumTask{Pad, task.input, padded, psf.work.data()}, progress);
    device.run(FourierTask{psf.work.data(), padded, false}, progress);
    device.run(SpectrumTask{Multiply, task.input, padded, psf.work.data(), psf.spectrum.data(), task.mirrored},
               progress);
    device.run(FourierTask{psf.work.data(), padded, true}, progress);
    device.run(SpectrumTask{Crop, task.output, padded, psf.work.data()}, progress);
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

void fourierOnCpu(const FourierTask& task, Progress& progress) {
    const Size& size = task.size;
    const int flags = cv::DFT_ROWS | (task.inverse ? cv::DFT_INVERSE : 0);
    const Progress::Stage uncounted(progress, 0, 0);
    forEachBlock({{0, 1}, {0, size.y}, {0, size.z}}, 1, 32, progress, [&](const Box& block) {
        cv::Mat rows(int(block.y.size()), int(size.x), CV_32FC2,
                     task.samples + (block.z.begin * size.y + block.y.begin) * size.x);
        cv::dft(rows, rows, flags);
    });
    // Lines of `length` samples that lie `stride` apart, in `groups` of `stride` lines side by side.
    const auto transformColumns = [&](Index length, Index stride, Index groups) {
        if (length == 1) return;
        forEachBlock({{0, stride}, {0, groups}}, 32, 1, progress, [&](const Box& block) {
            const cv::Mat columns(int(length), int(block.x.size()), CV_32FC2,
                                  task.samples + block.y.begin * length * stride + block.x.begin,
                                  stride * sizeof(Complex));
            cv::Mat rows = columns.t();
            cv::dft(rows, rows, flags);
            cv::transpose(rows, columns);
        });
    };
    transformColumns(size.y, size.x, size.z);
    transformColumns(size.z, size.x * size.y, 1);
}

} // namespace reticle
