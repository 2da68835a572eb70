#include "io/volumes/fits_cards.h"

#include <map>

#include "core/base/limits.h"
#include "core/base/text.h"

namespace reticle::io {
namespace {

/// By the key without its number.
bool isSound(std::string_view stem, std::string value) {
    constexpr double most = std::numeric_limits<std::int32_t>::max();
    static const std::map<std::string_view, Interval> ranges{
        {"BITPIX", {-64, 64}},     {"ZBITPIX", {-64, 64}},   {"NAXIS", {0, 1e15}},     {"ZNAXIS", {1, most}},
        {"PCOUNT", {0, 1e15}},     {"GCOUNT", {0, most}},    {"TFIELDS", {0, 999}},    {"THEAP", {0, 1e15}},
        {"TBCOL", {0, most}},      {"ZTILE", {1, most}},     {"ZVAL", {-most, most}},  {"ZDITHER", {0, most}},
        {"ZBLANK", {-1e19, 1e19}}, {"BLANK", {-1e19, 1e19}}, {"TNULL", {-1e19, 1e19}}, {"EXTVER", {-most, most}}};
    const auto range = ranges.find(stem);
    if (range == ranges.end() || value.empty() || (stem == "TNULL" && value.starts_with('\''))) return true;
    std::ranges::replace(value, 'D', 'E');
    const auto number = parseNumber(value);
    constexpr size_t longest = 22;
    return number && value.size() <= longest && *number >= range->second.low && *number <= range->second.high;
}

} // namespace

void checkFitsCards(const InputFile& file, Index offset) {
    constexpr Index cardBytes = 80, keyBytes = 8;
    std::array<char, cardBytes> letters{};
    const std::string_view card(letters.data(), letters.size());
    bool rice = false;
    for (Index at = offset; at < offset + limits::headerBytes; at += cardBytes) {
        const Index count = file.readSome(at, std::as_writable_bytes(std::span(letters)));
        // The file may end here, or be padded with anything.
        if (at == offset && at > 0 && (count < keyBytes || !card.starts_with("XTENSION"))) return;
        if (count < cardBytes) file.failCut();
        const std::string_view key = trimmed(card.substr(0, std::min<size_t>(card.find('='), keyBytes)));
        if (key == "END") return;
        const std::string_view rest = card.substr(card.find('=') + 1), value = trimmed(rest.substr(0, rest.find('/')));
        if (key == "ZCMPTYPE") rice = value.find("RICE") != std::string::npos;
        // Rice's numbers are the sizes of a block and of a sample.
        const std::string_view stem =
            rice && key.starts_with("ZVAL") && key < "ZVAL3" ? "ZTILE" : key.substr(0, key.find_first_of("0123456789"));
        if (!isSound(stem, std::string(value))) file.failDamaged({TR("io", "“%1” cannot be “%2”"), key, value});
    }
    file.failDamaged(TR("io", "its header makes no sense"));
}

} // namespace reticle::io
