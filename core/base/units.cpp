#include "core/base/units.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "core/base/error.h"
#include "core/base/text.h"

namespace reticle {
namespace {

struct Unit {
    std::string_view name, symbol;
    double metres;
    std::vector<std::string_view> otherSpellings;
};

const Unit* findUnit(std::string_view spelling) {
    static const std::vector<Unit> units{
        {"pm", "pm", 1e-12, {"picometer", "picometre"}},
        {"angstrom", "\u00C5", 1e-10, {"\u212B", "\u00E5ngstr\u00F6m"}},
        {"nm", "nm", 1e-9, {"nanometer", "nanometre"}},
        {"um", "\u00B5m", 1e-6, {"\u03BCm", "\xB5m", "micron", "micrometer", "micrometre"}},
        {"mm", "mm", 1e-3, {"millimeter", "millimetre"}},
        {"cm", "cm", 1e-2, {"centimeter", "centimetre"}},
        {"inch", "in", 0.0254, {"inches"}},
        {"m", "m", 1, {"meter", "metre"}},
        {"km", "km", 1e3, {"kilometer", "kilometre"}},
    };
    // Case matters in symbols alone: Mm is not mm.
    const std::string word = spelling.size() > 3 ? lowerCase(spelling) : std::string(spelling);
    const auto spells = [&](std::string_view other) { return word == other || word == std::string(other) + 's'; };
    const auto found = std::ranges::find_if(units, [&](const Unit& unit) {
        return word == unit.name || word == unit.symbol || std::ranges::any_of(unit.otherSpellings, spells);
    });
    return found == units.end() ? nullptr : &*found;
}

} // namespace

std::string canonicalUnit(std::string_view spelling) {
    const Unit* unit = findUnit(spelling);
    return std::string(unit ? unit->name : spelling);
}

std::optional<double> metresPer(std::string_view unit) {
    const Unit* found = findUnit(unit);
    return found ? std::optional(found->metres) : std::nullopt;
}

std::optional<double> secondsPer(std::string_view unit) {
    static const std::map<std::string_view, double> seconds{{"ps", 1e-12},
                                                            {"picosecond", 1e-12},
                                                            {"ns", 1e-9},
                                                            {"nanosecond", 1e-9},
                                                            {"us", 1e-6},
                                                            {"\u00B5s", 1e-6},
                                                            {"\u03BCs", 1e-6},
                                                            {"\xB5s", 1e-6},
                                                            {"usec", 1e-6},
                                                            {"microsecond", 1e-6},
                                                            {"ms", 1e-3},
                                                            {"msec", 1e-3},
                                                            {"millisecond", 1e-3},
                                                            {"s", 1},
                                                            {"sec", 1},
                                                            {"second", 1},
                                                            {"min", 60},
                                                            {"minute", 60},
                                                            {"h", 3600},
                                                            {"hr", 3600},
                                                            {"hour", 3600},
                                                            {"d", 86400},
                                                            {"day", 86400}};
    // Case matters in symbols alone, and only words have a plural.
    std::string word = unit.size() > 2 ? lowerCase(unit) : std::string(unit);
    if (word.size() > 2 && word.ends_with('s') && !seconds.contains(word)) word.pop_back();
    const auto found = seconds.find(word);
    return found == seconds.end() ? std::nullopt : std::optional(found->second);
}

std::string symbolOf(std::string_view unit) {
    const Unit* found = findUnit(unit);
    return std::string(found ? found->symbol : unit);
}

double roundNumberBelow(double most) {
    const double decade = std::pow(10, std::floor(std::log10(most)));
    return decade * (most >= 5 * decade ? 5 : most >= 2 * decade ? 2 : 1);
}

std::int64_t parseBytes(std::string_view text) {
    if (const auto quantity = parseQuantity(text)) {
        const std::string suffix = lowerCase(quantity->unit);
        double bytes = quantity->number;
        for (const std::string prefix : {"", "k", "m", "g", "t"}) {
            if ((suffix == prefix || suffix == prefix + "b" || suffix == prefix + "ib") && bytes >= 1 && bytes < 1e18)
                return std::llround(bytes);
            bytes *= 1024;
        }
    }
    throw UsageError(TR("core", "“%1” is no amount of memory. Write it like 256M or 4G."), text);
}

std::string formatBytes(std::int64_t bytes) {
    auto amount = double(bytes);
    for (const char* unit : {"bytes", "KiB", "MiB", "GiB"}) {
        if (amount < 1024) return fmt::format("{:g} {}", std::ceil(amount * 10) / 10, unit);
        amount /= 1024;
    }
    return fmt::format("{:.4g} TiB", amount);
}

} // namespace reticle
