#pragma once

#include "core/operation/expression.h"
#include "filters/common/channel_operation.h"
#include "filters/pointwise/functions.h"

namespace reticle {

struct Module;

/// Runs a function over one channel and time point. `number` stands for the operands that have no input.
template <class Function>
void runPointwise(Context& context, const Function& function, std::span<const View> inputs, const View& output,
                  double number = 0) {
    PointTask<Function> task{function, output};
    std::ranges::copy(inputs, task.inputs);
    std::ranges::fill(task.numbers, number);
    context.run(task);
}

template <class Function>
class Pointwise final : public JointOperation {
public:
    Pointwise(std::span<const ImageInfo> inputs, const ImageInfo& result, const Function& function, double number)
        : JointOperation(inputs, result), function_(function), number_(number) {}

    /// The devices' powers differ in the last bit.
    Tolerance tolerance() const override { return {.relative = isFloat(output().type) ? 2e-7 : 0}; }

private:
    void computeVolume(Context& context, std::span<const View> in, const View& out) const override {
        runPointwise(context, function_, in, out, number_);
    }

    Function function_;
    double number_;
};

/// It keeps the first input's alpha, if the result has any.
template <class Function>
Expression pointwise(const std::vector<Expression>& inputs, const ImageInfo& result, const Function& function,
                     double number = 0) {
    return expressionOf<Pointwise<Function>>(inputs, imagesOf(inputs), result, function, number);
}

/// Of up to three images.
Expression weightedSum(const std::vector<Expression>& inputs, const ImageInfo& result, const WeightedSum& sum);
/// The values converted to another type, rounded and clipped; the input itself, if it has that type.
Expression converted(const Expression& input, SampleType type);

/// `arithmetic`, `invert`, `normalise` and `mask`, and the kernels of every pointwise function.
Module pointwiseModule();
void addPointKernels(Device& device);
void addPlainPointKernels(Device& device);

} // namespace reticle
