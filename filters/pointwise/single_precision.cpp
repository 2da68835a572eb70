#include "filters/pointwise/single_precision.h"

namespace reticle {
namespace {

bool isFloat32(double number) {
    return float(number) == number || std::isnan(number);
}

bool isSmallInteger(double number) {
    return std::abs(number) <= 0x1p16 && number == std::floor(number);
}

template <class Function>
bool holdsFloats(const PointTask<Function>& task) {
    return fitsFloat(task.output.type) &&
           std::ranges::all_of(task.inputs, [](const View& input) { return !input.data || fitsFloat(input.type); });
}

/// Whether one sum, product or quotient rounds as it would by way of float64. For float32 that always holds (Figueroa
/// 1995). A result of small integers is never so near to a tie that float32 would mistake it.
template <class Function>
bool roundsAlike(const PointTask<Function>& task, double constant = 0) {
    const bool toFloat = task.output.type == SampleType::Float32;
    const auto suits = toFloat ? isFloat32 : isSmallInteger;
    for (int i = 0; i < Function::operands; ++i)
        if (task.inputs[i].data ? !toFloat && isFloat(task.inputs[i].type) : !suits(task.numbers[i])) return false;
    return holdsFloats(task) && suits(constant);
}

template <class Narrow, class Function>
PointTask<Narrow, float> withFunction(const PointTask<Function>& task, const Narrow& function) {
    PointTask<Narrow, float> narrow{function, task.output};
    for (int i = 0; i < Narrow::operands; ++i) {
        narrow.inputs[i] = task.inputs[i];
        narrow.numbers[i] = float(task.numbers[i]);
    }
    return narrow;
}

} // namespace

std::optional<PointTask<BasicWeightedSum<float>, float>> inFloat(const PointTask<WeightedSum>& task) {
    const auto& [weights, offset] = task.function;
    const auto unused = std::ranges::count(weights, 0.0);
    const bool areSigns = unused + std::ranges::count(weights, 1.0) + std::ranges::count(weights, -1.0) == 3;
    if (!areSigns || unused < (offset == 0 ? 1 : 2) || !roundsAlike(task, offset)) return std::nullopt;
    return withFunction(
        task, BasicWeightedSum<float>{{float(weights[0]), float(weights[1]), float(weights[2])}, float(offset)});
}

std::optional<PointTask<Arithmetic, float>> inFloat(const PointTask<Arithmetic>& task) {
    if (task.function.what == Arithmetic::Operator::Power || !roundsAlike(task)) return std::nullopt;
    return withFunction(task, task.function);
}

std::optional<PointTask<BeyondLevel, float>> inFloat(const PointTask<Beyond>& task) {
    if (!task.inputs[0].data || task.inputs[1].data || !holdsFloats(task)) return std::nullopt;
    const auto [sign, offset, doubt] = task.function;
    const double level = sign * task.numbers[1] + offset + doubt * std::fabs(task.numbers[1]);
    // No float32 lies between the level and the next one below it.
    const float below = float(level) > level ? std::nextafter(float(level), -INFINITY) : float(level);
    return withFunction(task, BeyondLevel{float(sign), below});
}

std::optional<PointTask<BasicMasked<float>, float>> inFloat(const PointTask<Masked>& task) {
    if (!task.inputs[0].data || !task.inputs[1].data || !holdsFloats(task)) return std::nullopt;
    const float otherwise =
        visitType(task.output.type, [&]<class T>(T) { return float(roundTo<T>(task.function.otherwise)); });
    return withFunction(task, BasicMasked<float>{task.function.keepsSet, otherwise});
}

} // namespace reticle
