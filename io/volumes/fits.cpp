#include <fitsio.h>

#include <mutex>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "io/common/array_axes.h"
#include "io/common/inflated.h"
#include "io/common/raw.h"
#include "io/common/spacing.h"
#include "io/plugin_formats.h"
#include "io/volumes/fits_cards.h"

namespace reticle::io {
namespace {

/// A cfitsio handle, at one header and data unit (HDU).
class Fits {
public:
    explicit Fits(const InputFile& file) : file_(file) {
        checkFitsCards(file, 0);
        fitsfile* opened = nullptr;
        // The usual call would take brackets in the name for commands.
        call(ffdkopn, &opened, absolute(file.path()).c_str(), READONLY);
        handle_.reset(opened);
    }

    /// Says whether there is one. They count from 0.
    bool moveTo(int unit) {
        int status = 0;
        fits_movabs_hdu(handle_.get(), unit + 1, nullptr, &status);
        // Some programs pad the file with anything.
        if (status == END_OF_FILE || status == UNKNOWN_REC) return false;
        check(status);
        return true;
    }

    /// Where the unit's data begins, and where the next unit does.
    Range extent() const {
        LONGLONG start = 0, end = 0;
        use(ffghadll, nullptr, &start, &end);
        return {start, end};
    }

    /// The slowest axis first; none if the unit holds no image.
    std::vector<Index> shape() const {
        constexpr int mostAxes = 16;
        int type = 0, rank = 0;
        std::array<LONGLONG, mostAxes> lengths{};
        use(ffghdt, &type);
        if (type == IMAGE_HDU) use(ffgiprll, mostAxes, nullptr, &rank, lengths.data());
        if (rank < 2 || rank > mostAxes || std::count(lengths.begin(), lengths.begin() + rank, 0) > 0) return {};
        return {lengths.rend() - rank, lengths.rend()};
    }

    std::string text(const std::string& key) const {
        std::array<char, FLEN_VALUE> value{};
        int status = 0;
        fits_read_key_str(handle_.get(), key.c_str(), value.data(), nullptr, &status);
        return std::string(trimmed(value.data()));
    }

    std::optional<double> number(const std::string& key) const {
        double value = 0;
        int status = 0;
        fits_read_key_dbl(handle_.get(), key.c_str(), &value, nullptr, &status);
        if (status == KEY_NO_EXIST || status == VALUE_UNDEFINED) return std::nullopt;
        if (status != 0) file_.failDamaged({TR("io", "“%1” cannot be “%2”"), key, text(key)});
        return value;
    }

    std::vector<std::pair<std::string, std::string>> cards() const {
        int count = 0, status = 0;
        use(ffghsp, &count, nullptr);
        std::vector<std::pair<std::string, std::string>> cards;
        std::array<char, FLEN_CARD> key{}, value{}, comment{};
        for (int i = 1; i <= count; ++i, status = 0)
            if (fits_read_keyn(handle_.get(), i, key.data(), value.data(), comment.data(), &status) == 0 && key[0])
                cards.emplace_back(key.data(), trimmed(value[0] ? value.data() : comment.data()));
        return cards;
    }

    /// Those of the world coordinate system and of its distortion, and of the observation, as they stand.
    std::string skyCards() const {
        constexpr std::array beginnings{"WCS",      "CRPIX",    "CRVAL",   "CDELT",    "CTYPE",   "CUNIT",   "CROTA",
                                        "CD1_",     "CD2_",     "CD3_",    "CD4_",     "CD00",    "PC0",     "PC1_",
                                        "PC2_",     "PC3_",     "PC4_",    "PV1_",     "PV2_",    "PV3_",    "PS1_",
                                        "PS2_",     "PS3_",     "PROJP",   "LONPOLE",  "LATPOLE", "RADESYS", "RADECSYS",
                                        "EQUINOX",  "EPOCH",    "MJD-OBS", "DATE-OBS", "MJDREF",  "SPECSYS", "VELREF",
                                        "RESTFR",   "RESTWAV",  "A_",      "B_",       "AP_",     "BP_",     "OBJECT ",
                                        "TELESCOP", "INSTRUME", "FILTER ", "EXPTIME",  "BMAJ ",   "BMIN ",   "BPA "};
        int count = 0;
        use(ffghsp, &count, nullptr);
        std::string cards;
        std::array<char, FLEN_CARD> card{};
        for (int i = 1; i <= count; ++i) {
            int status = 0;
            const auto begins = [&](const char* key) { return std::string_view(card.data()).starts_with(key); };
            if (fits_read_record(handle_.get(), i, card.data(), &status) != 0 ||
                std::ranges::none_of(beginnings, begins))
                continue;
            cards += card.data();
            cards.resize(roundUp(std::ssize(cards), FLEN_CARD - 1), ' ');
        }
        return cards;
    }

    /// Of the file, unpacked.
    Index length() const { return handle_->Fptr->filesize; }

    bool isTiled() const {
        int status = 0;
        return fits_is_compressed_image(handle_.get(), &status) != 0;
    }

    template <class... Arguments>
    void use(auto function, Arguments... arguments) const {
        call(function, handle_.get(), arguments...);
    }

    std::mutex mutex;

private:
    void call(auto function, auto... arguments) const {
        int status = 0;
        function(arguments..., &status);
        check(status);
    }

    void check(int status) const {
        if (status == 0) return;
        std::array<char, FLEN_STATUS> cause{};
        fits_get_errstatus(status, cause.data());
        file_.failDamaged(cause.data());
    }

    static void close(fitsfile* handle) {
        int status = 0;
        fits_close_file(handle, &status);
    }

    InputFile file_;
    std::unique_ptr<fitsfile, decltype(&close)> handle_{nullptr, close};
};

/// Damage in a later unit leaves the images before it to be had.
bool moveOn(const InputFile& file, Fits& fits, int unit, bool hasImages, Header& header) {
    try {
        if (unit > 0) checkFitsCards(file, fits.extent().end);
        return fits.moveTo(unit);
    } catch (const InputError& error) {
        if (!hasImages) throw;
        header.warnings.emplace_back(TR("io", "HDU %1 and what follows it were left out. %2"), unit, error.message());
        return false;
    }
}

/// Moves to the chosen unit.
void chooseUnit(const InputFile& file, Fits& fits, const std::string& wanted, Header& header, Progress& progress) {
    std::vector<Series> all;
    std::vector<int> units;
    for (int unit = 0; unit < limits::files && moveOn(file, fits, unit, !all.empty(), header); ++unit) {
        progress.check();
        const std::vector<Index> shape = fits.shape();
        if (shape.empty()) continue;
        Header sized;
        const ArrayAxes axes(file, shape, {}, sized);
        all.push_back(
            {std::string(trimmed("HDU " + std::to_string(unit) + ' ' + fits.text("EXTNAME"))), sized.image.size});
        units.push_back(unit);
    }
    if (all.empty())
        throw InputError(TR("io", "Cannot open %1: it holds tables or spectra but no image, or it is cut short."),
                         file.path());
    header.series = chooseSeries(file.path(), std::move(all), wanted);
    fits.moveTo(units[header.series.chosen]);
}

Encoding encodingOf(const Fits& fits, Header& header) {
    using enum Encoding::Number;
    int bits = 0;
    fits.use(ffgidt, &bits);
    Encoding encoding{bits < 0 ? Float : (bits == 8 ? Unsigned : Signed), std::abs(bits), std::abs(bits) > 8,
                      fits.number("BSCALE").value_or(1), fits.number("BZERO").value_or(0)};
    // An offset of half the range is how the format spells the types that it lacks.
    const bool flipsSign =
        bits > 0 && encoding.slope == 1 && encoding.intercept == (bits == 8 ? -128 : std::ldexp(1, bits - 1));
    header.storedType = (flipsSign ? Encoding{bits == 8 ? Signed : Unsigned, bits} : encoding).name();
    if (bits > 0) encoding.missing = fits.number(fits.isTiled() && fits.number("ZBLANK") ? "ZBLANK" : "BLANK");
    return encoding;
}

void readByLibrary(const InputFile& file, Fits& fits, const ArrayAxes& axes, const View& into, Progress& progress) {
    const Size size = into.box.size();
    for (const Box& cell : cellsOver(into.box, {limits::axisLength, divideUp(1 << 20, size.x)})) {
        progress.check();
        const View part = into.crop(cell);
        std::vector<long> first, last, steps(axes.rank(), 1);
        for (size_t dimension = axes.rank(); dimension-- > 0;) {
            first.push_back(axes.rangeOf(dimension, part.box).begin + 1);
            last.push_back(axes.rangeOf(dimension, part.box).end);
        }
        std::vector<double> values(part.box.count());
        const std::lock_guard lock(fits.mutex);
        // Asked for missing values, cfitsio would also take the infinities of a plain image for some.
        double missing = isFloat(into.type) && (fits.isTiled() || fits.number("BITPIX") > 0) ? NAN : 0;
        int anyMissing = 0;
        fits.use(ffgsv, TDOUBLE, first.data(), last.data(), steps.data(), &missing, values.data(), &anyMissing);
        if (fits.number("BITPIX") == 64 &&
            std::ranges::any_of(values, [](double value) { return std::abs(value) >= exactUpTo; }))
            failInexact(file);
        visitType(part.type, [&]<class T>(T) {
            for (Index y = part.box.y.begin; y < part.box.y.end; ++y)
                std::copy_n(&values[(y - part.box.y.begin) * size.x], size.x,
                            part.row<T>(y, cell.z.begin, cell.c.begin, cell.t.begin));
        });
    }
}

ReaderPointer open(const InputFile& file, const OpenRequest& request, Progress& progress) {
    const auto fits = std::make_shared<Fits>(file);
    Header header{.format = "FITS"};
    chooseUnit(file, *fits, request.series, header, progress);
    header.metadata = fits->cards();
    const ArrayAxes axes(file, fits->shape(), {}, header);
    const Encoding encoding = encodingOf(*fits, header);
    const Size size = header.image.size;
    file.checkedBytes(size, header.image.type = encoding.type());
    header.image.calibration.turn.flipsY = fits->text("ROWORDER") != "TOP-DOWN";
    if (!fits->text("CTYPE1").empty()) header.image.file.skyCards = fits->skyCards();
    for (size_t axis = 0; axis < std::min<size_t>(axes.rank(), 3); ++axis)
        if (const std::string number = std::to_string(axis + 1), unit = fits->text("CUNIT" + number);
            metresPer(unit) && (axis < 2 || header.image.calibration.hasSpacing()))
            setSpacing(file.path(), header, axis, std::abs(fits->number("CDELT" + number).value_or(0)),
                       canonicalUnit(unit));

    const auto [start, end] = fits->extent();
    const bool gzipped = isGzip(InputFile(file.path()));
    // Unsigned 64-bit samples are stored near -2^63, where float64 cannot tell them apart.
    if (!fits->isTiled() && !gzipped && header.storedType != "uint64")
        return rawReader(file, header, RawLayout::dense(encoding, start, size, axes.fastestFirst()), progress);
    if (end > fits->length()) file.failCut();
    header.chunk = {.x = size.x};
    if (fits->isTiled()) header.chunk.y = Index(std::clamp(fits->number("ZTILE2").value_or(1), 1.0, double(size.y)));
    return readerOf(header,
                    [=](const View& into, Progress& progress) { readByLibrary(file, *fits, axes, into, progress); });
}

} // namespace

RETICLE_PLUGIN const FitsPlugin reticlePlugin{open};

} // namespace reticle::io
