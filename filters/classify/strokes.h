#pragma once

#include "core/image/classifier.h"
#include "core/image/painting.h"
#include "core/operation/filter.h"

namespace reticle {

/// What a node learns from: the strokes at its second port, a stored classifier, or both.
class Teaching {
public:
    /// Throws UsageError if there is neither, or if the strokes do not lie on the first input.
    explicit Teaching(std::span<const Expression> inputs);

    static Input input();
    static Parameter modelParameter();

    const Classifier* stored() const { return stored_.get(); }
    /// The names and colours of the classes.
    const Legend& legend() const { return legend_; }
    Key key() const { return stored_ ? stored_->key : Key{}; }

    /// Calls `visit` with the painted voxels of one small block of one time point after another, and with their bounds.
    void forEachBlock(Context& context, const std::function<void(const Box&, std::span<const VoxelRun>)>& visit) const;

    /// The stored forest, unless these examples tell it something new. Throws UsageError if there are none at all.
    RandomForest forestWith(const std::vector<Example>& examples, Progress& progress) const;

private:
    LabelMap strokes(Context& context) const;

    std::shared_ptr<const Classifier> stored_;
    Legend legend_;
    Box box_;                             ///< That of the strokes; empty if there are none.
    std::optional<StoredLabels> painted_; ///< The strokes themselves, which saves searching their image.
};

} // namespace reticle
