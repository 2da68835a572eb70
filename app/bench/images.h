#pragma once

#include "core/source/formats.h"

namespace reticle::bench {

/// Uniform over the type's full scale.
Tile noise(const Size& size, SampleType type);

/// A photograph, repeated to fill the size and stretched over the type's full scale.
Tile repeated(const Reader& photograph, const Size& size, SampleType type);

/// A bright disc of radius 11 in each square of 40 pixels, some touching, with noise. peers.py makes the same.
Tile nuclei(Index side);

/// A ball of a gyroid's values, from 0 to 4095.
Tile gyroid(Index side);

} // namespace reticle::bench
