#include "io/makers/tag_tree.h"

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "core/base/text.h"
#include "io/makers/cursor.h"

namespace reticle::io {
namespace {

const Tag none;

std::string localName(std::string_view name) {
    return std::string(name.substr(name.find(':') + 1));
}

Tag tagOf(const pugi::xml_node& element, int depth) {
    Tag tag{localName(element.name()), std::string(trimmed(element.child_value()))};
    for (const pugi::xml_attribute attribute : element.attributes())
        tag.children.push_back({localName(attribute.name()), attribute.value()});
    for (const pugi::xml_node child : element.children())
        if (child.type() == pugi::node_element && depth < Tag::deepest) tag.children.push_back(tagOf(child, depth + 1));
    return tag;
}

Tag tagOf(const std::string& name, const nlohmann::ordered_json& json) {
    if (!json.is_structured()) return {name, json.is_string() ? json.get<std::string>() : json.dump()};
    Tag tag{name};
    for (const auto& [key, value] : json.items()) tag.children.push_back(tagOf(key, value));
    return tag;
}

void list(const Tag& tag, const std::string& path, Header& header) {
    constexpr size_t mostEntries = 5000, longestValue = 2000;
    if (header.metadata.size() >= mostEntries) return;
    if (!tag.text.empty() && tag.text.size() <= longestValue) header.metadata.emplace_back(path, tag.text);
    for (size_t place = 0; const Tag& child : tag.children) {
        const std::string name = child.name.empty() ? std::to_string(place) : child.name;
        list(child, path.empty() ? name : std::string(path).append("/").append(name), header);
        ++place;
    }
}

} // namespace

const Tag& Tag::operator[](std::string_view path) const {
    const size_t slash = path.find('/');
    const auto found = std::ranges::find(children, path.substr(0, slash), &Tag::name);
    if (found == children.end()) return none;
    return slash == std::string_view::npos ? *found : (*found)[path.substr(slash + 1)];
}

std::vector<const Tag*> Tag::all(std::string_view childName) const {
    std::vector<const Tag*> found;
    for (const Tag& child : children)
        if (child.name == childName) found.push_back(&child);
    return found;
}

const Tag& Tag::find(std::string_view wanted) const {
    for (const Tag& child : children)
        if (const Tag& found = child.name == wanted ? child : child.find(wanted)) return found;
    return none;
}

std::optional<double> Tag::number() const {
    return parseHeaderNumber(text);
}

Index Tag::integer(Index otherwise) const {
    const auto value = number();
    return value && std::abs(*value) <= 0x1p46 && *value == std::floor(*value) ? Index(*value) : otherwise;
}

Tag tagsOfXml(const InputFile& file, std::string_view xml) {
    pugi::xml_document document;
    if (!document.load_buffer(xml.data(), xml.size())) failSenseless(file);
    return tagOf(document.document_element(), 0);
}

Tag tagsOfIni(std::string_view text) {
    if (text.starts_with("\uFEFF")) text.remove_prefix(3);
    const std::string lines =
        text.starts_with("\xFF\xFE") ? recoded(text.substr(2), "UTF-16LE", "UTF-8") : std::string(text);
    Tag tree;
    for (const std::string_view line : split(lines, '\n')) {
        const size_t equals = line.find('=');
        if (line.starts_with('[') && line.ends_with(']')) {
            tree.children.push_back({std::string(line.substr(1, line.size() - 2))});
        } else if (equals != std::string_view::npos && !tree.children.empty()) {
            std::string_view value = trimmed(line.substr(equals + 1));
            if (value.size() > 1 && value.front() == value.back() && (value[0] == '"' || value[0] == '\''))
                value = value.substr(1, value.size() - 2);
            tree.children.back().children.push_back({std::string(trimmed(line.substr(0, equals))), std::string(value)});
        }
    }
    return tree;
}

Tag tagsOfJson(std::string_view json) {
    using Json = nlohmann::ordered_json;
    const auto isShallow = [](int depth, Json::parse_event_t, Json&) { return depth < Tag::deepest; };
    const Json parsed = Json::parse(json, isShallow, false);
    return parsed.is_structured() ? tagOf("", parsed) : Tag{};
}

void listTags(const Tag& tree, Header& header) {
    list(tree, "", header);
}

std::vector<Rgb> rampTo(int red, int green, int blue) {
    const Rgb colour{std::uint8_t(red), std::uint8_t(green), std::uint8_t(blue)};
    return colour == Rgb{} ? std::vector<Rgb>() : std::vector{Rgb{}, colour};
}

std::vector<Rgb> rampNamed(std::string_view name) {
    // Each one's place in the list has a bit for red, green and blue.
    constexpr std::array names{"", "red", "green", "yellow", "blue", "magenta", "cyan", "gray"};
    const auto bits = int(std::ranges::find(names, lowerCase(name)) - names.begin());
    return rampTo(255 * (bits & 1), 255 * (bits >> 1 & 1), 255 * (bits >> 2 & 1));
}

} // namespace reticle::io
