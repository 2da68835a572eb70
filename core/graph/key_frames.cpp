#include "core/graph/key_frames.h"

#include <set>

namespace reticle {
namespace {

Curve blended(const Curve& from, const Curve& to, double share) {
    std::set<double> positions;
    for (const Curve* curve : {&from, &to})
        for (const Curve::Point& point : curve->points) {
            // Just before a point too, where a curve may have a step.
            positions.insert(std::max(point.position - 1e-9, 0.0));
            positions.insert(point.position);
        }
    Curve result;
    for (const double position : positions)
        result.points.push_back({position, (1 - share) * from.at(position) + share * to.at(position)});
    return result;
}

/// The slope between two changes that keeps a cubic from overshooting (Fritsch and Butland 1984).
double gentleSlope(double before, double after) {
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

} // namespace

KeyFramePath::KeyFramePath(const Node& camera, const Filter& filter,
                           const std::function<Values(const Values&)>& automatic)
    : filter_(filter), keys_(camera.keyFrames) {
    for (const Parameter& parameter : filter.parameters) {
        const std::string& key = parameter.key;
        const Value common = keys_.front().at(key), &own = camera.values.at(key);
        if (common == own || std::ranges::any_of(keys_, [&](const Values& values) { return values.at(key) != common; }))
            continue;
        for (Values& values : keys_) values[key] = own;
        overruled_.push_back(key);
    }
    for (Values& values : keys_)
        for (const auto& [key, value] : automatic(values))
            if (std::holds_alternative<Auto>(values.at(key))) values[key] = value;
}

Values KeyFramePath::at(double share) const {
    const double place = share * double(keys_.size() - 1);
    const auto before = size_t(place);
    Values values = keys_[before];
    if (before + 1 == keys_.size()) return values;
    for (const Parameter& parameter : filter_.parameters) {
        Value& value = values[parameter.key];
        const Value& next = keys_[before + 1].at(parameter.key);
        if (value == next || value.index() != next.index()) continue;
        if (const auto* curve = std::get_if<Curve>(&value))
            value = blended(*curve, std::get<Curve>(next), place - double(before));
        else if (parameter.kind == Kind::Number && (parameter.role == Role::Level || parameter.range == Interval{0, 1}))
            // Levels and shares move evenly, as the curves do, which keeps each lower end below its upper one.
            value = std::lerp(std::get<double>(value), std::get<double>(next), place - double(before));
        else if (parameter.kind == Kind::Number)
            value = numberAt(parameter, before, place - double(before));
    }
    return values;
}

double KeyFramePath::numberAt(const Parameter& parameter, size_t before, double share) const {
    const bool angle = parameter.isAngle(), ratio = parameter.role == Role::Zoom;
    // From a key frame to the next; 0 beyond the ends, so that the movie starts and stops gently.
    const auto change = [&](size_t from) {
        if (from >= keys_.size() - 1) return 0.0;
        const auto *a = std::get_if<double>(&keys_[from].at(parameter.key)),
                   *b = std::get_if<double>(&keys_[from + 1].at(parameter.key));
        if (!a || !b) return 0.0;
        const bool wraps = angle && std::abs(*a) <= 180 && std::abs(*b) <= 180;
        return wraps ? std::remainder(*b - *a, 360) : ratio ? std::log(*b / *a) : *b - *a;
    };
    const double whole = change(before), leaving = gentleSlope(before > 0 ? change(before - 1) : 0, whole),
                 arriving = gentleSlope(whole, change(before + 1)), rest = 1 - share;
    const double moved = share * share * (3 - 2 * share) * whole + share * rest * (rest * leaving - share * arriving);
    const double start = std::get<double>(keys_[before].at(parameter.key));
    return ratio ? start * std::exp(moved) : start + moved;
}

} // namespace reticle
