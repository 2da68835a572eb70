#pragma once

#include "core/tile.h"
#include "filters/median/footprint.h"

namespace reticle {

struct Module;
struct Parameter;
class Job;

struct MedianTask {
    View input, output;
    Footprint footprint;
};

/// For small windows: a selection network, run across SIMD lanes.
void medianByNetwork(const MedianTask& task, Job& job);

/// For any window: a histogram that slides with it.
void medianByHistogram(const MedianTask& task, Job& job);

Parameter shapeParameter();
Module medianModule();

} // namespace reticle
