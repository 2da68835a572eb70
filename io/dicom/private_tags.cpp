#include "io/dicom/private_tags.h"

#include <cstring>

#include "core/base/text.h"

namespace reticle::io {
namespace {

std::string_view bytesOf(DcmItem& item, const DcmTagKey& key) {
    const Uint8* bytes = nullptr;
    unsigned long count = 0;
    if (item.findAndGetUint8Array(key, bytes, &count).bad() || !bytes) return {};
    return {reinterpret_cast<const char*>(bytes), count};
}

template <class T>
std::vector<double> binaryNumbers(std::string_view bytes) {
    std::vector<double> numbers;
    for (size_t at = 0; at + sizeof(T) <= bytes.size(); at += sizeof(T)) {
        T value{};
        std::memcpy(&value, &bytes[at], sizeof value);
        if (!std::isfinite(double(value))) return {};
        numbers.push_back(value);
    }
    return numbers;
}

std::vector<double> textNumbers(std::string_view text) {
    std::vector<double> numbers;
    for (const std::string_view word : split(text.substr(0, text.find('\0')), '\\'))
        if (const auto number = parseHeaderNumber(word)) numbers.push_back(*number);
    return numbers;
}

} // namespace

std::optional<DcmTagKey> PrivateTag::keyIn(DcmItem& item) const {
    // Blocks are claimed from 0x10 on, and nearly always without gaps. Philips goes up to 0x15.
    for (Uint16 block = 0x10; block < 0x100; ++block) {
        const DcmTagKey claim(group, block);
        if (!item.tagExists(claim) && block > 0x15) break;
        if (textOf(item, claim) == creator) return DcmTagKey(group, block << 8 | element);
    }
    return std::nullopt;
}

std::vector<double> PrivateTag::numbersIn(DcmItem& item) const {
    const auto key = keyIn(item);
    if (!key) return {};
    const std::string_view bytes = bytesOf(item, *key);
    if (bytes.empty()) return numbersOf(item, *key);
    switch (type) {
    case EVR_US: return binaryNumbers<Uint16>(bytes);
    case EVR_FL: return binaryNumbers<float>(bytes);
    case EVR_FD: return binaryNumbers<double>(bytes);
    default: return textNumbers(bytes);
    }
}

std::vector<double> csaNumbers(DcmItem& data, std::string_view name) {
    const auto key = PrivateTag{0x29, "SIEMENS CSA HEADER", 0x10, EVR_OB}.keyIn(data);
    const std::string_view header = key ? bytesOf(data, *key) : std::string_view();
    const size_t field = header.find(std::string(name) + '\0');
    if (field == std::string::npos) return {};
    const auto countAt = [&](size_t at) {
        return at + 4 <= header.size() ? size_t(binaryNumbers<Uint32>(header.substr(at, 4)).front()) : 0;
    };
    // A field has 64 bytes of name and five numbers. Each item has four numbers, and then its text.
    std::vector<double> numbers;
    size_t at = field + 84;
    for (size_t left = countAt(field + 76); left > 0 && at + 16 <= header.size(); --left) {
        const size_t length = countAt(at + 4);
        for (const double number : textNumbers(header.substr(at + 16, length))) numbers.push_back(number);
        at += 16 + roundUp(Index(length), 4);
    }
    return numbers;
}

} // namespace reticle::io
