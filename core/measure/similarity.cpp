#include "core/measure/similarity.h"

#include <numeric>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/image/alignment.h"
#include "core/measure/region_measures.h"
#include "core/operation/regrid.h"

namespace reticle {
namespace {

constexpr int reach = 5, window = 2 * reach + 1;
using Row = std::vector<double>;

std::array<double, window> gaussianWeights() {
    constexpr double sigma = 1.5;
    std::array<double, window> weights{};
    for (int tap = 0; tap < window; ++tap) weights[tap] = std::exp(-std::pow((tap - reach) / sigma, 2) / 2);
    const double total = std::reduce(weights.begin(), weights.end());
    for (double& weight : weights) weight /= total;
    return weights;
}

std::span<const double> rowOf(const View& plane, Index y) {
    const Box& box = plane.box;
    return {plane.row<const double>(y, box.z.begin, box.c.begin, box.t.begin), size_t(box.x.size())};
}

/// Adds the SSIM of each window that lies in the two views, of one plane each.
void addWindows(const View& a, const View& b, double range, double offset, Summary& windows) {
    static const std::array weights = gaussianWeights();
    const Index width = a.box.x.size(), inner = width - window + 1;
    if (inner < 1) return;
    const double c1 = std::pow(0.01 * range, 2), c2 = std::pow(0.03 * range, 2);
    // The means of a, b, a² + b² and ab. Without the offset, a variance would lose its digits to a large mean.
    std::array<Row, 4> columns, means;
    Row ssim(inner);
    for (Index top = a.box.y.begin; top + window <= a.box.y.end; ++top) {
        for (Row& row : columns) row.assign(width, 0);
        for (int tap = 0; tap < window; ++tap) {
            const auto first = rowOf(a, top + tap), second = rowOf(b, top + tap);
            for (Index x = 0; x < width; ++x) {
                const double u = first[x] - offset, v = second[x] - offset;
                columns[0][x] += weights[tap] * u;
                columns[1][x] += weights[tap] * v;
                columns[2][x] += weights[tap] * (u * u + v * v);
                columns[3][x] += weights[tap] * u * v;
            }
        }
        for (size_t moment = 0; moment < means.size(); ++moment) {
            means[moment].assign(inner, 0);
            for (int tap = 0; tap < window; ++tap)
                for (Index x = 0; x < inner; ++x) means[moment][x] += weights[tap] * columns[moment][x + tap];
        }
        for (Index x = 0; x < inner; ++x) {
            const double u = means[0][x], v = means[1][x], meanA = u + offset, meanB = v + offset;
            ssim[x] = (2 * meanA * meanB + c1) * (2 * (means[3][x] - u * v) + c2) /
                      ((meanA * meanA + meanB * meanB + c1) * (means[2][x] - u * u - v * v + c2));
        }
        windows.add(ssim);
    }
}

/// A reference on the grid of the planes that it is compared with.
class AlignedReference {
public:
    AlignedReference(const Reference& reference, const Planes& image)
        : plan_(reference.stepOutput.plan),
          name_(reference.stepOutput.step().name),
          field_{reference.transform, reference.stepOutput.image().size.spatial()},
          z_(image.z),
          t_(reference.t) {
        const ImageInfo& own = reference.stepOutput.image();
        const Triple size = image.stepOutput.image().size.spatial();
        const Sampling sampling{
            .grid = reference.transform,
            .interpolation = Alignment{reference.transform}.isExact() ? Interpolation::Nearest : Interpolation::Linear};
        isSame_ = reference.transform == Affine{} && size == field_.size;
        plan_.add(name_, name_, isSame_ ? Expression{own} : regridded({own}, sampling, size));
    }

    Planes planes() const { return {{plan_, name_}, z_, t_}; }

    /// With NaN beyond the reference.
    Tile fetch(const HostReader& hostReader, const Box& piece) const {
        Tile values = hostReader.fetch({plan_, name_}, piece);
        if (isSame_) return values;
        forEachRow(piece, [&](Index y, Index z, Index c, Index t) {
            for (Index x = piece.x.begin; x < piece.x.end; ++x)
                if (!field_.holds({double(x), double(y), double(z)}))
                    values.row<double>(y, z, c, t)[x - piece.x.begin] = NAN;
        });
        return values;
    }

private:
    Plan plan_;
    std::string name_;
    FieldOfView field_;
    Range z_, t_;
    bool isSame_;
};

Interval spanOf(const HostReader& hostReader, const AlignedReference& reference) {
    const Planes planes = reference.planes();
    const ImageInfo& image = planes.stepOutput.image();
    if (image.content == Content::Mask) return {0, 1};
    if (image.type == SampleType::UInt8 || image.content == Content::Picture) return fullScale(image.type);
    Summary all;
    hostReader.forEachPiece(planes.box(), [&](const Box& piece) {
        const Tile values = reference.fetch(hostReader, piece);
        for (Index y = piece.y.begin; y < piece.y.end; ++y) all.add(rowOf(values, y));
    });
    return all.count > 0 ? Interval{all.least, all.greatest} : Interval{};
}

} // namespace

SimilarityMetrics similarityOf(const HostReader& hostReader, const Planes& image, const Reference& reference,
                               std::optional<double> range) {
    const AlignedReference aligned(reference, image);
    const Box box = image.box();
    if (box.size() != aligned.planes().box().size())
        throw UsageError(TR("core", "The sizes differ: %1 and %2."), shapeText(image.stepOutput.image().size),
                         shapeText(reference.stepOutput.image().size));
    const Interval span = spanOf(hostReader, aligned);
    SimilarityMetrics similarity{.range = range.value_or(span.width())};
    Summary errors, windows;
    hostReader.forEachPiece(box, [&](const Box& piece) {
        // Each window belongs to the piece that holds its centre.
        const Box wider = intersection(piece.grown({reach, reach}), box);
        const Tile a = hostReader.fetch(image.stepOutput, wider),
                   b = aligned.fetch(hostReader,
                                     wider.with(Axis::T, Range::at(piece.t.begin - box.t.begin + reference.t.begin)));
        Row squares(piece.x.size());
        for (Index y = piece.y.begin; y < piece.y.end; ++y) {
            std::ranges::transform(rowOf(a.crop(Axis::X, piece.x), y), rowOf(b.crop(Axis::X, piece.x), y),
                                   squares.begin(), [](double u, double v) { return (u - v) * (u - v); });
            errors.add(squares);
        }
        if (similarity.range > 0) addWindows(a, b, similarity.range, span.low, windows);
    });
    similarity.meanSquaredError = errors.mean();
    similarity.largestDifference = std::sqrt(errors.greatest);
    similarity.ssim = windows.mean();
    similarity.leftOut = errors.notFinite;
    return similarity;
}

} // namespace reticle
