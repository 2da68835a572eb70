#include "core/operation/parameter_axis.h"

namespace reticle {

std::optional<Axis> axisOf(const Parameter& parameter, const Values& values) {
    switch (parameter.role) {
    case Role::AlongX: return Axis::X;
    case Role::AlongY: return Axis::Y;
    case Role::AlongZ: return Axis::Z;
    case Role::Channel: return Axis::C;
    case Role::AlongT: return Axis::T;
    case Role::AlongChosenAxis: return allAxes[axisLetters.find(std::get<std::string>(values.at("axis")))];
    default: return std::nullopt;
    }
}

} // namespace reticle
