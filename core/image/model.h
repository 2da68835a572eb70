#pragma once

#include <atomic>

#include "core/base/hash.h"

namespace reticle {

/// Something learnt, which a node reads from a file: a Classifier or a NeuralNetwork.
struct Model {
    virtual ~Model() = default;

    /// It differs for each that is read, since a file may have changed meanwhile.
    Key key = newKey();

private:
    static Key newKey() {
        static std::atomic<std::uint64_t> made = 0;
        return keyOf("model", ++made);
    }
};

} // namespace reticle
