#pragma once

#include "core/graph/view_settings.h"
#include "core/operation/replicates.h"

namespace reticle {

/// A plot of an experiment's conditions: plain data, with all that it takes to draw it.
struct Chart {
    struct Point {
        double value = 0;
        /// Where it comes from in the table: a row, and an entry of its images. Neither is saved.
        std::optional<size_t> row, image;
    };

    /// One condition, in one colour.
    struct Group {
        std::string place, colour;
        std::vector<Point> replicates;
        std::vector<Point> objects; ///< Some of them, evenly spread.
        /// Of all objects: the lower whisker, the quartiles and the upper whisker, after Tukey.
        std::array<double, 5> box{};
        Interval span;               ///< What the violin covers: all but half a percent at each end.
        std::vector<double> density; ///< Evenly spaced over the span, and at most 1.
        std::optional<double> p;     ///< Against the control.
    };

    PlotSettings::Kind kind = PlotSettings::Kind::Box;
    std::string across, up; ///< The titles of the axes.
    std::vector<Group> groups;
};

/// If the design has a `within`, its conditions are the colours, and the values of that column lie along x. A condition
/// with no finite value is left out. Throws UsageError.
Chart chartOf(const Table& table, const Design& design, PlotSettings::Kind kind);

} // namespace reticle
