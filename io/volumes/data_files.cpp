#include "io/volumes/data_files.h"

#include <fmt/printf.h>

#include <charconv>
#include <regex>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/source/confinement.h"
#include "io/common/compression.h"
#include "io/common/inflated.h"
#include "io/common/recent.h"

namespace reticle::io {
namespace {

using Form = DataFiles::Form;

/// The samples of one file.
struct Share {
    InputFile content;
    Index offset = 0;
};

Tile roomFor(const InputFile& file, Index count, SampleType type) {
    file.requireMemory(count * bytesOf(type));
    return hostTile({{0, count}, {0, 1}}, type);
}

Tile parseText(const InputFile& file, std::string_view text, Index count, SampleType type) {
    constexpr std::string_view separators = " \t\r\n,";
    if (count > std::ssize(text)) file.failCut();
    Tile samples = roomFor(file, count, type);
    visitType(type, [&]<class T>(T) {
        for (T& sample : std::span(samples.row<T>(0, 0, 0, 0), count)) {
            text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
            const std::string_view word = text.substr(0, text.find_first_of(separators));
            if (word.empty()) file.failCut();
            const auto value = parseSample(word);
            sample = roundTo<T>(value.value_or(0));
            if (!value || (!isFloat(type) && sample != *value))
                file.failDamaged({TR("io", "“%1” is no sample of its type"), word.substr(0, 30)});
            text.remove_prefix(word.size());
        }
    });
    return samples;
}

Tile parseHex(const InputFile& file, std::string text, Index count) {
    std::erase_if(text, [](char c) { return trimmed({&c, 1}).empty(); });
    if (count > std::ssize(text) / 2) file.failCut();
    Tile bytes = roomFor(file, count, SampleType::UInt8);
    for (Index i = 0; i < count; ++i)
        if (const char* end = &text[2 * i] + 2;
            std::from_chars(end - 2, end, bytes.row<std::uint8_t>(0, 0, 0, 0)[i], 16).ptr != end)
            file.failDamaged({TR("io", "“%1” is no sample of its type"), text.substr(2 * i, 2)});
    return bytes;
}

Share shareOf(const DataFiles& data, const InputFile& file, const Encoding& encoding, Index count) {
    Lines lines(file, data.offset);
    for (Index line = 0; line < data.lines; ++line)
        if (!lines.next()) file.failCut();
    const Index start = lines.position(), bytes = count * encoding.bits / 8;
    if (data.bytes < 0 && data.form != Form::Raw && data.form != Form::Deflate)
        file.failDamaged(TR("io", "its header makes no sense"));
    const auto from = [&](Index offset) { return file.bytes(offset, file.size() - offset); };
    switch (data.form) {
    case Form::Deflate:
        // A gzip file ends with the low 32 bits of its length.
        return {inflated(file, start),
                data.bytes < 0 ? std::uint32_t(file.valueAt<std::uint32_t>(file.size() - 4) - bytes) : data.bytes};
    case Form::Text: return {{file.path(), parseText(file, from(start + data.bytes), count, encoding.type())}};
    case Form::Hex: return {{file.path(), parseHex(file, from(start + data.bytes), bytes)}};
    case Form::Bzip2: {
        const Tile unpacked = roomFor(file, data.bytes + bytes, SampleType::UInt8);
        unpack(file, Compression::Bzip2, from(start), {unpacked.data, size_t(unpacked.bytes())});
        return {{file.path(), unpacked}, data.bytes};
    }
    default: return {file, data.bytes < 0 ? std::max(file.size() - bytes, start) : start + data.bytes};
    }
}

/// The shares of several files, one after the other.
class JoinedShares final : public ByteSource {
public:
    JoinedShares(DataFiles data, Encoding encoding, Index countEach)
        : data_(std::move(data)), encoding_(std::move(encoding)), countEach_(countEach) {}

    Index bytesEach() const { return countEach_ * encoding_.bits / 8; }

    Index readSome(Index offset, std::span<std::byte> into, Progress* progress) const override {
        for (Index done = 0; done < std::ssize(into);) {
            const Index number = (offset + done) / bytesEach(), within = (offset + done) % bytesEach();
            const Index count = std::min(std::ssize(into) - done, bytesEach() - within);
            const Share part = share(number);
            part.content.read(part.offset + within, into.subspan(done, count), progress);
            done += count;
        }
        return std::ssize(into);
    }

    bool reaches(Index, Progress& progress) const override {
        for (Index number = 0; number < std::ssize(data_.paths); ++number) {
            progress.report(double(number) / double(data_.paths.size()));
            const InputFile file(data_.paths[number]);
            if (data_.form == Form::Raw) file.require(share(number).offset, bytesEach());
        }
        return true;
    }

private:
    Share share(Index number) const {
        return open_.get(number, [&] { return shareOf(data_, InputFile(data_.paths[number]), encoding_, countEach_); });
    }

    DataFiles data_;
    Encoding encoding_;
    Index countEach_;
    mutable Recent<Share> open_{4};
};

std::vector<std::string> numberedNames(const InputFile& header, const std::smatch& pattern) {
    const auto number = [&](int group, Index otherwise) {
        return parseInteger(pattern.str(group)).value_or(otherwise);
    };
    const Index first = number(4, 0), last = number(5, 0), step = number(6, 1);
    if (step == 0 || (last - first) / step < 0 || (last - first) / step >= limits::files)
        header.failDamaged(TR("io", "its data files cannot be counted"));
    std::vector<std::string> names;
    for (Index i = 0; i <= (last - first) / step; ++i)
        names.push_back(pattern.str(1) + fmt::sprintf(pattern.str(2), first + i * step) + pattern.str(3));
    return names;
}

} // namespace

void DataFiles::locate(const InputFile& header, const std::string& value, Lines& rest, const OpenRequest& request) {
    static const std::regex numbered(
        R"(([^%]*)(%[0-9]{0,2}d)([^%\s]*)\s+(-?[0-9]{1,9})\s+(-?[0-9]{1,9})(?:\s+(-?[0-9]{1,9}))?(?:\s+[0-9]+)?)");
    constexpr size_t longestPath = 1024;
    if (value.size() > longestPath) header.failDamaged(TR("io", "its header makes no sense"));
    std::vector<std::string> names;
    if (std::smatch pattern; std::regex_match(value, pattern, numbered)) {
        names = numberedNames(header, pattern);
    } else if (value == "LIST" || value.starts_with("LIST ")) {
        while (const auto line = rest.next())
            if (!line->empty() && std::ssize(names) < limits::files) names.push_back(*line);
    } else if (!value.empty()) {
        names = {value};
    }
    if (names.empty()) header.failDamaged(TR("io", "it names no data file"));
    const Confinement confinement(header.path(), request);
    for (std::string& name : names) {
        std::ranges::replace(name, '\\', '/');
        paths.push_back(confinement.pathOf(name));
    }
}

ReaderPointer DataFiles::open(const InputFile& file, Header header, Encoding encoding, const std::array<Axis, 5>& order,
                              Progress& progress) const {
    const Size size = header.image.size;
    file.checkedBytes(size, encoding.type());
    const Index shares = std::max<Index>(std::ssize(paths), 1);
    if (size.count() % shares != 0 || bytes < -1 || bytes > limits::imageBytes || lines < 0)
        file.failDamaged(TR("io", "its header makes no sense"));
    header.storedType = encoding.name();
    header.namedFiles.assign(paths.begin(), paths.end());
    Encoding stored{encoding.number, encoding.bits};
    if (form == Form::Text) {
        stored = Encoding::of(stored.type());
        encoding = {stored.number, stored.bits, false, encoding.slope, encoding.intercept};
    }
    const auto read = [&](const Share& share) {
        return rawReader(share.content, header, RawLayout::dense(encoding, share.offset, size, order), progress);
    };
    if (paths.empty()) return read(shareOf(*this, file, stored, size.count()));
    try {
        if (shares == 1) return read(shareOf(*this, InputFile(paths.front()), stored, size.count()));
        const auto joined = std::make_shared<JoinedShares>(*this, stored, size.count() / shares);
        return read({{file.path(), joined, shares * joined->bytesEach()}});
    } catch (const InputError& error) {
        throw InputError(TR("io", "The samples of %1 lie in another file. %2"), file.path(), error.message());
    }
}

} // namespace reticle::io
