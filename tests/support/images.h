#pragma once

#include "core/engine/engine.h"

namespace reticle::test {

using Formula = std::function<double(Index x, Index y, Index z, Index c, Index t)>;

Tile imageOf(const Size& size, SampleType type, const Formula& value);
/// One plane, from its rows.
Tile imageOf(const std::vector<std::vector<double>>& rows, SampleType type = SampleType::Float32);

/// The values that busyImage() spans: all of an integer type's.
Interval busyRange(SampleType type);
/// Waves with noise on them.
Tile busyImage(const Size& size, SampleType type, unsigned seed = 1);

/// In storage order.
std::vector<double> samplesOf(const View& host);
/// One NaN counts as any other.
bool sameBits(const View& a, const View& b);

/// Appends a node after the graph's output, and returns its name.
std::string append(Graph& graph, const Filter& filter, const Settings& settings = {});

/// All of a step's output, in host memory.
Tile computeAll(Engine& engine, const StepOutput& stepOutput);

} // namespace reticle::test
