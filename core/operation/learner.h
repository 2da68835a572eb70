#pragma once

#include "core/image/classifier.h"
#include "core/operation/operation.h"

namespace reticle {

/// An operation that learns from strokes.
class Learner {
public:
    virtual ~Learner() = default;
    /// The examples that this image's strokes give, sorted, and no forest.
    virtual Classifier lesson(Context& context) const = 0;
};

} // namespace reticle
