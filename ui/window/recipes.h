#pragma once

#include "core/graph/graph.h"

namespace reticle::ui {

/// A ready-made graph for a common analysis, to start from.
struct Recipe {
    enum class Kind {
        OnImage,
        OnExperiment, ///< The sample's series become an experiment.
        Stitches,     ///< These two have no graph, and open a dialog.
        MakesFigure,
    };

    const char* name; ///< That of its file in resources/recipes.
    Text title;
    Text advice;        ///< What to look at, and what to adjust.
    std::string sample; ///< It is opened if no image is.
    Kind kind = Kind::OnImage;
};

/// The recipes for one kind of work.
struct Job {
    Text title;
    std::vector<Recipe> recipes;
};

const std::vector<Job>& jobs();

} // namespace reticle::ui
