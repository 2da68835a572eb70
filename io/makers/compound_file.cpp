#include "io/makers/compound_file.h"

#include "io/makers/cursor.h"

namespace reticle::io {
namespace {

constexpr std::uint32_t lastSector = 0xFFFFFFFA;
constexpr Index entryBytes = 128, tablesInHeader = 109;

std::vector<std::uint32_t> numbersIn(const InputFile& table) {
    table.requireMemory(table.size());
    std::vector<std::uint32_t> numbers(table.size() / 4);
    table.read(0, std::as_writable_bytes(std::span(numbers)));
    return numbers;
}

} // namespace

InputFile CompoundFile::Sectors::chain(const InputFile& within, std::uint32_t first,
                                       std::optional<Index> length) const {
    std::vector<Range> parts;
    Index left = length.value_or(within.size());
    for (std::uint32_t sector = first; sector <= lastSector && left > 0; sector = next[sector], left -= bytes) {
        if (sector >= next.size()) failSenseless(within);
        parts.push_back({offset + sector * bytes, offset + sector * bytes + std::min(left, bytes)});
    }
    if (length && left > 0) within.failCut();
    return gathered(within, parts);
}

CompoundFile::CompoundFile(InputFile file) : file_(std::move(file)) {
    Cursor header(file_);
    const int shift = header.at<std::uint16_t>(30);
    if ((shift != 9 && shift != 12) || header.next<std::uint16_t>() != 6) failSenseless(file_);
    const Index bytes = sectors_.offset = sectors_.bytes = Index(1) << shift;
    smallSectors_.bytes = 64;
    leastLarge_ = header.at<std::uint32_t>(56);

    // The list of the table's sectors begins in the header, and each further sector of it ends with the next one.
    const Index count = header.at<std::uint32_t>(44);
    file_.require(0, count * bytes);
    std::vector<Range> table;
    Index further = header.at<std::uint32_t>(68);
    header.position = 76;
    for (Index left = tablesInHeader; std::ssize(table) < count; --left) {
        if (left == 0) {
            left = bytes / 4 - 1;
            const Index sector = (further + 1) * bytes;
            further = header.at<std::uint32_t>(sector + 4 * left);
            header.position = sector;
        }
        const Index first = (Index(header.next<std::uint32_t>()) + 1) * bytes;
        table.push_back({first, first + bytes});
    }
    sectors_.next = numbersIn(gathered(file_, table));
    smallSectors_.next = numbersIn(sectors_.chain(file_, header.at<std::uint32_t>(60)));

    const InputFile directory = sectors_.chain(file_, header.at<std::uint32_t>(48));
    Cursor entries(directory);
    for (Index entry = 0; entry + entryBytes <= directory.size(); entry += entryBytes) {
        entries.position = entry;
        const std::string name = entries.utf16(32);
        const int kind = entries.at<std::uint8_t>(entry + 66);
        const Stream stream{entries.at<std::uint32_t>(entry + 116), entries.next<std::uint32_t>()};
        if (kind == 2 || kind == 5) file_.require(0, stream.bytes);
        if (kind == 2) streams_.try_emplace(name, stream);
        if (kind == 5 && !small_) small_ = sectors_.chain(file_, stream.first, stream.bytes);
    }
    // The last sector that is in use must be there.
    const auto used = std::ranges::find_if(sectors_.next.rbegin(), sectors_.next.rend(),
                                           [](std::uint32_t next) { return next != UINT32_MAX; });
    file_.require((sectors_.next.rend() - used) * bytes, 1);
}

InputFile CompoundFile::stream(const std::string& name) const {
    if (!has(name) || !small_) failSenseless(file_);
    const Stream& stream = streams_.at(name);
    return stream.bytes < leastLarge_ ? smallSectors_.chain(*small_, stream.first, stream.bytes)
                                      : sectors_.chain(file_, stream.first, stream.bytes);
}

} // namespace reticle::io
