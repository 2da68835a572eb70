#pragma once

#include "core/edit/label_edit.h"
#include "core/engine/host_reader.h"
#include "core/image/painting.h"
#include "core/image/region.h"

// What the tools need of the engine.
namespace reticle {

/// Whether a node that is painted begins with no labels, and so reads no pixels.
bool startsEmpty(const StepOutput& node);
/// No labels, on the node's grid.
Painting emptyPainting(const ImageInfo& node);
/// All of a node's labels as they are now.
LabelMap frozenLabels(const HostReader& reader, const StepOutput& node);

/// For labels on the node's grid, with the values of one channel of another node. The reader must outlive it.
EditSubject subjectFor(const HostReader& reader, const Catalog& catalog, Plan plan, const std::string& node,
                       const std::string& intensities, Index channel);

/// The outer outline of the pixels of one plane and channel that are joined to a pixel, and whose values lie within a
/// tolerance of its own. It has no points if that pixel is not finite.
Region wandOutline(const HostReader& reader, const StepOutput& image, const Box& pixel, double tolerance);

} // namespace reticle
