#pragma once

#include "core/graph/graph.h"

namespace reticle::ui {

/// A ready-made graph for a common analysis, to start from.
struct Recipe {
    const char* name; ///< That of its file in resources/recipes.
    Text title;
    Text advice;               ///< What to look at, and what to adjust.
    std::string sample;        ///< It is opened if no image is.
    bool isExperiment = false; ///< The sample's series become an experiment.
};

const std::vector<Recipe>& recipes();

} // namespace reticle::ui
