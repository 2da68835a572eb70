#include <map>
#include <set>

#include "io/folders/file_name.h"
#include "io/folders/numbered.h"

namespace reticle::io {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<NumberedName>;
using Alike = std::map<std::vector<std::string>, Names>;

/// What each number that varies is taken for.
struct Roles {
    std::map<Axis, size_t> axes;
    std::vector<size_t> parting;
    bool hasPlaces = false, guessesDepth = false;
};

std::set<double> valuesOf(const Names& names, size_t field) {
    std::set<double> values;
    for (const NumberedName& name : names) values.insert(name.numbers[field]);
    return values;
}

std::vector<size_t> varyingFields(const Names& names) {
    std::vector<size_t> fields;
    for (size_t field = 0; field < names.front().spelt.size(); ++field)
        if (valuesOf(names, field).size() > 1) fields.push_back(field);
    return fields;
}

/// The first two neighbours that lie further apart than the closest do.
std::optional<std::pair<double, double>> gapIn(const std::set<double>& values) {
    double step = HUGE_VAL;
    for (auto value = values.begin(); std::next(value) != values.end(); ++value)
        step = std::min(step, *std::next(value) - *value);
    const auto gap = std::ranges::adjacent_find(values, [step](double a, double b) { return b - a > 1.25 * step; });
    return gap == values.end() ? std::nullopt : std::optional(std::pair(*gap, *std::next(gap)));
}

/// In 1.1, 1.2, 2.1 and 2.2, or in 1.1 and 1.10, the dot parts two counts.
bool dotPartsCounts(const Names& names, size_t field) {
    std::set<std::string> spellings, wholes, fractions;
    for (const NumberedName& name : names) {
        const std::string& spelt = *spellings.insert(name.spelt[field]).first;
        const size_t dot = std::min(spelt.find('.'), spelt.size());
        wholes.insert(spelt.substr(0, dot));
        fractions.insert(spelt.substr(dot));
    }
    const std::set<double> values = valuesOf(names, field);
    const bool grid = wholes.size() > 1 && wholes.size() * fractions.size() == spellings.size();
    return fractions.size() > 1 && (values.size() < spellings.size() || (grid && gapIn(values)));
}

Alike alikeNames(const std::vector<fs::path>& files) {
    Alike withDecimals, alike;
    for (const fs::path& file : files) {
        const NumberedName name(file, true);
        withDecimals[name.texts].push_back(name);
    }
    for (const auto& [texts, names] : withDecimals) {
        bool decimals = true;
        for (size_t field = 0; field + 1 < texts.size(); ++field) decimals = decimals && !dotPartsCounts(names, field);
        for (const NumberedName& each : names) {
            const NumberedName name(each.path, decimals);
            alike[name.texts].push_back(name);
        }
    }
    return alike;
}

/// C1 is a well after all, if B1 or D1 lies beside it.
bool hasOtherRows(const Alike& alike, std::vector<std::string> texts, size_t field) {
    return texts[field].ends_with('C') && std::ranges::any_of(std::string_view("BD"), [&](char row) {
               texts[field].back() = row;
               return alike.contains(texts);
           });
}

Roles rolesOf(const Names& names, const Alike& alike) {
    const NumberedName& name = names.front();
    const std::vector<size_t> varying = varyingFields(names);
    size_t named = 0;
    for (size_t field = 0; field < name.spelt.size(); ++field) named += name.counterOf(field) != Counter::Unnamed;
    Roles roles;
    for (const size_t field : varying) {
        using enum Counter;
        const Counter counter = hasOtherRows(alike, name.texts, field) ? Place : name.counterOf(field);
        const bool place = counter == Place || (counter == PlaceOrDepth && (named > 1 || field != varying.back()));
        const Axis axis = counter == Channel ? Axis::C : (counter == Time ? Axis::T : Axis::Z);
        const bool namesAxis = counter == Depth || counter == Channel || counter == Time;
        if (place || roles.axes.contains(axis) || (!namesAxis && field != varying.back())) {
            roles.parting.push_back(field);
            roles.hasPlaces = roles.hasPlaces || place;
        } else {
            roles.axes[axis] = field;
            roles.guessesDepth = !namesAxis;
        }
    }
    return roles;
}

std::string patternOf(const Names& names) {
    const std::vector<size_t> varying = varyingFields(names);
    const NumberedName& name = names.front();
    std::string pattern = name.texts.front();
    for (size_t field = 0; field < name.spelt.size(); ++field)
        pattern += (std::ranges::count(varying, field) > 0 ? "#" : name.spelt[field]) + name.texts[field + 1];
    return pattern;
}

NumberedFiles inOrderGiven(const Names& names) {
    NumberedFiles set{patternOf(names)};
    for (const NumberedName& name : names) set.files.push_back(name.path);
    set.size.z = std::ssize(names);
    return set;
}

fs::path pathOf(const NumberedFiles& set) {
    return set.files.front().parent_path() / set.name;
}

/// It fails unless there is one file for each place. A last time point that is not whole is left out.
NumberedFiles asGrid(Names names, const Roles& roles) {
    const auto place = [&](const NumberedName& name) {
        const auto along = [&](Axis axis) { return roles.axes.contains(axis) ? name.numbers[roles.axes.at(axis)] : 0; };
        return std::array{along(Axis::T), along(Axis::Z), along(Axis::C)};
    };
    std::ranges::sort(names, {}, place);
    Size size;
    for (const auto& [axis, field] : roles.axes) size[axis] = std::ssize(valuesOf(names, field));
    const Index each = size.z * size.c;
    const Index inLast =
        std::ranges::count(names, place(names.back())[0], [&](const NumberedName& name) { return place(name)[0]; });
    const bool unfinished = size.t > 1 && inLast < each;
    if (unfinished) {
        names.erase(names.end() - inLast, names.end());
        --size.t;
    }
    NumberedFiles set = inOrderGiven(names);
    if (std::ssize(names) != each * size.t || std::ranges::adjacent_find(names, {}, place) != names.end())
        set.failure = {
            TR("io",
               "Cannot stack %1: their numbers call for %2 files, and there are %3. Some are missing or doubled."),
            pathOf(set), each * size.t, names.size()};
    set.size = size;
    set.saysStack = !roles.guessesDepth;
    for (const auto& [axis, field] : roles.axes)
        if (const auto gap = gapIn(valuesOf(names, field))) {
            set.gapped.push_back(axis);
            set.warnings.emplace_back(TR("io", "The numbers of %1 jump from %2 to %3, so files may be missing."),
                                      pathOf(set), gap->first, gap->second);
        }
    if (unfinished)
        set.warnings.emplace_back(TR("io", "The last time point of %1 lacks files, and was left out."), pathOf(set));
    return set;
}

std::vector<NumberedFiles> setsOf(const Names& names, const Roles& roles) {
    std::map<std::vector<double>, Names> parts;
    for (const NumberedName& name : names) {
        std::vector<double> others;
        for (const size_t field : roles.parting) others.push_back(name.numbers[field]);
        parts[others].push_back(name);
    }
    std::vector<NumberedFiles> sets;
    for (const auto& [others, part] : parts)
        if (part.size() > 1) sets.push_back(asGrid(part, roles));
    // Such as the times of day at which they were taken.
    if (sets.size() == parts.size() || roles.hasPlaces || !roles.guessesDepth || roles.axes.size() > 1) return sets;
    NumberedFiles set = inOrderGiven(names);
    set.gapped = {Axis::Z};
    set.warnings.emplace_back(
        TR("io", "The numbers of %1 make no regular grid. The files are taken as z, in the order of their names."),
        pathOf(set));
    return {set};
}

} // namespace

std::vector<NumberedFiles> numberedSets(const std::vector<fs::path>& files) {
    const Alike alike = alikeNames(files);
    std::vector<NumberedFiles> sets;
    for (const auto& [texts, names] : alike)
        if (names.size() > 1)
            for (NumberedFiles& set : setsOf(names, rolesOf(names, alike))) sets.push_back(std::move(set));
    std::ranges::stable_sort(sets, std::greater(), [](const NumberedFiles& set) { return set.files.size(); });
    return sets;
}

} // namespace reticle::io
