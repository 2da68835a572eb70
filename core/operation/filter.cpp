#include "core/operation/filter.h"

#include <numeric>
#include <utility>

#include "core/base/error.h"
#include "core/base/text.h"

namespace reticle {
namespace {

template <class T>
std::vector<std::string> namesOf(const std::vector<T>& items, std::string T::* name) {
    std::vector<std::string> names(items.size());
    std::ranges::transform(items, names.begin(), name);
    return names;
}

const Parameter& rowOf(const Filter& filter, const std::vector<Parameter>& rows, std::string_view key) {
    const auto found = std::ranges::find(rows, key, &Parameter::key);
    if (found != rows.end()) return *found;
    if (rows.empty()) throw UsageError(TR("core", "The filter %1 has no parameters."), filter.name);
    throw UsageError(TR("core", "The filter %1 has no parameter “%2”. %3"), filter.name, key,
                     suggestion(key, namesOf(rows, &Parameter::key)));
}

/// Values for all parameters, dynamic ones included. One that is missing or no longer valid takes its default.
Values completed(const Filter& filter, const Values& values) {
    Values result;
    for (const Parameter& row : filter.parametersFor(values)) {
        try {
            result[row.key] = values.contains(row.key) ? row.parse(row.format(values.at(row.key))) : row.initial;
        } catch (const UsageError&) {
            result[row.key] = row.initial;
        }
    }
    return result;
}

} // namespace

const Parameter& Filter::parameter(std::string_view key) const {
    return rowOf(*this, parameters, key);
}

std::vector<Parameter> Filter::parametersFor(const Values& values) const {
    std::vector<Parameter> rows = parameters;
    if (moreParameters) std::ranges::copy(moreParameters(values), std::back_inserter(rows));
    return rows;
}

void Filter::set(Values& values, const std::string& key, const Value& value) const {
    values[key] = value;
    for (const Parameter& row : parameters) {
        const auto& [other, word] = row.implies;
        if (key == other && value != Value(word)) values[row.key] = Auto{};
        if (key != row.key || other.empty()) continue;
        if (!std::holds_alternative<Auto>(value))
            values[other] = word;
        else if (values[other] == Value(word))
            values[other] = parameter(other).initial;
    }
    if (moreParameters) values = completed(*this, values);
}

void Filter::set(Values& values, Settings settings) const {
    std::ranges::stable_partition(settings, [this](const auto& setting) {
        return std::ranges::count(parameters, setting.first, &Parameter::key) > 0;
    });
    Values given;
    for (const auto& [key, text] : settings) {
        given[key] =
            (moreParameters ? rowOf(*this, parametersFor(values), key).parse(text) : parameter(key).parse(text));
        set(values, key, given[key]);
    }
    for (const Parameter& row : parameters) {
        const auto& [other, word] = row.implies;
        if (!given.contains(row.key) || !given.contains(other)) continue;
        if (given[row.key] != Value(Auto{}) && given[other] != Value(word))
            throw UsageError(TR("core", "%1 goes with %2=%3, and only with that."), row.key, other, word);
        // A graph may have been saved while the value was still missing, and must open as it was.
        values[other] = given[other];
    }
}

int Filter::slots() const {
    return parameters.empty() ? 0 : std::ranges::max_element(parameters, {}, &Parameter::slot)->slot;
}

const Parameter* Filter::withRole(Role role, int slot) const {
    const auto found =
        std::ranges::find_if(parameters, [&](const Parameter& row) { return row.role == role && row.slot == slot; });
    return found == parameters.end() ? nullptr : &*found;
}

bool Filter::takesRegions(const Values& values) const {
    const Parameter* list = withRole(Role::Regions);
    return list && (withRole(Role::File) || !split(std::get<std::string>(values.at(list->key)), ';').empty());
}

Values Filter::initialValues() const {
    Values values;
    for (const Parameter& parameter : parameters) values[parameter.key] = parameter.initial;
    return moreParameters ? completed(*this, values) : values;
}

const Filter& Catalog::operator[](std::string_view name) const {
    const auto found = std::ranges::find(filters, name, &Filter::name);
    if (found != filters.end()) return *found;
    throw UsageError(TR("core", "There is no filter “%1”. %2"), name,
                     suggestion(name, namesOf(filters, &Filter::name)));
}

} // namespace reticle
