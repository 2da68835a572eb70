#include "filters/common/cpu.h"
#include "filters/tonemap/tonemap.h"

namespace reticle {
namespace {

double light(const View& view, int x, int y, int z, int channel, double brightest = 1e36) {
    return std::clamp(nearestSample(view, x, y, z, channel), 0.0, brightest);
}

double luminance(const View& view, int x, int y, int z, double brightest = 1e36) {
    const auto at = [&](int channel) { return light(view, x, y, z, channel, brightest); };
    return view.box.c.size() == 1 ? at(0) : 0.2126 * at(0) + 0.7152 * at(1) + 0.0722 * at(2);
}

void sumLuminance(const LuminanceTask& task, Progress&) {
    const Box& box = task.input.box;
    auto row = task.rows.begin();
    forEachRow(box.with(Axis::C, {0, 1}), [&](Index y, Index z, Index, Index) {
        for (Index x = box.x.begin; x < box.x.end; ++x) {
            const double value = luminance(task.input, int(x), int(y), int(z), INFINITY);
            bool finite = true;
            for (int c = 0; c < box.c.size(); ++c)
                finite = finite && std::isfinite(nearestSample(task.input, int(x), int(y), int(z), c));
            if (finite) *row = {row->sum + (task.logarithmic ? std::log(value + 1e-6) : value), row->count + 1};
        }
        ++row;
    });
}

double pattanaik(const TonemapTask& task, int x, int y, int z, double channel) {
    const double here = luminance(task.input, x, y, z);
    if (here <= 0) return 0;
    double around = 0;
    for (int dy = -1; dy <= 1; ++dy)
        for (int dx = -1; dx <= 1; ++dx)
            if (dx != 0 || dy != 0) around += luminance(task.input, x + dx, y + dy, z) / 8;
    if (onRim(task.image, x, y)) around = here;
    const double shown = here / (here + around * std::log(task.delta + around / here) + task.adaptation);
    return std::clamp(std::pow(channel / here, double(task.gamma)) * shown, 0.0, 1.0);
}

double global(const TonemapTask& task, double channel, double luminance) {
    const double x = task.scale * channel, y = task.scale * luminance;
    double linear = x / (1 + y);
    if (task.toneOperator == ToneOperator::Aces) linear = x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14);
    if (task.toneOperator == ToneOperator::Log) linear = y == 0 ? 0 : x / y * std::log1p(y) / std::log1p(task.white);
    linear = std::clamp(linear, 0.0, 1.0);
    return linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055;
}

void mapTones(const TonemapTask& task, Progress& progress) {
    forEachPixel(task.output.box, progress, [&](int x, int y, int z) {
        for (int c = 0; c < task.output.box.c.size(); ++c) {
            const double channel = light(task.input, x, y, z, c);
            setSample(task.output, x, y, z, c,
                      task.toneOperator == ToneOperator::Pattanaik
                          ? pattanaik(task, x, y, z, channel)
                          : global(task, channel, luminance(task.input, x, y, z)));
        }
    });
}

} // namespace

void addTonemapReferenceKernels(Device& device) {
    device.addKernel<LuminanceTask>(sumLuminance);
    device.addKernel<TonemapTask>(mapTones);
}

} // namespace reticle
