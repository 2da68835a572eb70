#include "filters/module.h"
#include "filters/pointwise/pointwise.h"
#include "filters/separable/separable.h"

namespace reticle {
namespace {

struct Parameters {
    Length size, sizeZ;
    double factor;

    Triple sigmas(const Expression& input) const { return sigmasOf(size, sizeZ, input.image); }
};

Expression gaussian(const Parameters& parameters, std::span<const Expression> in) {
    return blurred(in[0], parameters.sigmas(in[0]), in[0].image.type);
}

Expression box(const Parameters& parameters, std::span<const Expression> in) {
    return boxMean(in[0], reachInPixels(parameters.size, parameters.sizeZ, in[0].image), in[0].image.type);
}

Expression unsharp(const Parameters& parameters, std::span<const Expression> in) {
    const ImageInfo& image = in[0].image;
    const Expression blur = blurred(in[0], parameters.sigmas(in[0]), realTypeFor(image.type));
    return weightedSum({in[0], blur}, withMeans(image, image.type), {{1 + parameters.factor, -parameters.factor}});
}

Expression differenceOfGaussians(const Parameters& parameters, std::span<const Expression> in) {
    const ImageInfo& image = in[0].image;
    const auto widened = [&](const Length& sigma) { return Length{sigma.value * parameters.factor, sigma.unit}; };
    const Triple wide = sigmasOf(widened(parameters.size), widened(parameters.sizeZ), image);
    const SampleType real = realTypeFor(image.type);
    return weightedSum({blurred(in[0], parameters.sigmas(in[0]), real), blurred(in[0], wide, real)},
                       withNewValues(image, SampleType::Float32), {{1, -1}});
}

Expression laplacian(const Parameters& parameters, std::span<const Expression> in) {
    return laplacianOfGaussian(in[0], parameters.sigmas(in[0]), 1);
}

} // namespace

Module smoothingModule() {
    const Field<Parameters> sigma{&Parameters::size, sigmaParameter(1, {0, 10})},
        sigmaZ{&Parameters::sizeZ, sigmaZParameter()};
    return {
        {compose<Parameters>({.name = "gaussian",
                              .category = Category::Smooth,
                              .otherNames = "smooth; low pass",
                              .keepsScale = true,
                              .label = TR("filters", "Gaussian blur"),
                              .help = TR("filters", "Smooths noise away, and fine detail with it.")},
                             gaussian, {sigma, sigmaZ}),
         compose<Parameters>({.name = "box",
                              .category = Category::Smooth,
                              .otherNames = "mean; uniform; average",
                              .keepsScale = true,
                              .label = TR("filters", "Box blur"),
                              .help = TR("filters", "The mean of each window.")},
                             box,
                             {{&Parameters::size, radiusParameter({0, 15})}, {&Parameters::sizeZ, radiusZParameter()}}),
         compose<Parameters>({.name = "unsharp",
                              .category = Category::Enhance,
                              .otherNames = "sharpen",
                              .keepsScale = true,
                              .label = TR("filters", "Unsharp mask"),
                              .help = TR("filters", "Sharpens: adds what a Gaussian blur would take away.")},
                             unsharp,
                             {sigma,
                              sigmaZ,
                              {&Parameters::factor,
                               {.key = "amount",
                                .label = TR("filters", "Amount"),
                                .help = TR("filters", "How many times the detail is added."),
                                .initial = 1.0,
                                .range = {0, 100},
                                .usual = {0, 5}}}}),
         compose<Parameters>({.name = "dog",
                              .category = Category::Enhance,
                              .label = TR("filters", "Difference of Gaussians"),
                              .help = TR("filters", "Keeps detail of one size: a blur minus a wider one, as float32.")},
                             differenceOfGaussians,
                             {sigma,
                              sigmaZ,
                              {&Parameters::factor,
                               {.key = "ratio",
                                .label = TR("filters", "Ratio"),
                                .help = TR("filters", "How many times wider the second blur is."),
                                .initial = 1.6,
                                .range = {1, 250},
                                .usual = {1, 5}}}}),
         compose<Parameters>(
             {.name = "log",
              .category = Category::Enhance,
              .otherNames = "mexican hat",
              .label = TR("filters", "Laplacian of Gaussian"),
              .help = TR("filters", "The curvature at one scale, as float32. It is negative in bright blobs.")},
             laplacian, {sigma, sigmaZ})},
        [](Device& device) { device.addKernel<RowsTask>(rowsOnCpu); },
        [](Device& device) { device.addKernel<RowsTask>(rowsPlainly); }};
}

} // namespace reticle
