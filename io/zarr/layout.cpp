#include "io/zarr/layout.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <boost/beast/core/detail/base64.hpp>

#include <charconv>
#include <numeric>

#include "io/common/packing.h"
#include "io/volumes/text_header.h"

namespace reticle::io {
namespace {

[[noreturn]] void failCodec(const InputFile& file, const std::string& name) {
    file.failUnsupported({TR("io", "the Zarr codec “%1” in this place"), name});
}

Compression compressionNamed(const InputFile& file, const std::string& name) {
    using enum Compression;
    static const std::map<std::string, Compression> known{
        {"blosc", Blosc}, {"zstd", Zstd}, {"gzip", Deflate}, {"zlib", Deflate}, {"bz2", Bzip2}};
    const auto found = known.find(name.starts_with("numcodecs.") ? name.substr(name.find('.') + 1) : name);
    if (found == known.end()) failCodec(file, name);
    return found->second;
}

Encoding encodingNamed(const InputFile& file, const Json& type) {
    const auto encoding = type.is_string() ? Encoding::named(type) : std::nullopt;
    if (!encoding) file.failUnsupported(TR("io", "this type of number"));
    return *encoding;
}

double fillOf(const InputFile& file, const Json& fill, const Encoding& encoding) {
    if (!fill.is_string()) return fill.is_boolean() ? fill.get<bool>() : (fill.is_null() ? 0 : fill.get<double>());
    const auto& text = fill.get_ref<const std::string&>();
    if (const auto number = parseSample(text)) return *number;
    std::uint64_t bits = 0;
    if (!text.starts_with("0x") || std::from_chars(&text[2], &text[text.size()], bits, 16).ec != std::errc())
        file.failDamaged({TR("io", "“%1” cannot be “%2”"), "fill_value", text.substr(0, 60)});
    const Tile value = hostTile(Box::whole({}), encoding.type());
    decodeSamples(file, {encoding.number, encoding.bits}, {&bits, 0, 1, 1}, value.data);
    return value.at(0, 0);
}

/// In Zarr v3, xarray writes a float as its eight bytes in base64.
std::string attributeText(const Json& value) {
    if (!value.is_string()) return value.dump();
    const auto& text = value.get_ref<const std::string&>();
    double number = 0;
    // Eight bytes take eleven digits and a filler.
    if (text.size() != 12 || !text.ends_with('=')) return text;
    std::array<char, 9> bytes{};
    if (boost::beast::detail::base64::decode(bytes.data(), text.data(), text.size()).first != sizeof number)
        return text;
    std::memcpy(&number, bytes.data(), sizeof number);
    return fmt::format("{}", number);
}

std::vector<Index> lengthsIn(const Json& list) {
    std::vector<Index> lengths;
    for (const double length : list.get<std::vector<double>>()) lengths.push_back(Index(std::clamp(length, 0.0, 1e18)));
    return lengths;
}

/// An extension may be given by its name alone.
std::string nameOf(const Json& extension) {
    return extension.is_string() ? extension : extension.at("name");
}

Json settingsOf(const Json& extension) {
    return extension.contains("configuration") ? extension["configuration"] : Json::object();
}

} // namespace

ZarrLayout::ZarrLayout(const ZarrNode& node, bool inOmeZarr) {
    node.interpret([&] {
        shape = lengthsIn(node.description.at("shape"));
        order.resize(shape.size());
        std::iota(order.begin(), order.end(), 0);
        if (node.description.at("zarr_format") == 2)
            readSecondVersion(node);
        else
            readThirdVersion(node);
        fill = fillOf(node.file, node.description.value("fill_value", Json()), encoding);
    });
    encoding =
        withPacking(encoding, [&](const char* name) { return attributeText(node.attributes.value(name, Json())); });
    // In Zarr v2, xarray keeps the mark of a missing value there. Other programs put 0 there, and mean it.
    if (!inOmeZarr && !encoding.missing && (encoding.scaled() || fill != 0) &&
        node.attributes.contains("_ARRAY_DIMENSIONS") && node.description.value("fill_value", Json()).is_number()) {
        encoding.setMissing(fill);
        fill = *encoding.missing;
    }
    fill = encoding.physical(fill);
    bool sound = fileShape.size() == shape.size() && chunkShape.size() == shape.size();
    for (size_t i = 0; sound && i < shape.size(); ++i)
        sound = chunkShape[i] > 0 && fileShape[i] > 0 && fileShape[i] % chunkShape[i] == 0;
    if (!sound || (separator_ != "." && separator_ != "/"))
        node.file.failDamaged(TR("io", "its header makes no sense"));
}

std::string ZarrLayout::keyOf(const std::vector<Index>& place) const {
    return fmt::format("{}{}", prefix_, fmt::join(place, separator_));
}

void ZarrLayout::readSecondVersion(const ZarrNode& node) {
    const Json& array = node.description;
    fileShape = chunkShape = lengthsIn(array.at("chunks"));
    encoding = encodingNamed(node.file, array.at("dtype"));
    if (array.at("order") == "F") std::ranges::reverse(order);
    if (const Json filters = array.value("filters", Json()); !filters.empty())
        failCodec(node.file, filters.at(0).at("id"));
    if (const Json compressor = array.value("compressor", Json()); !compressor.is_null())
        compression = compressionNamed(node.file, compressor.at("id"));
    const Json separator = array.value("dimension_separator", Json());
    separator_ = separator.is_null() ? "." : separator.get<std::string>();
    // Early OME-Zarr nests its chunks in folders without saying so.
    if (std::error_code unreadable; separator.is_null() && is_directory(node.folder / "0", unreadable))
        separator_ = '/';
    // xarray's custom.
    names = node.attributes.value("_ARRAY_DIMENSIONS", names);
}

void ZarrLayout::readThirdVersion(const ZarrNode& node) {
    const Json& array = node.description;
    if (array.at("zarr_format") != 3 || nameOf(array.at("chunk_grid")) != "regular" ||
        !array.value("storage_transformers", Json()).empty())
        node.file.failUnsupported(TR("io", "this version or extension of Zarr"));
    fileShape = chunkShape = lengthsIn(settingsOf(array["chunk_grid"]).at("chunk_shape"));
    encoding = encodingNamed(node.file, array.at("data_type"));
    const Json& keys = array.at("chunk_key_encoding");
    const bool old = nameOf(keys) == "v2";
    if (!old && nameOf(keys) != "default") node.file.failUnsupported(TR("io", "this version or extension of Zarr"));
    separator_ = settingsOf(keys).value("separator", old ? "." : "/");
    if (!old) prefix_ = 'c' + separator_;
    for (const Json& name : array.value("dimension_names", Json()))
        names.push_back(name.is_null() ? "" : name.get<std::string>());
    readCodecs(node.file, array.at("codecs"));
}

/// Takes transpositions, the bytes, a compression and a checksum, in this order; or a shard of such chunks.
void ZarrLayout::readCodecs(const InputFile& file, const Json& codecs) {
    for (const Json& codec : codecs) {
        const std::string name = nameOf(codec);
        const Json settings = settingsOf(codec);
        if (checked) failCodec(file, name);
        if (name == "sharding_indexed" && codecs.size() == 1 && !shard) {
            readShard(file, settings);
        } else if (name == "transpose") {
            auto moved = settings.at("order").get<std::vector<size_t>>();
            if (!std::ranges::is_permutation(moved, order)) file.failDamaged(TR("io", "its header makes no sense"));
            for (size_t& dimension : moved) dimension = order[dimension];
            order = moved;
        } else if (name == "bytes") {
            encoding.bigEndian = encoding.bits > 8 && settings.value("endian", "little") == "big";
        } else if (name == "crc32c") {
            checked = true;
        } else if (std::exchange(compression, compressionNamed(file, name)) != Compression::None) {
            failCodec(file, name);
        }
    }
}

void ZarrLayout::readShard(const InputFile& file, const Json& settings) {
    shard = {.indexFirst = settings.value("index_location", "end") == "start"};
    chunkShape = lengthsIn(settings.at("chunk_shape"));
    for (const Json& codec : settings.at("index_codecs"))
        if (nameOf(codec) == "crc32c" && !shard->indexChecked)
            shard->indexChecked = true;
        else if (nameOf(codec) != "bytes" || settingsOf(codec).value("endian", "little") != "little")
            failCodec(file, nameOf(codec));
    readCodecs(file, settings.at("codecs"));
}

} // namespace reticle::io
