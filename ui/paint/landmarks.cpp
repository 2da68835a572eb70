#include "ui/paint/landmarks.h"

#include "core/base/units.h"
#include "core/image/geometry.h"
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

QString Anatomy::coordinates(const Calibration& calibration, const Box& voxel) {
    if (!calibration.orientation || !calibration.hasSpacing()) return {};
    const Triple place =
        placeInSpecimen(calibration, {double(voxel.x.begin), double(voxel.y.begin), double(voxel.z.begin)});
    QStringList parts;
    for (size_t axis = 0; axis < 3; ++axis)
        parts << QString("%1 %2").arg(pairs[axis][place[axis] > 0 ? 1 : 0]).arg(shortText(std::abs(place[axis])));
    return parts.join("  ") + ' ' + QString::fromStdString(symbolOf(calibration.unit));
}

QString Anatomy::planeName(const Orientation& orientation) {
    const Triple normal = cross(orientation[0], orientation[1]);
    const auto order = largestFirst(normal);
    if (std::abs(normal[order[1]]) > noticeable) return tr("Oblique");
    return std::array{tr("Sagittal"), tr("Coronal"), tr("Axial")}[order[0]];
}

} // namespace reticle::ui
