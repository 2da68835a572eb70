#include "filters/deconvolve/deconvolve.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/image/alignment.h"
#include "core/image/parts.h"
#include "filters/common/channel_operation.h"
#include "filters/common/input_statistics.h"
#include "filters/common/items_cpu.h"
#include "filters/common/metric.h"
#include "filters/module.h"
#include "filters/separable/separable.h"

namespace reticle {
namespace {

constexpr Index largestPsf = Index(1) << 27;

struct Parameters {
    int iterations;
    std::optional<Length> sigma, sigmaZ;
};

class Deconvolve final : public ChannelOperation {
public:
    Deconvolve(const Parameters& parameters, std::span<const ImageInfo> inputs)
        : ChannelOperation(inputs), iterations_(parameters.iterations) {
        if (inputs.size() > 1) {
            if (parameters.sigma || parameters.sigmaZ)
                throw UsageError(TR(
                    "filters", "It has both a measured PSF and a sigma. Unwire the one, or set the sigmas to auto."));
            adopt(inputs[1]);
            return;
        }
        gaussian_ = {{"sigma", parameters.sigma.value_or(Length{1})},
                     {"sigma_z", parameters.sigmaZ.value_or(Length{0})}};
        const Triple sigmas =
            sigmasOf(std::get<Length>(gaussian_["sigma"]), std::get<Length>(gaussian_["sigma_z"]), input());
        planes_ = Pass::sumInPlanes(gaussianWeights(sigmas[0]), gaussianWeights(sigmas[1]));
        depth_ = Pass::sumAlongZ(gaussianWeights(sigmas[2]));
        inVolume_ = depth_.reach().z > 0;
    }

    ImageInfo output() const override { return withNewValues(input(), SampleType::Float32); }
    Box inputBox(size_t port, const Box& box) const override { return port == 0 ? box : Box{}; }
    Size grain() const override { return {input().size.x, input().size.y, inVolume_ ? input().size.z : 1}; }
    Values automaticValues(Context&, Index, Index) const override { return gaussian_; }
    Tolerance tolerance() const override { return {.relative = 2e-3}; }

    /// Three images; and for a measured PSF two spectra, and as much again for the transform's own use.
    Index scratchBytes(const Box&) const override {
        return 12 * grain().count() + (measured_ ? 24 * Halving(grain(), measured_->size).size().count() : 0);
    }

private:
    Radius reach() const override { return {}; }

    void adopt(const ImageInfo& psf) {
        const Size& size = psf.size;
        if ((psf.colourChannels() > 1 && psf.colourChannels() != input().colourChannels()) || size.t > 1 ||
            (size.z > 1 && input().size.z == 1))
            throw UsageError(TR("filters", "A PSF of %1 does not suit an image of %2. Crop it, or choose its channel."),
                             shapeText(size), shapeText(input().size));
        if (size.x * size.y * size.z > largestPsf)
            throw UsageError(TR("filters", "A PSF can have at most %1 voxels. Crop it."), largestPsf);
        if (const auto axis = differingSpacing(input().calibration, psf.calibration);
            axis && (axis != Axis::Z || size.z > 1))
            throw UsageError(TR("filters", "The image and the PSF have different spacings along %1. Resample the PSF."),
                             std::string(1, letterOf(*axis)));
        measured_ = psf;
        inVolume_ = size.z > 1;
    }

    Psf psfFor(Context& context, Index channel) const {
        const Box box = measured_->box().with(Axis::C, Range::at(measured_->colourChannels() > 1 ? channel : 0));
        const Tile host = context.device().download(context.pull(1, box));
        Psf psf{box.size()};
        double sum = 0;
        forEachRow(box, [&](Index y, Index z, Index c, Index) {
            for (Index x = 0; x < box.x.end; ++x) {
                const double weight = host.at(x, y, z, c);
                sum += psf.weights.emplace_back(std::isfinite(weight) && weight > 0 ? float(weight) : 0);
            }
        });
        if (sum == 0) throw UsageError(TR("filters", "The PSF has no value above 0."));
        for (float& weight : psf.weights) weight = float(weight / sum);
        return psf;
    }

    void computeVolume(Context& context, const View& in, const View& out) const override {
        const double brightest = InputStatistics(context, 0, wholeVolume(out.box), in.type).quantiles({0, 1}).high;
        Psf psf = measured_ ? psfFor(context, out.box.c.begin) : Psf{};
        forEachCell(out.box, grain(), context.progress(), [&](const Box& part) {
            restore(context, in, out.crop(part), psf, float(std::max(1e-6 * brightest, 1e-37)));
        });
    }

    void restore(Context& context, const View& image, const View& estimate, Psf& psf, float floor) const {
        using enum RoundTask::Part;
        const auto allocate = [&] { return context.device().allocate(estimate.box, SampleType::Float32); };
        const Tile ratio = allocate(), correction = allocate(), halfway = inVolume_ && !measured_ ? allocate() : Tile{};
        const auto blur = [&](const View& from, const View& to, bool mirrored) {
            if (halfway.data) context.run(depth_.task(from, halfway));
            if (measured_)
                context.run(PsfBlurTask{from, to, &psf, mirrored});
            else
                context.run(planes_.task(halfway.data ? halfway : from, to));
        };
        context.run(RoundTask{Start, image, estimate, ratio});
        for (int round = 0; round < iterations_; ++round) {
            const auto stage = context.progress().part(round, iterations_);
            blur(estimate, ratio, false);
            context.run(RoundTask{Ratio, image, estimate, ratio, floor});
            blur(ratio, correction, true);
            context.run(RoundTask{Update, image, estimate, correction});
        }
        context.run(RoundTask{Finish, image, estimate, ratio});
    }

    int iterations_;
    bool inVolume_ = false;
    std::optional<ImageInfo> measured_;
    Values gaussian_;
    Pass planes_{}, depth_{};
};

} // namespace

Module deconvolveModule() {
    Parameter sigma = sigmaParameter(1, {0, 5}), sigmaZ = sigmaZParameter();
    sigma.help = TR("filters", "Of a Gaussian PSF, if no measured one is wired: by default 1 pixel.");
    sigma.initial = sigmaZ.initial = Auto{};
    const Filter filter = declare<Deconvolve, Parameters>(
        {.name = "deconvolve",
         .category = Category::Enhance,
         .otherNames = "richardson lucy; deblur",
         .phrase = "Richardson-Lucy deconvolution",
         .keepsScale = true,
         .label = TR("filters", "Deconvolve"),
         .help = TR("filters", "Undoes the microscope's blur by Richardson-Lucy, as float32."),
         .inputs = {{"image", TR("core", "Image")},
                    {.key = "psf", .label = TR("filters", "Measured PSF"), .unplaced = true}},
         .optionalInputs = 1},
        {{&Parameters::iterations,
          {.key = "iterations",
           .label = TR("filters", "Iterations"),
           .help = TR("filters", "More give a sharper picture, and more noise."),
           .kind = Kind::Integer,
           .initial = 10.0,
           .range = {1, 10'000},
           .usual = {1, 50}}},
         {&Parameters::sigma, sigma},
         {&Parameters::sigmaZ, sigmaZ}});
    return {{filter},
            [](Device& device) {
                addItemKernels(device, ItemTasks<RoundTask>{});
                addComposedKernel(device, blurOnCpu);
            },
            [](Device& device) {
                addItemKernels(device, ItemTasks<RoundTask>{});
                device.addKernel<PsfBlurTask>(blurPlainly);
            },
            [](Device& device) { addComposedKernel(device, blurBySpectrum); }};
}

} // namespace reticle
