#include <fmt/format.h>

#include "app/cli/commands.h"
#include "core/graph_json.h"
#include "core/text.h"
#include "core/units.h"

namespace reticle::cli {

void listFilters(const Console& console, const std::string& name, bool json) {
    const Catalog& catalog = console.toolkit.catalog;
    const std::span filters = name.empty() ? std::span(catalog.filters) : std::span(&catalog[name], 1);
    if (json) {
        console.out << toJson(filters);
        return;
    }
    for (const Filter& filter : filters) console.out << fmt::format("{:16}{}\n", filter.name, filter.help.source);
    if (name.empty()) return;
    if (const Filter& filter = filters.front(); filter.inputs.size() > 1)
        for (size_t port = 0; const Input& input : filter.inputs)
            console.out << fmt::format("\n  {}=NODE\n      An input: {}.\n", input.key,
                                       port++ >= filter.requiredInputs() ? "optional"
                                       : input.startsAtSource            ? "by default the opened image"
                                                                         : "by default the node before");
    const std::vector<Parameter>& parameters = filters.front().parameters;
    for (const Parameter& parameter : parameters) {
        if (parameter.layer > 1) continue;
        console.out << fmt::format("\n  {}={}\n      {}\n      Takes {}.\n", parameter.key,
                                   parameter.kind == Kind::Code ? "@FILE" : parameter.format(parameter.initial),
                                   parameter.help.source, parameter.allowed().english());
        if (const auto& [key, words] = parameter.onlyWhen; !key.empty() && parameter.implies.first.empty())
            console.out << fmt::format("      It counts only where {} is {}.\n", key,
                                       fmt::join(wordsOf(words), " or "));
        if (parameter.layer == 1)
            console.out << fmt::format("      The other layers have {0}2 to {0}{1}.\n", parameter.key,
                                       filters.front().layers());
    }
}

void listDevices(const Console& console) {
    const Devices::Listing listing = console.toolkit.devices.list();
    for (const Device::Traits& device : listing.found)
        console.out << fmt::format("{:8}{}, with a budget of {}\n", device.id, device.name, formatBytes(device.memory));
    if (listing.whyNoGpu) console.out << listing.whyNoGpu->english() << '\n';
}

} // namespace reticle::cli
