#pragma once

#include "ui/model/render_scheduler.h"

namespace reticle::ui {

/// The context that a parameter's editor shows: the resolved value, the slider range and the histogram.
struct Hints {
    Hints(const Document& document, const Details& details, const Node& node, const Parameter& parameter);

    /// An Auto value comes resolved, or as Auto if that is not known yet.
    Value value;
    std::optional<Value> automatic; ///< The value that Auto resolves to, once known.
    Interval slider;                ///< What a slider covers.
    bool whole = false;             ///< It moves in steps of 1.
    /// Whether the parameter makes a difference, with this input and the other values.
    bool matters = true;

    std::shared_ptr<const Table> columns; ///< Those of the first input's table.

    const ImageInfo* image = nullptr; ///< The first input's, if that is known.
    /// For a curve: the values that it spans, their histogram and their colours. A level has the histogram too.
    Interval span;
    const Histogram* histogram = nullptr;
    Curve colours;
};

} // namespace reticle::ui
