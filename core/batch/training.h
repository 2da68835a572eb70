#pragma once

#include "core/batch/batch.h"
#include "core/graph/other_files.h"
#include "core/image/classifier.h"

namespace reticle {

class Engine;

/// The last node that the output depends on which learns from strokes; or else any that does. Empty, if none does.
std::string learningNode(const Graph& graph, const Catalog& catalog);

/// Whether a node's labels are some learner's strokes.
bool holdsStrokes(const Graph& graph, const std::string& node, const Catalog& catalog);

/// A batch of the graph on the images on which labels have been painted.
Batch paintedImages(const Graph& graph);

/// One classifier from the learning node's strokes on all images of a batch, which has not been listed yet.
Classifier train(Batch batch, const Toolkit& toolkit, Engine& engine, Progress& progress, const Warn& warn);

/// Throws OutputError.
void save(const Classifier& classifier, const std::filesystem::path& path, bool overwrite);

} // namespace reticle
