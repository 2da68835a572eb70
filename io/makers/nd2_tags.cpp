#include "io/makers/nd2_tags.h"

#include <fmt/format.h>

#include <boost/beast/core/detail/base64.hpp>

#include "io/common/inflated.h"
#include "io/makers/cursor.h"

namespace reticle::io {
namespace {

enum Kind { Boolean = 1, Int32, UInt32, Int64, UInt64, Real, Pointer, String, Bytes };
constexpr int levelKind = 11, packedKind = 76;

void addBytes(std::string_view bytes, Tag& tag) {
    constexpr size_t mostListed = 1 << 16;
    for (const unsigned char byte : bytes.size() <= mostListed ? bytes : "")
        tag.children.push_back({"", std::to_string(byte)});
}

std::string stringAt(Cursor& cursor) {
    const Index first = cursor.position;
    while (cursor.next<std::uint16_t>() != 0) continue;
    return cursor.utf16((std::exchange(cursor.position, first) - first) / 2);
}

class Parser {
public:
    /// Up to so many items, or to the end.
    void addItems(const InputFile& file, Cursor& cursor, Index count, int depth, Tag& level) {
        for (; count > 0 && cursor.position < file.size(); --count) {
            if (depth > Tag::deepest || ++items_ > mostItems) failSenseless(file);
            const Index start = cursor.position;
            const int kind = cursor.next<std::uint8_t>();
            if (kind == packedKind) {
                addPacked(inflated(file, start + 12), depth, level);
                return;
            }
            Tag& tag = level.children.emplace_back(Tag{cursor.utf16(cursor.next<std::uint8_t>())});
            switch (kind) {
            case Boolean: tag.text = std::to_string(cursor.next<std::uint8_t>()); break;
            case Int32: tag.text = std::to_string(cursor.next<std::int32_t>()); break;
            case UInt32: tag.text = std::to_string(cursor.next<std::uint32_t>()); break;
            case Int64: tag.text = std::to_string(cursor.next<std::int64_t>()); break;
            case UInt64:
            case Pointer: tag.text = std::to_string(cursor.next<std::uint64_t>()); break;
            case Real: tag.text = fmt::format("{}", cursor.next<double>()); break;
            case String: tag.text = stringAt(cursor); break;
            case Bytes:
                if (const std::string bytes = cursor.bytes(cursor.length(8)); tag.name.ends_with("Valid"))
                    addBytes(bytes, tag);
                break;
            case levelKind: addLevel(file, cursor, start, depth, tag); break;
            default: failSenseless(file);
            }
        }
    }

private:
    static constexpr Index mostItems = 1 << 22, mostUnpacked = 64 << 20;

    /// Its length counts from the item's start, and leaves out the table of offsets that ends it.
    void addLevel(const InputFile& file, Cursor& cursor, Index start, int depth, Tag& tag) {
        const Index count = cursor.length(4), end = start + cursor.length(8);
        addItems(file, cursor, count, depth + 1, tag);
        cursor.position = std::max(cursor.position, end);
        cursor.skip(std::min(8 * count, file.size() - cursor.position));
    }

    void addPacked(const InputFile& unpacked, int depth, Tag& level) {
        const Tile room = hostTile({{0, std::min(unpacked.size(), mostUnpacked)}, {0, 1}}, SampleType::UInt8);
        const Index bytes = unpacked.readSome(0, {room.data, size_t(room.bytes())});
        if (bytes == mostUnpacked) failSenseless(unpacked);
        const InputFile items(unpacked.path(), room.crop({{0, bytes}, {0, 1}}));
        Cursor cursor(items);
        addItems(items, cursor, mostItems, depth + Tag::deepest / 4, level);
    }

    Index items_ = 0;
};

Tag fromVariant(const Tag& element) {
    Tag tag{element.name, element["value"].text};
    const std::string& kind = element["runtype"].text;
    if (kind == "bool") tag.text = std::to_string(int(tag.text == "true"));
    if (kind == "CLxByteArray") {
        const std::string digits = std::exchange(tag.text, {});
        std::string bytes(digits.size(), '\0');
        bytes.resize(boost::beast::detail::base64::decode(bytes.data(), digits.data(), digits.size()).first);
        if (tag.name.ends_with("Valid")) addBytes(bytes, tag);
    }
    for (const Tag& child : element.children)
        if (child["runtype"]) tag.children.push_back(fromVariant(child));
    return tag;
}

} // namespace

Tag nd2TagsOf(const InputFile& chunk) {
    Tag tree;
    Cursor cursor(chunk);
    if (chunk.start().starts_with('<')) {
        const std::string xml = cursor.bytes(chunk.size());
        tree = fromVariant(tagsOfXml(chunk, xml.substr(0, xml.find('\0'))));
    } else {
        Parser().addItems(chunk, cursor, 1, 0, tree);
    }
    if (tree.children.size() != 1 || tree.children.front().children.empty()) return tree;
    return std::move(tree.children.front());
}

} // namespace reticle::io
