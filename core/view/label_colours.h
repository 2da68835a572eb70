#pragma once

#include "core/operation/expression.h"

// Labels whose colours the user has chosen. The devices know only the automatic ones.
namespace reticle {

/// The part of some labels that is drawn in one colour, or else in the automatic ones.
struct ColouredLabels {
    std::optional<Rgb> colour;
    Tile labels; ///< On the host. All others are 0, and it reaches `margin` beyond its own, as far as it can.
};

/// Parts one plane of labels in host memory by their colours.
std::vector<ColouredLabels> partedByColour(const View& labels, const Legend& legend, int margin);

/// Labels with other numbers, whose automatic colours are the nearest to those of the legend.
Expression withNearestHues(const Expression& labels);

} // namespace reticle
