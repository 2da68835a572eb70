#pragma once

#include <filesystem>

#include "core/base/progress.h"
#include "core/image/tile.h"

namespace reticle::io {

/// An array whose last axis varies fastest.
struct Tensor {
    /// `axes` has a letter for each of the tensor's: x, y, z, c, or b for a batch of one.
    static Tensor of(const View& host, std::string_view axes);
    /// A host tile of float32 at the origin; an empty one, if the tensor has other axes.
    Tile toTile(std::string_view axes) const;

    std::vector<Index> shape;
    std::vector<float> values;
    bool isDiscrete = false; ///< It had whole numbers.
};

/// A network with one input, loaded by ONNX Runtime, on the CPU. Every failure is an InputError that names the file.
class OnnxSession {
public:
    /// With no `bytes`, it reads the file itself, and the weights that may lie beside it.
    explicit OnnxSession(std::filesystem::path path, std::string_view bytes = {});

    /// An axis that takes several sizes has -1.
    const std::vector<Index>& inputShape() const { return inputShape_; }
    size_t outputCount() const { return outputNames_.size(); }
    Tensor run(Tensor input, size_t output, Progress& progress) const;

private:
    std::filesystem::path path_;
    std::shared_ptr<void> session_;
    std::string inputName_;
    std::vector<std::string> outputNames_;
    std::vector<Index> inputShape_;
};

} // namespace reticle::io
