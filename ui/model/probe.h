#pragma once

#include "ui/model/document.h"

namespace reticle::ui {

/// A voxel of one node whose values are to be read.
struct Probe {
    Scene scene;
    std::string node;
    ImageInfo image;
    Box voxel; ///< It may lie outside.
    QString name;
};

/// For a voxel of the volume in view: `toNode` leads from those to the node's.
Probe probeOf(const Scene& scene, const Plan& plan, const std::string& node, const Affine& toNode, const Box& voxel);

/// What lies at a voxel of the volume in view: in that itself, on the other side of a comparison, and in the layers.
std::vector<Probe> probesAt(const Document& document, const Box& voxel);

} // namespace reticle::ui
