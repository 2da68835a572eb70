#pragma once

#include "core/base/order_key.h"
#include "filters/common/fourier_task.h"
#include "filters/common/items.h"

namespace reticle {

class Progress;
struct Filter;
struct Module;

/// Copies an image into the samples of a Fourier transform.
struct ToComplexTask {
    View image;
    Complex* samples;
    double offset;    ///< It is taken off, since float32 may not hold it.
    float forMissing; ///< Stands in for what is not finite.

    Box domain() const { return image.box; }
    double cost() const { return 30; }

    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const Box& box = image.box;
        const auto value = float(sampleAt(image, x, y, z) - offset);
        samples[((z - box.z.begin) * box.y.end + y) * box.x.end + x] = {isFinite(value) ? value : forMissing, 0};
    }
};

/// The common logarithm of the power, with frequency 0 in the middle.
struct PowerTask {
    const Complex* samples;
    View output;
    float atZero; ///< What an offset that was taken off adds to the frequency 0.

    Box domain() const { return output.box; }
    double cost() const { return 80; }

    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const int width = int(output.box.x.end), height = int(output.box.y.end), depth = int(output.box.z.size());
        const int i = (x + (width + 1) / 2) % width, j = (y + (height + 1) / 2) % height,
                  k = (z - int(output.box.z.begin) + (depth + 1) / 2) % depth;
        Complex own = samples[(Index(k) * height + j) * width + i];
        if (i + j + k == 0) own.real += atZero;
        Grid<float>(output).at(x, y, z) = 2 * std::log10(std::max(std::hypot(own.real, own.imaginary), 1e-15F));
    }
};

using FrequencyTasks = ItemTasks<ToComplexTask, PowerTask>;

/// For any lengths.
void transformOnCpu(const FourierTask& task, Progress& progress);

Filter bandpassFilter();

/// `spectrum` and `bandpass`.
Module frequencyModule();

} // namespace reticle
