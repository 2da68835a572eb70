#include "io/common/spacing.h"

#include "core/base/units.h"

namespace reticle::io {

void setSpacing(const std::filesystem::path& file, Header& header, size_t axis, double spacing,
                const std::string& unit) {
    Calibration& calibration = header.image.calibration;
    if (!std::isnormal(spacing) || spacing < 0) return;
    if (!calibration.hasSpacing()) calibration.unit = unit;
    const auto from = metresPer(unit), to = metresPer(calibration.unit);
    if (unit == calibration.unit)
        calibration.spacing[axis] = spacing;
    else if (from && to)
        calibration.spacing[axis] = spacing * (*from / *to);
    else
        header.warnings.emplace_back(
            TR("io", "The spacing of %1 along %2 was left out: “%3” does not convert to “%4”."), file,
            axisLetters.substr(axis, 1), unit, calibration.unit);
}

std::optional<Orientation> orientationAlong(std::array<Triple, 3> steps) {
    for (Triple& step : steps) {
        const double length = norm(step);
        for (double& part : step) part /= length;
    }
    return std::abs(dot(cross(steps[0], steps[1]), steps[2])) > 1e-3 ? std::optional(steps) : std::nullopt;
}

void setDirections(Calibration& calibration, const std::array<Triple, 3>& steps, std::optional<Space> patient) {
    if (const auto directions = orientationAlong(steps))
        std::tie(calibration.directions, calibration.patient) = std::pair(*directions, patient);
}

Triple originAlongAxes(const Calibration& calibration) {
    return calibration.patient ? Triple{} : inTermsOf(calibration.directions, calibration.origin) + Triple{};
}

Triple completeSpacing(const WriteRequest& request, const Calibration& calibration, std::vector<Message>& warnings) {
    Triple spacing = calibration.proportions();
    for (size_t axis = 0; axis < 3; ++axis) {
        if (calibration.spacing[axis]) continue;
        spacing[axis] *= calibration.pitch[axis];
        if (calibration.hasSpacing() && request.image.size[Axis(axis)] > 1)
            warnings.emplace_back(TR("io", "The image has no spacing along %1, so %2 states %3 there."),
                                  axisLetters.substr(axis, 1), request.path, spacing[axis]);
    }
    return spacing;
}

std::optional<double> evenStepOf(std::span<const double> times) {
    if (times.size() < 2) return std::nullopt;
    const double step = (times.back() - times.front()) / double(times.size() - 1);
    for (size_t i = 0; i < times.size(); ++i)
        if (!(std::abs(times[i] - times.front() - double(i) * step) < step / 2)) return std::nullopt;
    return step;
}

void setInterval(const std::filesystem::path& file, std::span<const double> seconds, Header& header) {
    if (seconds.size() < 2 || seconds.front() == seconds.back()) return;
    header.image.calibration.frameSeconds = evenStepOf(seconds);
    if (!header.image.calibration.frameSeconds)
        header.warnings.emplace_back(
            TR("io", "The frames of %1 come at uneven times, so they are counted and not timed."), file);
}

} // namespace reticle::io
