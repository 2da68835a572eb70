#include <fitsio.h>
#include <fmt/format.h>
#include <hdf5.h>

#include "core/image/plane_transform.h"
#include "tests/io/files.h"

namespace reticle::test {
namespace {

using namespace std::string_literals;

/// A header and data unit. The cards are keys and values in turn.
std::string unitOf(const std::vector<std::string>& cards, std::string samples) {
    constexpr Index record = 2880;
    std::string header;
    for (size_t i = 0; i < cards.size(); i += 2)
        header += fmt::format(fmt::runtime(cards[i + 1].starts_with('\'') ? "{:8}= {:70}" : "{:8}= {:>20}{:50}"),
                              cards[i], cards[i + 1], "");
    header += "END";
    header.resize(roundUp(std::ssize(header), record), ' ');
    samples.resize(roundUp(std::ssize(samples), record));
    return header + samples;
}

std::string fitsOf(const std::vector<std::string>& extraCards, const std::string& samples) {
    std::vector<std::string> cards{"SIMPLE", "T", "BITPIX", "16", "NAXIS", "2", "NAXIS1", "1", "NAXIS2", "2"};
    cards.insert(cards.end(), extraCards.begin(), extraCards.end());
    return unitOf(cards, samples);
}

class Hdf5File {
public:
    explicit Hdf5File(const std::filesystem::path& path)
        : file_(H5Fcreate(path.c_str(), H5F_ACC_TRUNC, H5P_DEFAULT, H5P_DEFAULT)) {}
    ~Hdf5File() {
        for (const hid_t id : open_) H5Idec_ref(id);
        H5Fclose(file_);
    }
    Hdf5File(const Hdf5File&) = delete;
    Hdf5File& operator=(const Hdf5File&) = delete;

    /// Its values count from 0. With a chunk, it is compressed.
    hid_t add(const std::string& name, hid_t type, const std::vector<hsize_t>& shape,
              const std::vector<hsize_t>& chunk = {}) {
        const hid_t links = keep(H5Pcreate(H5P_LINK_CREATE)), layout = keep(H5Pcreate(H5P_DATASET_CREATE));
        H5Pset_create_intermediate_group(links, 1);
        if (!chunk.empty() && H5Pset_chunk(layout, int(chunk.size()), chunk.data()) >= 0) H5Pset_deflate(layout, 1);
        const hid_t space = keep(H5Screate_simple(int(shape.size()), shape.data(), nullptr));
        const hid_t data = keep(H5Dcreate2(file_, name.c_str(), type, space, links, layout, H5P_DEFAULT));
        if (const hssize_t count = H5Sget_simple_extent_npoints(space); count < 100)
            H5Dwrite(data, H5T_NATIVE_UINT8, H5S_ALL, H5S_ALL, H5P_DEFAULT, counting(int(count)).data());
        return data;
    }

    void describe(hid_t data, const char* name, hid_t type, hsize_t count, const void* values) {
        H5Awrite(
            keep(H5Acreate2(data, name, type, keep(H5Screate_simple(1, &count, nullptr)), H5P_DEFAULT, H5P_DEFAULT)),
            type, values);
    }

private:
    hid_t keep(hid_t id) { return open_.emplace_back(id); }

    hid_t file_;
    std::vector<hid_t> open_;
};

class Containers : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fitsKeepsItsRowsAndIsShownWithYUp() {
        const std::string content = fitsOf({}, "\0\1\xff\xfe"s);
        const Opened opened = decode(content);
        QCOMPARE(opened.values(), "1 -2");
        QCOMPARE(uprightMapping(opened.image).toImage(Point{0.5, 0.5}), (Point{0.5, 1.5}));
        QCOMPARE(decode(gzipped(content)).values(), "1 -2");
        VERIFY_CUTS_ARE_SAFE(content);
        VERIFY_CUTS_ARE_SAFE(gzipped(content));
    }

    void fitsValuesArePhysical() {
        const Opened unsignedShorts = decode(fitsOf({"BZERO", "32768"}, "\x80\0\x7f\xff"s));
        QCOMPARE(unsignedShorts.values(), "0 65535");
        QCOMPARE(unsignedShorts.storedType, "uint16");
        const std::string scaled = fitsOf({"BSCALE", "5.0D-1", "BZERO", "10", "BLANK", "-2"}, "\0\1\xff\xfe"s);
        QCOMPARE(decode(scaled).values(), "10.5 nan");
        QCOMPARE(decode(gzipped(scaled)).values(), "10.5 nan");
    }

    void fitsUnitsAreSeriesAndBracketsInTheNameAreNoCommand() {
        const auto extension = [](const char* name, const std::string& sample) {
            return unitOf({"XTENSION", "'IMAGE   '", "BITPIX", "8", "NAXIS", "2", "NAXIS1", "1", "NAXIS2", "1",
                           "PCOUNT", "0", "GCOUNT", "1", "EXTNAME", name},
                          sample);
        };
        const Folder folder;
        const auto path = folder.put("a[2].fits", unitOf({"SIMPLE", "T", "BITPIX", "8", "NAXIS", "0"}, "") +
                                                      extension("'SCI'", "\5") + extension("'ERR'", "\6"));
        QCOMPARE(load(path).series.text(), "0 “HDU 1 SCI” (1 × 1), 1 “HDU 2 ERR” (1 × 1)");
        QCOMPARE(load(path).values(), "5");
        QCOMPARE(load(path, "HDU 2 ERR").values(), "6");
    }

    void tileCompressedFitsIsRead() {
        const Folder folder;
        fitsfile* file = nullptr;
        int status = 0;
        std::array<long, 2> shape{3, 2};
        std::array<unsigned short, 6> samples{0, 1, 2, 3, 40000, 65535};
        fits_create_diskfile(&file, (folder / "a.fz").c_str(), &status);
        fits_set_compression_type(file, RICE_1, &status);
        fits_create_img(file, USHORT_IMG, 2, shape.data(), &status);
        fits_write_img(file, TUSHORT, 1, samples.size(), samples.data(), &status);
        QCOMPARE(fits_close_file(file, &status), 0);
        QCOMPARE(load(folder / "a.fz").values(), "0 1 2 3 40000 65535");
        QCOMPARE(valuesOf(readBox(openSource(folder / "a.fz"), {{1, 3}, {1, 2}})), "40000 65535");

        // Found by fuzzing: cfitsio would end the program.
        const std::string content = contentOf(folder / "a.fz");
        for (const std::string card : {"ZVAL2   =      (             2 / bytes per pixel (1, 2, 4, or 8)",
                                       "ZTILE1  =                    0", "ZVAL1   =                    0"})
            VERIFY_CONTAINS(refusalOf(std::string(content).replace(content.find(card.substr(0, 8)), card.size(), card)),
                            "cannot be");
    }

    void hdf5DataSetsAreSeries() {
        const Folder folder;
        {
            Hdf5File file(folder / "a.h5");
            file.add("t10/raw", H5T_IEEE_F32BE, {1, 2});
            file.add("t9/raw", H5T_STD_I16BE, {2, 2, 3}, {1, 2, 2});
            file.add("a list", H5T_STD_U8LE, {4});
        }
        const Opened first = load(folder / "a.h5");
        QCOMPARE(first.series.text(), "0 “/t9/raw” (3 × 2 × 2), 1 “/t10/raw” (2 × 1)");
        QCOMPARE(first.values(), "0 1 2 3 4 5 6 7 8 9 10 11");
        QCOMPARE(first.chunk, (Size{2, 2}));
        QCOMPARE(valuesOf(readBox(openSource(folder / "a.h5"), {{1, 3}, {1, 2}, {1, 2}})), "10 11");
        QCOMPARE(load(folder / "a.h5", "t10/raw").image.type, SampleType::Float32);
        const std::string content = contentOf(folder / "a.h5");
        VERIFY_CONTAINS(refusalOf(content.substr(0, content.size() - 1)), "truncated");
    }

    void hdf5LabelsAndSpacingAreUsed() {
        const Folder folder;
        {
            Hdf5File file(folder / "a.h5");
            const hid_t labelled = file.add("labelled", H5T_STD_U8LE, {1, 2, 2});
            file.describe(labelled, "DIMENSION_LABELS", H5T_FORTRAN_S1, 3, "yxc");
            file.describe(labelled, "element_size_um", H5T_NATIVE_DOUBLE, 3, std::array{3.0, 0.5, 0.25}.data());
            file.add("unnamed", H5T_STD_U8LE, {2, 3, 1, 1, 1});
        }
        const Opened opened = load(folder / "a.h5", "/labelled");
        QCOMPARE(opened.image, (ImageInfo{.size = {2, 1, 1, 2}, .calibration = {{0.25, 0.5, 3}, "um"}}));
        QCOMPARE(opened.values(), "0 2 1 3");
        VERIFY_CONTAINS(load(folder / "a.h5", "/unnamed").warningText(), "taken as t, c, z, y, x");
    }

    void hdf5PastTheLimitsIsRefused() {
        const Folder folder;
        Hdf5File(folder / "huge.h5").add("data", H5T_STD_U8LE, {100'000, 100'000, 100'000}, {1, 8, 8});
        VERIFY_CONTAINS(failureOf<InputError>([&] { openSource(folder / "huge.h5"); }), "limits");
        std::string name = "data";
        for (int depth = 0; depth < 40; ++depth) name += "/a";
        Hdf5File(folder / "deep.h5").add(name, H5T_STD_U8LE, {1, 1});
        VERIFY_CONTAINS(failureOf<InputError>([&] { openSource(folder / "deep.h5"); }), "nested");
    }

    void makersFormatsComeWithTheWayToConvertThem() {
        const Folder folder;
        const QString refusal = failureOf<InputError>([&] { load(folder.put("a.zvi", std::string(200, 'z'))); });
        VERIFY_CONTAINS(refusal, "Zeiss ZVI");
        VERIFY_CONTAINS(refusal, "--bio-formats");
    }
};

RETICLE_SUITE(Containers)

} // namespace
} // namespace reticle::test

#include "containers_test.moc"
