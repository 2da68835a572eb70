#include <zstd.h>

#include <nlohmann/json.hpp>

#include "io/formats.h"
#include "tests/io/files.h"

namespace reticle::test {
namespace {

using Json = nlohmann::json;

std::string zstdOf(const std::string& content) {
    std::string packed(ZSTD_compressBound(content.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), content.data(), content.size(), 1));
    return packed;
}

/// Bit by bit, from the polynomial.
std::string withCrc32c(const std::string& content) {
    std::uint32_t sum = ~0U;
    for (size_t bit = 0; bit < 8 * content.size(); ++bit)
        sum = (sum >> 1) ^ (((sum ^ (content[bit / 8] >> bit % 8)) & 1) * 0x82F63B78);
    return content + bytesAs<std::uint32_t>({~sum});
}

Json codec(const char* name, const Json& settings = Json::object()) {
    return {{"name", name}, {"configuration", settings}};
}

Json secondVersion(const std::vector<Index>& shape, const std::vector<Index>& chunks) {
    return {{"zarr_format", 2}, {"shape", shape},  {"chunks", chunks},      {"dtype", "|u1"},
            {"order", "C"},     {"fill_value", 9}, {"compressor", nullptr}, {"filters", nullptr}};
}

Json thirdVersion(const std::vector<Index>& shape, const std::vector<Index>& chunks, const std::vector<Json>& codecs) {
    return {{"zarr_format", 3},
            {"node_type", "array"},
            {"shape", shape},
            {"data_type", "uint8"},
            {"chunk_grid", codec("regular", {{"chunk_shape", chunks}})},
            {"chunk_key_encoding", {{"name", "default"}}},
            {"fill_value", 9},
            {"codecs", codecs}};
}

Json multiscales(const std::vector<double>& scale) {
    const Json level{{"path", "0"}, {"coordinateTransformations", {{{"type", "scale"}, {"scale", scale}}}}};
    const Json axes{{{"name", "stain"}, {"type", "channel"}},
                    {{"name", "y"}, {"unit", "micrometer"}},
                    {{"name", "x"}, {"unit", "nanometer"}}};
    return {{"multiscales", {{{"axes", axes}, {"datasets", {level}}}}}};
}

class ZarrFiles : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void edgeChunksAreCutAndAbsentOnesFilled() {
        const Folder folder;
        Json array = secondVersion({3, 3}, {2, 2});
        folder.put(".zarray", array.dump());
        folder.put("0.0", "\1\2\3\4");
        folder.put("1.1", "\5\6\7\6");
        QCOMPARE(load(folder / "").values(), "1 2 9 3 4 9 9 9 5");
        array["order"] = "F";
        QCOMPARE(load(folder.put(".zarray", array.dump())).values(), "1 3 9 2 4 9 9 9 5");
        folder.put("1.1", "\5\6\7");
        VERIFY_CONTAINS(failureOf<InputError>([&] { load(folder / ""); }), "1.1");
        QCOMPARE(valuesOf(readBox(openSource(folder / ""), {{0, 2}, {0, 1}})), "1 3");
    }

    void packedValuesAreUnpackedAndPythonsNanIsRead() {
        const Folder folder;
        folder.put(".zarray", secondVersion({1, 3}, {1, 2}).dump());
        folder.put(".zattrs", R"({"scale_factor": 0.5, "add_offset": 10, "_FillValue": 2, "NaN": -Infinity})");
        folder.put("0.0", "\1\2");
        QCOMPARE(load(folder / "").values(), "10.5 nan 14.5");
    }

    void theThirdVersionsCodecsAreUndone() {
        const Folder folder;
        Json array = thirdVersion({1, 2, 3}, {1, 2, 2},
                                  {codec("transpose", {{"order", {2, 0, 1}}}), codec("bytes", {{"endian", "big"}}),
                                   codec("gzip"), codec("crc32c")});
        array.update({{"data_type", "float16"}, {"fill_value", "NaN"}});
        folder.put("zarr.json", array.dump());
        std::string chunk = withCrc32c(gzipped(bytesAs<std::uint16_t>({0x3C, 0x40, 0x42, 0x44})));
        folder.put("c/0/0/0", chunk);
        QCOMPARE(load(folder / "").values(), "1 3 nan 2 4 nan");
        chunk.back() ^= 1;
        folder.put("c/0/0/0", chunk);
        VERIFY_CONTAINS(failureOf<InputError>([&] { load(folder / ""); }), "checksum");
    }

    void aShardMayLackChunks() {
        for (const bool indexFirst : {false, true}) {
            const Folder folder;
            const Json shard{{"chunk_shape", {1, 2}},
                             {"codecs", {codec("bytes"), codec("zstd")}},
                             {"index_codecs", {codec("bytes"), codec("crc32c")}},
                             {"index_location", indexFirst ? "start" : "end"}};
            folder.put("zarr.json", thirdVersion({2, 4}, {2, 4}, {codec("sharding_indexed", shard)}).dump());
            const std::string first = zstdOf("\1\2"), last = zstdOf("\3\4"), chunks = last + first;
            const Index start = indexFirst ? 68 : 0;
            const std::string index = withCrc32c(
                bytesAs<Index>({start + std::ssize(last), std::ssize(first), -1, -1, -1, -1, start, std::ssize(last)}));
            const std::string content = indexFirst ? index + chunks : chunks + index;
            folder.put("c/0/0", content);
            QCOMPARE(load(folder / "").values(), "1 2 9 9 9 9 3 4");
            folder.put("c/0/0", content.substr(0, content.size() - 1));
            VERIFY_CONTAINS(failureOf<InputError>([&] { load(folder / ""); }), "cut short");
        }
    }

    void omeGivesAxesSpacingChannelsAndLabels() {
        const Folder folder;
        Json attributes = multiscales({1, 0.5, 250});
        attributes["omero"]["channels"] = {{{"label", "DAPI"}, {"color", "0000FF"}}, {{"label", "GFP"}}};
        for (const std::string group : {"", "labels/", "labels/cells/"}) folder.put(group + ".zgroup", "{}");
        for (const std::string image : {"", "labels/cells/"}) {
            folder.put(image + ".zattrs", attributes.dump());
            folder.put(image + "0/.zarray", secondVersion({2, 1, 1}, {1, 1, 1}).dump());
            attributes["image-label"] = Json::object();
        }
        const Opened opened = load(folder / "");
        QCOMPARE(opened.image, (ImageInfo{.size = {.c = 2},
                                          .calibration = {{250, 0.5 * (1e-6 / 1e-9)}, "nm"},
                                          .channels = {{"DAPI", {{}, {0, 0, 255}}}, {"GFP"}}}));
        QCOMPARE(opened.series.text(), "0 “/” (1 × 1, c 2), 1 “/labels/cells” (1 × 1, c 2)");
        QCOMPARE(load(folder / "", "1").image.content, Content::Labels);
    }

    void whatCannotBeReadRightIsRefused() {
        const auto refusal = [](const Json& changes) {
            const Folder folder;
            Json array = secondVersion({2, 2}, {1, 1});
            array.update(changes);
            return failureOf<InputError>([&] { load(folder.put(".zarray", array.dump())); });
        };
        VERIFY_CONTAINS(refusal({{"filters", {{{"id", "delta"}}}}}), "“delta”");
        VERIFY_CONTAINS(refusal({{"dtype", "<c8"}}), "type of number");
        VERIFY_CONTAINS(refusal({{"chunks", {0, 1}}}), "makes no sense");
        VERIFY_CONTAINS(refusal({{"chunks", "1, 1"}}), "damaged");
        VERIFY_CONTAINS(refusal({{"shape", {1e9, 1e9}}}), "limits");
        VERIFY_CONTAINS(refusal({{"deep", Json::parse(std::string(50, '[') + std::string(50, ']'))}}), "nested");
    }

    void thePyramidHalvesByMeansAndLabelsByChoice() {
        const Folder folder;
        ImageInfo image{.size = {1031, 3, 2}, .type = SampleType::UInt16, .calibration = {{0.5, 0.5, 2}, "um"}};
        const Tile pixels = noise(image);
        save({folder / "a.ome.zarr", image}, pixels);
        const Source source = openSource(folder / "a.ome.zarr");
        const Tile half = readBox({.reader = source.reader->coarser()}, Box::whole({516, 2, 2}));
        QCOMPARE(
            half.at(300, 0, 1),
            std::rint((pixels.at(600, 0, 1) + pixels.at(601, 0, 1) + pixels.at(600, 1, 1) + pixels.at(601, 1, 1)) / 4));
        QCOMPARE(half.at(515, 1), pixels.at(1030, 2));
        QCOMPARE(source.reader->coarser()->coarser()->coarser()->header().image.size, (Size{129, 1, 2}));
        const Json level = Json::parse(contentOf(folder / "a.ome.zarr/.zattrs"))["multiscales"][0]["datasets"][1];
        QCOMPARE(level["coordinateTransformations"].dump(),
                 R"([{"scale":[2.0,1.0,1.0],"type":"scale"},{"translation":[0.0,0.25,0.25],"type":"translation"}])");

        image.content = Content::Labels;
        save({folder / "a.ome.zarr", image, {}, true}, pixels);
        QCOMPARE(
            readBox({.reader = openSource(folder / "a.ome.zarr").reader->coarser()}, {{300, 301}, {0, 1}}).at(300, 0),
            pixels.at(600, 0));
        QCOMPARE(folder.entries(), QStringList{"a.ome.zarr"});
    }

    void aFolderOfOtherThingsIsNeverReplaced() {
        const Folder folder;
        folder.put("a.zarr/thesis.txt", "years of work");
        VERIFY_CONTAINS(failureOf<OutputError>([&] { builtInFormats().create({folder / "a.zarr", {}, {}, true}); }),
                        "not replaced");
        QCOMPARE(contentOf(folder / "a.zarr/thesis.txt"), "years of work");
        folder.put("b.zarr/.zgroup", "{}");
        for (const std::string name : {"image", "labels"})
            folder.put("b.zarr/" + name + "/.zarray", secondVersion({1, 1}, {1, 1}).dump());
        VERIFY_CONTAINS(failureOf<OutputError>([&] { builtInFormats().create({folder / "b.zarr", {}, {}, true}); }),
                        "several images");
    }
};

RETICLE_SUITE(ZarrFiles)

} // namespace
} // namespace reticle::test

#include "zarr_test.moc"
