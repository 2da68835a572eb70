#pragma once

#include <tiff.h>

#include <cstring>
#include <map>

#include "io/common/input_file.h"

// Directories as plain bytes. libtiff cannot lay a file out before its pixels are known, and when it reads, it rounds
// fractions and drops the colour maps that ImageJ gives to images of more than 8 bits.

namespace reticle::io {

inline constexpr std::uint16_t imageJCountsTag = 50838, imageJDataTag = 50839, metaMorphSettingsTag = 33628,
                               metaMorphPlanesTag = 33629, hamamatsuTag = 65420, gelKindTag = 33445,
                               gelScaleTag = 33446, zeissSemTag = 34118, fluoViewTag = 34362, lsmTag = 34412,
                               oldFeiTag = 34680, feiTag = 34682, geoScaleTag = 33550, geoKeysTag = 34735,
                               gdalMetadataTag = 42112, gdalNoDataTag = 42113;
/// From the range that the standard leaves for private use.
inline constexpr std::uint16_t notesTag = 65123;

struct TiffField {
    TIFFDataType type = TIFF_NOTYPE;
    std::string bytes; ///< With numbers in this computer's byte order.

    template <class T>
    static TiffField of(TIFFDataType type, const std::vector<T>& values) {
        return {type, {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)}};
    }
    static TiffField ofShort(int value) { return of<std::uint16_t>(TIFF_SHORT, {std::uint16_t(value)}); }
    static TiffField ofLong(Index value) { return of<std::uint32_t>(TIFF_LONG, {std::uint32_t(value)}); }
    static TiffField ofText(const std::string& text) { return {TIFF_ASCII, text + '\0'}; }
};

struct TiffTags {
    std::map<std::uint16_t, TiffField> fields;
    bool bigEndian = false; ///< Of the file, and so of whatever a field of bytes holds.

    std::string_view bytes(std::uint16_t tag) const;
    std::string_view text(std::uint16_t tag) const { return bytes(tag).substr(0, bytes(tag).find('\0')); }

    /// None if the field is missing or of another type.
    template <class T>
    std::vector<T> values(std::uint16_t tag, TIFFDataType type) const {
        const auto found = fields.find(tag);
        if (found == fields.end() || found->second.type != type || found->second.bytes.empty()) return {};
        std::vector<T> result(found->second.bytes.size() / sizeof(T));
        std::memcpy(result.data(), found->second.bytes.data(), result.size() * sizeof(T));
        return result;
    }
};

bool isTiff(const InputFile& file);
Index firstDirectoryOf(const InputFile& file);
/// Where an entry's values lie, and how many it says there are.
struct TiffEntry {
    Index offset, count;
};
std::optional<TiffEntry> entryOf(const InputFile& file, Index directory, std::uint16_t tag);
bool firstPageHas(const InputFile& file, std::uint16_t tag);

/// The fields that describe the image rather than its layout.
TiffTags readDescriptiveTags(const InputFile& file, Index directory);

/// Refuses a file that ends within the directory, which libtiff would take for the last page.
void requireWholeDirectory(const InputFile& file, Index directory);

/// A little-endian directory that is to lie at `offset`, followed by the values that do not fit into it.
std::string encodeDirectory(const TiffTags& tags, Index offset, Index next, bool bigTiff);

} // namespace reticle::io
