#include "core/image/legend_json.h"

namespace reticle {

using namespace json;

Json legendJson(const Legend& legend) {
    Json list = Json::array();
    for (const auto& [label, entry] : legend.entries()) writeEntry(entry, list.emplace_back(Json{{"label", label}}));
    return list;
}

Legend readLegend(const Json& list) {
    Legend::Entries entries;
    for (const Json& object : list) {
        allowKeys(object, {"label", "name", "class", "colour"});
        std::uint32_t label = 0;
        takeNumber(object, "label", label, 1, std::numeric_limits<std::uint32_t>::max());
        entries[label] = readEntry(object);
    }
    return Legend(std::move(entries));
}

void writeEntry(const Legend::Entry& entry, Json& object) {
    if (!entry.name.empty()) object["name"] = entry.name;
    if (!entry.category.empty()) object["class"] = entry.category;
    if (entry.colour) object["colour"] = hexOf(*entry.colour);
}

Legend::Entry readEntry(const Json& object) {
    const auto text = [&](const char* key) { return member<std::string>(object, key).value_or(""); };
    Legend::Entry entry{text("name"), text("class"), parseHex(text("colour"))};
    if (object.contains("colour") && !entry.colour) refuse(object, "colour");
    return entry;
}

} // namespace reticle
