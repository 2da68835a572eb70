#include "io/tiff/tags.h"

#include <tiffio.h>

namespace reticle::io {
namespace {

/// The widths of a directory's parts.
struct Widths {
    explicit Widths(bool bigTiff) : count(bigTiff ? 8 : 2), offset(bigTiff ? 8 : 4), entry(4 + 2 * offset) {}
    Index directory(Index entries) const { return count + entries * entry + offset; }

    Index count, offset, entry;
};

bool isBigEndian(const InputFile& file) {
    return file.start().starts_with("MM");
}

Index numberAt(const InputFile& file, Index offset, Index width) {
    std::string bytes = file.bytes(offset, width);
    if (isBigEndian(file)) std::ranges::reverse(bytes);
    Index number = 0;
    std::memcpy(&number, bytes.data(), bytes.size());
    // No count or offset is this large, and smaller ones cannot overflow when multiplied.
    return std::min(std::uint64_t(number), std::uint64_t(1) << 56);
}

Widths widthsOf(const InputFile& file) {
    return Widths(file.start()[isBigEndian(file) ? 3 : 2] == TIFF_VERSION_BIG);
}

void append(std::string& bytes, Index number, Index width) {
    bytes.append(reinterpret_cast<const char*>(&number), width);
}

} // namespace

std::string_view TiffTags::bytes(std::uint16_t tag) const {
    const auto found = fields.find(tag);
    return found == fields.end() ? std::string_view() : found->second.bytes;
}

bool isTiff(const InputFile& file) {
    using namespace std::string_view_literals;
    return std::ranges::count(std::array{"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}, file.start().substr(0, 4)) > 0;
}

std::optional<TiffEntry> entryOf(const InputFile& file, Index directory, std::uint16_t tag) {
    const Widths widths = widthsOf(file);
    constexpr Index mostEntries = 4096;
    for (Index index = 0, entries = std::min(numberAt(file, directory, widths.count), mostEntries); index < entries;
         ++index) {
        const Index entry = directory + widths.count + index * widths.entry, value = entry + 4 + widths.offset;
        if (numberAt(file, entry, 2) != tag) continue;
        const Index type = numberAt(file, entry + 2, 2), count = numberAt(file, entry + 4, widths.offset);
        const bool isWithin = type > TIFF_IFD8 || count * TIFFDataWidth(TIFFDataType(type)) <= widths.offset;
        return TiffEntry{isWithin ? value : numberAt(file, value, widths.offset), count};
    }
    return std::nullopt;
}

bool firstPageHas(const InputFile& file, std::uint16_t tag) {
    return entryOf(file, firstDirectoryOf(file), tag).has_value();
}

Index firstDirectoryOf(const InputFile& file) {
    return numberAt(file, widthsOf(file).offset, widthsOf(file).offset);
}

TiffTags readDescriptiveTags(const InputFile& file, Index directory) {
    constexpr std::array<std::uint16_t, 26> wanted{TIFFTAG_ORIENTATION,
                                                   TIFFTAG_PREDICTOR,
                                                   gelKindTag,
                                                   gelScaleTag,
                                                   zeissSemTag,
                                                   fluoViewTag,
                                                   lsmTag,
                                                   oldFeiTag,
                                                   feiTag,
                                                   geoScaleTag,
                                                   geoKeysTag,
                                                   gdalMetadataTag,
                                                   gdalNoDataTag,
                                                   TIFFTAG_MAKE,
                                                   TIFFTAG_MODEL,
                                                   TIFFTAG_SOFTWARE,
                                                   TIFFTAG_DATETIME,
                                                   TIFFTAG_IMAGEDESCRIPTION,
                                                   TIFFTAG_XRESOLUTION,
                                                   TIFFTAG_YRESOLUTION,
                                                   TIFFTAG_RESOLUTIONUNIT,
                                                   TIFFTAG_COLORMAP,
                                                   metaMorphPlanesTag,
                                                   imageJCountsTag,
                                                   imageJDataTag,
                                                   notesTag};
    const Widths widths = widthsOf(file);
    TiffTags tags{.bigEndian = isBigEndian(file)};
    for (Index index = 0, entries = numberAt(file, directory, widths.count); index < entries; ++index) {
        const Index entry = directory + widths.count + index * widths.entry, value = entry + 4 + widths.offset;
        const auto tag = std::uint16_t(numberAt(file, entry, 2));
        const Index type = numberAt(file, entry + 2, 2);
        if (std::ranges::count(wanted, tag) == 0 || type > TIFF_IFD8) continue;

        const Index width = TIFFDataWidth(TIFFDataType(type)), size = width * numberAt(file, entry + 4, widths.offset);
        std::string bytes = file.bytes(size <= widths.offset ? value : numberAt(file, value, widths.offset), size);
        const Index wordBytes = type == TIFF_RATIONAL ? 4 : width;
        if (tags.bigEndian && wordBytes > 1)
            for (auto word = bytes.begin(); word != bytes.end(); word += wordBytes)
                std::reverse(word, word + wordBytes);
        tags.fields.try_emplace(tag, TiffField{TIFFDataType(type), std::move(bytes)});
    }
    return tags;
}

void requireWholeDirectory(const InputFile& file, Index directory) {
    const Widths widths = widthsOf(file);
    file.require(directory, widths.directory(numberAt(file, directory, widths.count)));
}

std::string encodeDirectory(const TiffTags& tags, Index offset, Index next, bool bigTiff) {
    const Widths widths(bigTiff);
    const Index valuesOffset = offset + widths.directory(std::ssize(tags.fields));
    std::string entries, values;
    append(entries, std::ssize(tags.fields), widths.count);
    for (const auto& [tag, field] : tags.fields) {
        const Index size = std::ssize(field.bytes);
        append(entries, tag, 2);
        append(entries, field.type, 2);
        append(entries, size / TIFFDataWidth(field.type), widths.offset);
        if (size <= widths.offset) {
            entries.append(field.bytes).append(widths.offset - size, '\0');
        } else {
            append(entries, valuesOffset + std::ssize(values), widths.offset);
            values.append(field.bytes).append(size % 2, '\0');
        }
    }
    append(entries, next, widths.offset);
    return entries + values;
}

} // namespace reticle::io
