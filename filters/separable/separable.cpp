#include "filters/separable/separable.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/error.h"
#include "filters/pointwise/pointwise.h"

namespace reticle {
namespace {

class PassOperation final : public ChannelOperation {
public:
    PassOperation(const ImageInfo& input, ImageInfo result, Pass pass)
        : ChannelOperation({&input, 1}), result_(std::move(result)), pass_(std::move(pass)) {}

    ImageInfo output() const override { return result_; }

    Tolerance tolerance() const override {
        if (pass_.fold != Fold::Sum) return {};
        const bool cancels = std::ranges::min(pass_.x) < 0 || std::ranges::min(pass_.y) < 0;
        return isFloat(result_.type) ? Tolerance{.relative = 1e-5, .ofInput = cancels} : Tolerance{.absolute = 1};
    }

private:
    Radius reach() const override { return pass_.reach(); }
    void computeVolume(Context& context, const View& in, const View& out) const override {
        context.run(pass_.task(in, out));
    }

    ImageInfo result_;
    Pass pass_;
};

Expression through(const Pass& pass, const Expression& input, const ImageInfo& result) {
    return expressionOf<PassOperation>({input}, input.image, result, pass);
}

/// The second derivative of a Gaussian, times sigma². Its sum is made 0, or truncation would let the image leak in.
Weights curvatureWeights(double sigma) {
    Weights weights = gaussianWeights(sigma);
    double variance = 0;
    for (size_t i = 0; i < weights.size(); ++i) variance += 2 * double(i * i) * weights[i];
    for (size_t i = 0; i < weights.size(); ++i) weights[i] *= (double(i * i) - variance) / (sigma * sigma);
    return weights;
}

} // namespace

Pass Pass::sumInPlanes(Weights x, Weights y) {
    return {Fold::Sum, false, {{int(y.size()) - 1, int(x.size()) - 1}}, std::move(x), std::move(y)};
}

Pass Pass::sumAlongZ(Weights z) {
    Pass pass = sumInPlanes({1}, std::move(z));
    pass.alongZ = true;
    return pass;
}

Radius Pass::reach() const {
    const Radius radius = RowsTask{.stairs = stairs}.radius();
    return alongZ ? Radius{0, 0, radius.y} : radius;
}

RowsTask Pass::task(const View& in, const View& out) const {
    return {alongZ ? in.withYAndZSwapped() : in,
            alongZ ? out.withYAndZSwapped() : out,
            fold,
            inDouble || !fitsFloat(in.type),
            stairs,
            x,
            y,
            divisor};
}

Weights gaussianWeights(double sigma) {
    Weights weights(std::lround(4 * sigma) + 1, 1);
    double sum = 1;
    for (size_t i = 1; i < weights.size(); ++i) {
        weights[i] = std::exp(-0.5 * double(i * i) / (sigma * sigma));
        sum += 2 * weights[i];
    }
    for (double& weight : weights) weight /= sum;
    return weights;
}

Triple sigmasOf(const Length& sigma, const Length& sigmaZ, const ImageInfo& image) {
    const auto along = [&](const Length& length, Axis axis, const char* key) {
        const double pixels = length.pixels(image.calibration, axis, key);
        if (pixels > largestSigma)
            throw UsageError(TR("filters", "%1 comes to %2 pixels, and the limit is %3."), key, pixels, largestSigma);
        return pixels;
    };
    return {along(sigma, Axis::X, "sigma"), along(sigma, Axis::Y, "sigma"),
            image.size.z > 1 ? along(sigmaZ, Axis::Z, "sigma_z") : 0};
}

Parameter sigmaParameter(double initial, Interval usual) {
    return {.key = "sigma",
            .label = TR("filters", "Sigma"),
            .help = TR("filters", "The Gaussian's standard deviation in x and y."),
            .kind = Kind::Length,
            .initial = Length{initial},
            .range = {0, largestSigma},
            .usual = usual};
}

Parameter sigmaZParameter() {
    return {.key = "sigma_z",
            .label = TR("filters", "Sigma in z"),
            .help = TR("filters", "Its standard deviation across planes. With 0, each plane is filtered by itself."),
            .kind = Kind::Length,
            .initial = Length{0},
            .range = {0, largestSigma},
            .usual = {0, 5},
            .role = Role::ForStacks};
}

SampleType realTypeFor(SampleType type) {
    return fitsFloat(type) ? SampleType::Float32 : SampleType::Float64;
}

Expression convolved(const Expression& input, const std::array<Weights, 3>& weights, SampleType type) {
    const ImageInfo& image = input.image;
    const Expression planes = weights[2] == Weights{1} ? input
                                                       : through(Pass::sumAlongZ(weights[2]), input,
                                                                 withNewValues(image, realTypeFor(image.type)));
    return through(Pass::sumInPlanes(weights[0], weights[1]), planes, withMeans(image, type));
}

Expression blurred(const Expression& input, const Triple& sigmas, SampleType type) {
    return convolved(input, {gaussianWeights(sigmas[0]), gaussianWeights(sigmas[1]), gaussianWeights(sigmas[2])}, type);
}

Expression boxMean(const Expression& input, const Radius& radius, SampleType type) {
    const ImageInfo& image = input.image;
    Pass planes = Pass::sumInPlanes(Weights(radius.x + 1, 1), Weights(radius.y + 1, 1));
    planes.divisor = double(radius.count());
    // Sums of integers must be exact, and their quotients must round as exact ones would.
    planes.inDouble = !isFloat(image.type) && planes.divisor * fullScale(image.type).width() > 0x1p23;
    if (radius.z == 0) return through(planes, input, withMeans(image, type));
    const Expression sums =
        through(Pass::sumAlongZ(Weights(radius.z + 1, 1)), input, withNewValues(image, realTypeFor(image.type)));
    return through(planes, sums, withMeans(image, type));
}

Expression laplacianOfGaussian(const Expression& input, const Triple& sigmas, double factor) {
    if (std::min(sigmas[0], sigmas[1]) < 0.3 || (sigmas[2] > 0 && sigmas[2] < 0.3))
        throw UsageError(TR("filters", "A sigma below 0.3 pixels is too fine to find a curvature with."));
    std::vector<Expression> terms;
    WeightedSum sum;
    for (size_t axis = 0; axis < 3 && sigmas[axis] > 0; ++axis) {
        std::array weights{gaussianWeights(sigmas[0]), gaussianWeights(sigmas[1]), gaussianWeights(sigmas[2])};
        weights[axis] = curvatureWeights(sigmas[axis]);
        terms.push_back(convolved(input, weights, SampleType::Float32));
        sum.weights[axis] = factor;
    }
    return weightedSum(terms, withNewValues(input.image, SampleType::Float32), sum);
}

Expression extreme(const Expression& input, const Footprint& footprint, Fold fold) {
    const Radius& radius = footprint.radius;
    Pass planes{fold, false};
    for (int dy = 0; dy <= radius.y; ++dy) {
        const int narrowing = footprint.halfWidth(dy) - (dy < radius.y ? footprint.halfWidth(dy + 1) : 0);
        if (narrowing > 0 || dy == radius.y) planes.stairs.push_back({dy, narrowing});
    }
    return through(planes, radius.z == 0 ? input : through({fold, true, {{radius.z, 0}}}, input, input.image),
                   input.image);
}

} // namespace reticle
