#pragma once

#include "core/graph/plan.h"
#include "core/image/statistics.h"
#include "core/view/layer_stack.h"

namespace reticle {

class Engine;

/// The range that shows a channel well. It comes from a fixed sample of all planes, so it never depends on the view.
Interval automaticRange(Engine& engine, const StepOutput& stepOutput, Index channel, Progress& progress);

/// The display with nothing left that follows from the values, for showing another form of the same image.
Display settled(Display display, Engine& engine, const StepOutput& stepOutput, Progress& progress);

/// The same for each layer of intensities from `first` on.
LayerStack settled(LayerStack stack, Engine& engine, const Plan& plan, Progress& progress, size_t first = 0);

/// The histogram of a box, made on the device. It leaves out values far beyond the automatic range, as a hot pixel's.
Histogram histogramOf(Engine& engine, const StepOutput& stepOutput, const Box& box, Progress& progress);

} // namespace reticle
