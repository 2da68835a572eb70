#include "core/operation/parameter.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/units.h"

namespace reticle {
namespace {

bool within(double value, const Interval& range) {
    return range.low <= value && value <= range.high;
}

size_t valuesPerPoint(Kind kind) {
    return kind == Kind::ColourCurve ? 3 : 1;
}

std::optional<Value> parseLength(std::string_view text, const Interval& pixelRange) {
    const auto quantity = parseQuantity(text);
    if (!quantity) return std::nullopt;
    if (quantity->unit.empty() || quantity->unit == "px")
        return within(quantity->number, pixelRange) ? std::optional<Value>(Length{quantity->number}) : std::nullopt;
    if (!metresPer(quantity->unit) || (quantity->number < 0 && pixelRange.low >= 0)) return std::nullopt;
    return Length{quantity->number, canonicalUnit(quantity->unit)};
}

std::optional<Value> parseCurve(std::string_view text, size_t values) {
    Curve curve;
    for (std::string_view point : split(text, ';')) {
        std::vector<double> numbers;
        for (std::string_view word : split(point, ' ')) numbers.push_back(parseNumber(word).value_or(-1));
        if (numbers.size() != values + 1 || !std::ranges::all_of(numbers, [](double n) { return within(n, {0, 1}); }))
            return std::nullopt;
        numbers.resize(4);
        curve.points.push_back({numbers[0], {numbers[1], numbers[2], numbers[3]}});
    }
    if (curve.points.empty() || curve.points.size() > limits::curvePoints ||
        !std::ranges::is_sorted(curve.points, {}, &Curve::Point::position))
        return std::nullopt;
    return curve;
}

std::optional<Value> tryParse(const Parameter& parameter, std::string_view text) {
    std::string word = lowerCase(trimmed(text));
    if (word == "auto" && parameter.allowsAuto()) return Auto{};
    switch (parameter.kind) {
    case Kind::Switch:
        if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
        if (word == "false" || word == "no" || word == "off" || word == "0") return false;
        return std::nullopt;
    case Kind::Integer:
    case Kind::Number: {
        const auto number = parseNumber(word);
        if (!number || !within(*number, parameter.range)) return std::nullopt;
        if (parameter.kind == Kind::Integer && *number != std::floor(*number)) return std::nullopt;
        return *number;
    }
    case Kind::Radius:
    case Kind::Length: return parseLength(text, parameter.range);
    case Kind::Text:
    case Kind::Code:
        if (text.size() > limits::textBytes || text.find('\0') != std::string_view::npos) return std::nullopt;
        return std::string(parameter.kind == Kind::Text ? trimmed(text) : text);
    case Kind::Choice:
        if (std::ranges::count(parameter.choices, word, &Choice::key) == 0) return std::nullopt;
        return word;
    default: return parseCurve(text, valuesPerPoint(parameter.kind));
    }
}

} // namespace

double Length::pixels(const Calibration& calibration, Axis axis, std::string_view key) const {
    if (unit.empty() || value == 0) return value;
    const auto spacing = calibration.spacing[size_t(axis)];
    const auto metres = metresPer(calibration.unit);
    if (!spacing || !metres)
        throw UsageError(
            TR("core", "%1 is in %2, but the image has no calibrated spacing along %3. Give it in pixels."), key,
            symbolOf(unit), std::array{"x", "y", "z"}[size_t(axis)]);
    return value * (*metresPer(unit) / *metres) / *spacing;
}

Triple Curve::at(double position) const {
    const auto after = std::ranges::upper_bound(points, position, {}, &Point::position);
    if (after == points.begin()) return points.front().value;
    if (after == points.end()) return points.back().value;
    const Point& before = *std::prev(after);
    const double share = (position - before.position) / (after->position - before.position);
    Triple result{};
    for (size_t i = 0; i < result.size(); ++i) result[i] = std::lerp(before.value[i], after->value[i], share);
    return result;
}

Value Parameter::parse(std::string_view text) const {
    if (auto value = tryParse(*this, text)) return *value;
    throw UsageError(TR("core", "%1 cannot be “%2”. It takes %3."), key, text.substr(0, 200), allowed());
}

std::string Parameter::format(const Value& value) const {
    if (const auto* on = std::get_if<bool>(&value)) return *on ? "true" : "false";
    if (const auto* number = std::get_if<double>(&value)) return fmt::format("{}", *number);
    if (const auto* length = std::get_if<Length>(&value)) return fmt::format("{}{}", length->value, length->unit);
    if (const auto* word = std::get_if<std::string>(&value)) return *word;
    const auto* curve = std::get_if<Curve>(&value);
    if (!curve) return "auto";
    std::string text;
    for (const Curve::Point& point : curve->points) {
        text += fmt::format("{}{}", text.empty() ? "" : "; ", point.position);
        for (size_t i = 0; i < valuesPerPoint(kind); ++i) text += fmt::format(" {}", point.value[i]);
    }
    return text;
}

Message Parameter::allowed() const {
    const Message explicitly = [&]() -> Message {
        switch (kind) {
        case Kind::Switch: return TR("core", "true or false");
        case Kind::Integer: return {TR("core", "a whole number from %1 to %2"), range.low, range.high};
        case Kind::Number: return {TR("core", "a number from %1 to %2, with a decimal point"), range.low, range.high};
        case Kind::Radius:
        case Kind::Length: return {TR("core", "%1 to %2 pixels, or a length such as 0.5um"), range.low, range.high};
        case Kind::Text:
        case Kind::Code: return {TR("core", "UTF-8 text of up to %1"), formatBytes(limits::textBytes)};
        case Kind::OpacityCurve:
            return TR("core", "points “position opacity; …”, each from 0 to 1, positions ascending");
        case Kind::ColourCurve:
            return TR("core", "points “position red green blue; …”, each from 0 to 1, positions ascending");
        default: {
            std::vector<std::string> keys(choices.size());
            std::ranges::transform(choices, keys.begin(), &Choice::key);
            return {TR("core", "one of %1"), joined(keys)};
        }
        }
    }();
    return allowsAuto() ? Message(TR("core", "%1, or auto"), explicitly) : explicitly;
}

} // namespace reticle
