#include "core/filter.h"

#include <numeric>
#include <utility>

#include "core/error.h"
#include "core/text.h"

namespace reticle {
namespace {

size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j < row.size(); ++j)
            diagonal = std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter != b[j - 1])}));
    }
    return row.back();
}

template <class T>
std::vector<std::string> namesOf(const std::vector<T>& items, std::string T::* name) {
    std::vector<std::string> names(items.size());
    std::ranges::transform(items, names.begin(), name);
    return names;
}

} // namespace

Message suggestion(std::string_view wrong, const std::vector<std::string>& names) {
    const std::string word = lowerCase(wrong.substr(0, 100));
    const auto distance = [&](const std::string& name) { return editDistance(word, name); };
    const auto nearest = std::ranges::min_element(names, {}, distance);
    if (nearest != names.end() && distance(*nearest) <= 2) return {TR("core", "Did you mean %1?"), *nearest};
    return {TR("core", "There are: %1."), joined(names)};
}

const Parameter& Filter::parameter(std::string_view key) const {
    const auto found = std::ranges::find(parameters, key, &Parameter::key);
    if (found != parameters.end()) return *found;
    throw UsageError(TR("core", "The filter %1 has no parameter “%2”. %3"), name, key,
                     suggestion(key, namesOf(parameters, &Parameter::key)));
}

int Filter::layers() const {
    return parameters.empty() ? 0 : std::ranges::max_element(parameters, {}, &Parameter::layer)->layer;
}

const Parameter* Filter::withRole(Role role, int layer) const {
    const auto found =
        std::ranges::find_if(parameters, [&](const Parameter& row) { return row.role == role && row.layer == layer; });
    return found == parameters.end() ? nullptr : &*found;
}

Values Filter::initialValues() const {
    Values values;
    for (const Parameter& parameter : parameters) values[parameter.key] = parameter.initial;
    return values;
}

const Filter& Catalog::operator[](std::string_view name) const {
    const auto found = std::ranges::find(filters, name, &Filter::name);
    if (found != filters.end()) return *found;
    throw UsageError(TR("core", "There is no filter “%1”. %2"), name,
                     suggestion(name, namesOf(filters, &Filter::name)));
}

} // namespace reticle
