#include <map>
#include <set>

#include "core/text.h"
#include "io/folders/numbered.h"

namespace reticle::io {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view digits = "0123456789";

/// A name, cut at its numbers: there is one more text than there are numbers.
struct Name {
    explicit Name(fs::path file) : path(std::move(file)) {
        const std::string whole = path.filename().string(), ending = path.extension().string();
        // The 5 of .h5 is no number, but image.001 has one.
        const bool numberedEnding = ending.find_first_not_of(digits, 1) == std::string::npos;
        std::string_view rest = std::string_view(whole).substr(0, whole.size() - (numberedEnding ? 0 : ending.size()));
        for (size_t at = rest.find_first_of(digits); at != std::string::npos; at = rest.find_first_of(digits)) {
            texts.emplace_back(rest.substr(0, at));
            spelt.emplace_back(rest.substr(at, rest.find_first_not_of(digits, at) - at));
            rest.remove_prefix(at + spelt.back().size());
        }
        texts.push_back(std::string(rest) + (numberedEnding ? "" : lowerCase(ending)));
    }

    Index number(size_t field) const {
        return *parseInteger(spelt[field].substr(spelt[field].size() - std::min<size_t>(spelt[field].size(), 15)));
    }

    fs::path path;
    std::vector<std::string> texts, spelt;
};

using Names = std::vector<Name>;
/// The axis that each of some fields counts along.
using Counters = std::map<Axis, size_t>;

std::set<Index> valuesOf(const Names& names, size_t field) {
    std::set<Index> values;
    for (const Name& name : names) values.insert(name.number(field));
    return values;
}

std::vector<size_t> varyingFields(const Names& names) {
    std::vector<size_t> fields;
    for (size_t field = 0; field < names.front().spelt.size(); ++field)
        if (valuesOf(names, field).size() > 1) fields.push_back(field);
    return fields;
}

std::optional<Axis> axisBefore(const Name& name, size_t field) {
    using enum Axis;
    static const std::map<std::string, Axis> labels{{"z", Z}, {"c", C}, {"ch", C},  {"channel", C},
                                                    {"w", C}, {"t", T}, {"time", T}};
    std::string text = lowerCase(name.texts[field]);
    if (text.ends_with('_') || text.ends_with('=')) text.pop_back();
    const auto found = labels.find(text.substr(text.find_last_not_of("abcdefghijklmnopqrstuvwxyz") + 1));
    return found == labels.end() ? std::nullopt : std::optional(found->second);
}

std::string patternOf(const Names& names) {
    const std::vector<size_t> varying = varyingFields(names);
    const Name& name = names.front();
    std::string pattern = name.texts.front();
    for (size_t field = 0; field < name.spelt.size(); ++field)
        pattern += (std::ranges::count(varying, field) > 0 ? "#" : name.spelt[field]) + name.texts[field + 1];
    return pattern;
}

NumberedFiles inOrderGiven(const Names& names) {
    NumberedFiles set{patternOf(names)};
    for (const Name& name : names) set.files.push_back(name.path);
    set.size.z = std::ssize(names);
    return set;
}

void warnOfGaps(const std::set<Index>& values, NumberedFiles& set) {
    Index step = std::numeric_limits<Index>::max();
    for (auto value = values.begin(); std::next(value) != values.end(); ++value)
        step = std::min(step, *std::next(value) - *value);
    const auto gap = std::ranges::adjacent_find(values, [step](Index a, Index b) { return b - a != step; });
    if (gap == values.end()) return;
    set.regular = false;
    set.warnings.emplace_back(TR("io", "The numbers of %1 jump from %2 to %3, so files may be missing."),
                              set.files.front().parent_path() / set.name, *gap, *std::next(gap));
}

/// Nothing, unless there is one file for each place. A last time point that is not whole is left out.
std::optional<NumberedFiles> asGrid(Names names, const Counters& counters) {
    const auto place = [&](const Name& name) {
        const auto along = [&](Axis axis) { return counters.contains(axis) ? name.number(counters.at(axis)) : 0; };
        return std::array{along(Axis::T), along(Axis::Z), along(Axis::C)};
    };
    std::ranges::sort(names, {}, place);
    if (std::ranges::adjacent_find(names, {}, place) != names.end()) return std::nullopt;
    Size size;
    for (const auto& [axis, field] : counters) size[axis] = std::ssize(valuesOf(names, field));
    const Index each = size.z * size.c, last = place(names.back())[0];
    const Index inLast = std::ranges::count(names, last, [&](const Name& name) { return place(name)[0]; });
    const bool unfinished = size.t > 1 && inLast < each;
    if (unfinished) {
        names.erase(names.end() - inLast, names.end());
        --size.t;
    }
    if (std::ssize(names) != each * size.t) return std::nullopt;

    NumberedFiles set = inOrderGiven(names);
    set.size = size;
    for (const auto& [axis, field] : counters) warnOfGaps(valuesOf(names, field), set);
    if (unfinished)
        set.warnings.emplace_back(TR("io", "The last time point of %1 lacks files, and was left out."),
                                  set.files.front().parent_path() / set.name);
    return set;
}

Counters countersOf(const Names& names, const std::vector<size_t>& varying) {
    Counters counters;
    if (varying.size() > 1)
        for (const size_t field : varying)
            if (const auto axis = axisBefore(names.front(), field)) counters[*axis] = field;
    if (std::ranges::count(counters, varying.back(), &Counters::value_type::second) == 0)
        counters.try_emplace(Axis::Z, varying.back());
    return counters;
}

/// Nothing, unless every file finds its place.
std::vector<NumberedFiles> gridsOf(const Names& names) {
    const std::vector<size_t> varying = varyingFields(names);
    if (varying.empty()) return {};
    const Counters counters = countersOf(names, varying);
    std::map<std::vector<Index>, Names> parts;
    for (const Name& name : names) {
        std::vector<Index> others;
        for (const size_t field : varying)
            if (std::ranges::count(counters, field, &Counters::value_type::second) == 0)
                others.push_back(name.number(field));
        parts[others].push_back(name);
    }
    std::vector<NumberedFiles> sets;
    for (const auto& [others, part] : parts) {
        const auto set = part.size() > 1 ? asGrid(part, counters) : std::nullopt;
        if (!set) return {};
        sets.push_back(*set);
    }
    if (const auto label = axisBefore(names.front(), varying.front()); varying.size() == 1 && label > Axis::Z)
        sets.front().warnings.emplace_back(
            TR("io", "The files %1 are taken as z. If they count along %2, correct the axes."),
            names.front().path.parent_path() / sets.front().name, std::string(1, letterOf(*label)));
    return sets;
}

} // namespace

std::vector<NumberedFiles> numberedSets(const std::vector<fs::path>& files) {
    std::map<std::vector<std::string>, Names> alike;
    for (const fs::path& file : files) {
        const Name name(file);
        alike[name.texts].push_back(name);
    }
    std::vector<NumberedFiles> sets;
    for (const auto& [texts, names] : alike) {
        if (names.size() < 2) continue;
        std::vector<NumberedFiles> grids = gridsOf(names);
        if (grids.empty()) {
            NumberedFiles& set = grids.emplace_back(inOrderGiven(names));
            set.regular = false;
            set.warnings.emplace_back(
                TR("io",
                   "The numbers of %1 make no regular grid. The files are taken as z, in the order of their names."),
                names.front().path.parent_path() / set.name);
        }
        sets.insert(sets.end(), grids.begin(), grids.end());
    }
    std::ranges::stable_sort(sets, std::greater(), [](const NumberedFiles& set) { return set.files.size(); });
    return sets;
}

} // namespace reticle::io
