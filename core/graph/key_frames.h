#pragma once

#include "core/graph/graph.h"

namespace reticle {

/// Interpolates a camera's parameters between key frames. Those equal in all key frames follow the node.
///
/// Numbers move smoothly, without overshooting, and between two angles within ±180° the shorter way round. Curves
/// blend. Anything else changes at the key frame.
class KeyFramePath {
public:
    /// `automatic` resolves the values that are Auto.
    KeyFramePath(const Node& camera, const Filter& filter, const std::function<Values(const Values&)>& automatic);

    /// From 0 at the first key frame to 1 at the last.
    Values at(double share) const;
    /// The keys in which the node differs from all of its key frames.
    const std::vector<std::string>& overruled() const { return overruled_; }

private:
    double numberAt(const Parameter& parameter, size_t before, double share) const;

    const Filter& filter_;
    std::vector<Values> keys_;
    std::vector<std::string> overruled_;
};

} // namespace reticle
