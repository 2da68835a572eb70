#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/commands.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/graph/graph_json.h"

namespace reticle::cli {

namespace {

struct Entry {
    std::string key, initial, text;
};

/// The inputs that can be wired by their keys, and then the parameters.
std::vector<Entry> entriesOf(const Filter& filter) {
    std::vector<Entry> entries;
    for (size_t port = 0; port < filter.inputs.size() && filter.inputs.size() > 1; ++port)
        entries.push_back({filter.inputs[port].key, "NODE",
                           port >= filter.requiredInputs()      ? "An input: optional."
                           : filter.inputs[port].startsAtSource ? "An input: by default the opened image."
                                                                : "An input: by default the node before."});
    for (const Parameter& parameter : filter.parameters) {
        if (parameter.slot > 1) continue;
        std::string text = fmt::format("{}\nTakes {}.", parameter.help.source, parameter.allowed().english());
        if (const auto& [key, words] = parameter.onlyWhen; !key.empty() && parameter.implies.first.empty())
            text += fmt::format("\nIt counts only where {} is {}.", key, fmt::join(wordsOf(words), " or "));
        if (parameter.slot == 1)
            text += fmt::format("\nThe other layers have {0}2 to {0}{1}.", parameter.key, filter.slots());
        entries.push_back(
            {parameter.key, parameter.kind == Kind::Code ? "@FILE" : parameter.format(parameter.initial), text});
    }
    return entries;
}

} // namespace

void listFilters(const Console& console, const std::string& name, bool json) {
    const Catalog& catalog = console.toolkit.catalog;
    const std::span filters = name.empty() ? std::span(catalog.filters) : std::span(&catalog[name], 1);
    if (json) {
        console.out << toJson(filters);
        return;
    }
    for (const Filter& filter : filters) console.out << fmt::format("{:18}{}\n", filter.name, filter.help.source);
    if (name.empty()) return;
    for (const auto& [key, initial, text] : entriesOf(filters.front()))
        console.out << fmt::format("\n  {}={}\n      {}\n", key, initial, replaced(text, "\n", "\n      "));
}

void writeReference(const Console& console) {
    std::vector<Filter> filters = console.toolkit.catalog.filters;
    std::ranges::sort(filters, {}, &Filter::name);
    console.out << "# Filter reference\n\n`reticle-cli filters --markdown` writes this page. [Filters](filters.md) "
                   "defines the results.\n";
    for (const Filter& filter : filters) {
        console.out << fmt::format("\n## `{}`\n\n**{}.** {}\n", filter.name, filter.label.source, filter.help.source);
        const std::vector<Entry> entries = entriesOf(filter);
        if (!entries.empty()) console.out << "\n| Key | Default | Meaning |\n| --- | --- | --- |\n";
        for (const auto& [key, initial, text] : entries)
            console.out << fmt::format("| `{}` | {} | {} |\n", key, initial, replaced(text, "\n", " "));
    }
}

void listDevices(const Console& console) {
    const Devices::Listing listing = console.toolkit.devices.list();
    for (const Device::Traits& device : listing.found)
        console.out << fmt::format("{:8}{}, with a budget of {}\n", device.id, device.name, formatBytes(device.memory));
    if (listing.whyNoGpu) console.out << listing.whyNoGpu->english() << '\n';
}

} // namespace reticle::cli
