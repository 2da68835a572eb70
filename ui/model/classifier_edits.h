#pragma once

#include "ui/model/document.h"

namespace reticle::ui {

/// The edits that set a classifier up, each a step of the document's history. Each shows the node for its strokes,
/// with the prediction as a layer over them.
class ClassifierEdits {
    Q_DECLARE_TR_FUNCTIONS(reticle::ui::ClassifierEdits)

public:
    explicit ClassifierEdits(Document& document) : document_(document) {}

    void classifyPixels() const;
    /// There must be a table in view.
    void classifyObjects() const;

    /// The node that learns, or nothing.
    const Node* learner() const;
    bool showsDoubt() const { return !doubtNode().empty(); }
    void toggleDoubt() const;
    /// Gives the stored classifier to the learner, and to any other node that learns the same.
    void useModel(const std::string& path) const;

private:
    bool learnsTheSame(const Node& node) const;
    std::string doubtNode() const;
    /// Returns the name of the node that learns.
    std::string addLearner(Graph& graph, const char* filter, const std::string& input, const std::string& image) const;

    Document& document_;
};

} // namespace reticle::ui
