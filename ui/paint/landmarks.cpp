#include "ui/paint/landmarks.h"

#include "core/base/units.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

/// They are the same in every language.
constexpr std::array<std::string_view, 3> pairs{"RL", "AP", "IS"};

/// A part of a direction counts from about 15°.
constexpr double noticeable = 0.26;

std::array<size_t, 3> largestFirst(const Triple& direction) {
    std::array<size_t, 3> order{0, 1, 2};
    std::ranges::stable_sort(order, std::greater(), [&](size_t axis) { return std::abs(direction[axis]); });
    return order;
}

} // namespace

ScaleBar ScaleBar::fitting(const ImageInfo& image, const PlaneTransform& mapping, double longest) {
    const Calibration& calibration = image.calibration;
    const std::optional<double> spacing = calibration.spacing[mapping.transposed ? 1 : 0];
    const bool calibrated = spacing && !calibration.unit.empty();
    const double perPixel =
        std::abs(mapping.transposed ? mapping.step.y : mapping.step.x) * (calibrated ? *spacing : 1);
    const double length = roundNumberBelow(longest * perPixel);
    return {length / perPixel, labelOf({length, calibrated ? calibration.unit : ""})};
}

QString ScaleBar::labelOf(const Length& length) {
    return QString::number(length.value, 'g', 10) + ' ' + unitText(symbolOf(length.unit));
}

ScaleBar ScaleBar::ofLength(const ImageInfo& image, const PlaneTransform& mapping, const Length& length) {
    const QString label = labelOf(length);
    const double pixels = length.pixels(image.calibration, mapping.transposed ? Axis::Y : Axis::X, label.toStdString());
    return {pixels / std::abs(mapping.transposed ? mapping.step.y : mapping.step.x), label};
}

QString Anatomy::letters(const Orientation& orientation, const PlaneTransform& mapping, Point direction) {
    const Point inImage = PlaneTransform{mapping.transposed, {}, mapping.step}.toImage(direction);
    const Triple way = (inImage.x * orientation[0] + inImage.y * orientation[1]);
    QString text;
    for (const size_t axis : largestFirst(way))
        if (std::abs(way[axis]) > noticeable * norm(way)) text += pairs[axis][way[axis] > 0 ? 1 : 0];
    return text;
}

QString Anatomy::coordinates(const ImageInfo& image, const Box& voxel) {
    const Calibration& calibration = image.calibration;
    if (!calibration.hasSpacing() && !calibration.isPlaced()) return {};
    const Affine toWorld = calibration.toWorld();
    const Triple place = toWorld({double(voxel.x.begin), double(voxel.y.begin), double(voxel.z.begin)});
    const bool isFlat = image.size.z == 1 && !calibration.patient && toWorld.first[2] == 0 &&
                        toWorld.steps[0][2] == 0 && toWorld.steps[1][2] == 0;
    const double finest = std::ranges::min(calibration.proportions());
    QStringList numbers, letters;
    for (size_t axis = 0; axis < (isFlat ? 2 : 3); ++axis) {
        // What is left of rounding the directions would read as 1e-15.
        const double at = std::abs(place[axis]) < 1e-3 * finest ? 0 : place[axis];
        numbers << shortText(at, 10 * finest);
        letters << QString(pairs[axis][at > 0 ? 1 : 0]);
    }
    const QString text = numbers.join(", ") + ' ' +
                         (calibration.hasSpacing() ? QString::fromStdString(symbolOf(calibration.unit)) : unitText({}));
    return calibration.patient ? QString("%1 (%2)").arg(text, letters.join(' ')) : text.trimmed();
}

QString Anatomy::planeName(const Orientation& orientation) {
    const Triple normal = cross(orientation[0], orientation[1]);
    const auto order = largestFirst(normal);
    const QString nearest = std::array{tr("Sagittal"), tr("Coronal"), tr("Axial")}[order[0]];
    return std::abs(normal[order[1]]) > noticeable ? tr("%1, oblique").arg(nearest) : nearest;
}

} // namespace reticle::ui
