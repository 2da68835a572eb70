#include "io/tiff/metadata.h"

#include <ranges>
#include <system_error>

#include "core/base/limits.h"

namespace reticle::io {
namespace {

std::vector<Rgb> colourMapOf(const TiffTags& tags) {
    const auto map = tags.values<std::uint16_t>(TIFFTAG_COLORMAP, TIFF_SHORT);
    // Some writers store 8 bits where the standard asks for 16.
    const int shift = std::ranges::any_of(map, [](int value) { return value > 255; }) ? 8 : 0;
    std::vector<Rgb> colours(map.size() / 3);
    for (size_t i = 0; i < colours.size(); ++i)
        for (size_t c = 0; c < 3; ++c) colours[i][c] = map[c * colours.size() + i] >> shift;
    return colours;
}

/// What programs write when they know no resolution.
bool isPlaceholder(double dotsPerInch) {
    return std::ranges::any_of(std::array{1.0, 2.54, 72.0, 96.0},
                               [&](double usual) { return std::abs(dotsPerInch / usual - 1) < 1e-3; });
}

bool isGrey(const std::vector<Rgb>& colours) {
    const auto lighter = [](const Rgb& a, const Rgb& b) { return a[0] < b[0]; };
    return std::ranges::all_of(colours, [](const Rgb& c) { return c[0] == c[1] && c[1] == c[2]; }) &&
           (std::ranges::is_sorted(colours, lighter) || std::ranges::is_sorted(std::views::reverse(colours), lighter));
}

} // namespace

void calibrateByResolution(const TiffTags& tags, Header& header) {
    const auto units = tags.values<std::uint16_t>(TIFFTAG_RESOLUTIONUNIT, TIFF_SHORT);
    const int unit = units.empty() ? RESUNIT_INCH : units[0];
    const auto x = pixelLength(tags, TIFFTAG_XRESOLUTION), y = pixelLength(tags, TIFFTAG_YRESOLUTION);
    if (!x || (unit != RESUNIT_INCH && unit != RESUNIT_CENTIMETER)) return;
    if (isPlaceholder((unit == RESUNIT_INCH ? 1 : 2.54) / *x)) return;
    const Calibration stated{{x, y}, unit == RESUNIT_INCH ? "inch" : "cm"}, inMicrometres = stated.in("um");
    // Printers stay below 2540 dpi, and microscopes above.
    if (*inMicrometres.spacing[0] > 10 * (1 + 1e-9)) {
        header.offered = inMicrometres;
        return;
    }
    header.image.calibration.spacing = stated.spacing;
    header.image.calibration.unit = stated.unit;
}

void addPlanesWithoutPages(const InputFile& file, Index count, std::vector<TiffPage>& pages) {
    const TiffPage first = pages.front();
    if (pages.size() > 1 || !first.rawOffset || count > (file.size() - *first.rawOffset) / first.shape.bytes())
        file.failCut();
    file.requireMemory(count * Index(sizeof first));
    pages.resize(count, first);
    for (Index i = 0; i < count; ++i) *pages[i].rawOffset += i * first.shape.bytes();
}

std::shared_ptr<const std::vector<float>> tableOf(int bits, const std::function<double(double)>& valueOf) {
    auto table = std::make_shared<std::vector<float>>(size_t(1) << bits);
    for (size_t stored = 0; stored < table->size(); ++stored) (*table)[stored] = float(valueOf(double(stored)));
    return table;
}

TiffStack::TiffStack(const InputFile& file, const TiffTags& tags, std::vector<TiffPage> planes, std::string format)
    : header{.format = std::move(format)}, pages(std::move(planes)), encoding(pages.front().shape.encoding) {
    const PageShape& shape = pages.front().shape;
    for (const TiffPage& page : pages) {
        if (page.unsupported) file.failUnsupported(*page.unsupported);
        if (page.shape != shape) file.failUnsupported(TR("io", "stacks whose planes differ in size or type"));
    }
    ImageInfo& image = header.image;
    image.size = {shape.width, shape.height, std::ssize(pages), shape.samples};
    image.rgb = shape.photometric == PHOTOMETRIC_RGB && shape.samples >= 3;
    image.alpha = shape.alpha;
    image.premultiplied = shape.premultiplied;
    if (const auto turn = tags.values<std::uint16_t>(TIFFTAG_ORIENTATION, TIFF_SHORT); !turn.empty())
        image.calibration.turn = Turn::ofTag(turn.front());

    std::vector<Rgb> colours = image.rgb ? std::vector<Rgb>() : colourMapOf(tags);
    image.indexed = shape.photometric == PHOTOMETRIC_PALETTE && encoding.number == Encoding::Number::Unsigned &&
                    encoding.bits <= 16 && colours.size() == size_t(1) << encoding.bits && !isGrey(colours);
    if (shape.photometric == PHOTOMETRIC_MINISWHITE) colours = {{255, 255, 255}, {0, 0, 0}};
    if (!colours.empty()) image.channels = {{"", std::move(colours)}};
    if (shape.photometric > PHOTOMETRIC_PALETTE && shape.samples > 1)
        header.warnings.emplace_back(TR("io", "The colours of %1 are CMYK or Lab. Its channels are shown as stored."),
                                     file.path());
}

void TiffStack::arrange(Index channels, Index depth, Index frames) {
    ImageInfo& image = header.image;
    image.size.c = channels * pages.front().shape.samples;
    image.size.z = depth;
    image.size.t = frames;
    if (channels == 1) return;
    image.rgb = image.alpha = image.premultiplied = image.indexed = false;
    // The first page's palette is that of one channel only.
    if (pages.front().shape.photometric == PHOTOMETRIC_MINISWHITE)
        image.channels.resize(std::min<Index>(image.size.c, limits::channels), image.channel(0));
    else
        image.channels.clear();
}

void warnOfPagesLeftOut(const InputFile& file, Index count, Header& header) {
    header.partial = header.partial || count > 0;
    if (count > 0)
        header.warnings.emplace_back(
            TR("io", "Pages of %1 that are previews or belong to another image were left out: %2."), file.path(),
            count);
}

TiffStack plainStack(const InputFile& file, const TiffTags& tags, const std::vector<TiffPage>& pages) {
    TiffStack stack(file, tags, pages, "TIFF");
    calibrateByResolution(tags, stack.header);
    applyMakersTags(file, tags, stack);
    return stack;
}

std::optional<double> pixelLength(const TiffTags& tags, std::uint16_t resolutionTag) {
    const auto fraction = tags.values<std::uint32_t>(resolutionTag, TIFF_RATIONAL);
    if (fraction.empty() || fraction[0] == 0 || fraction[1] == 0) return std::nullopt;
    return double(fraction[1]) / fraction[0];
}

std::vector<Rgb> fullColourMap(const std::vector<Rgb>& colours, bool indexed) {
    std::vector<Rgb> full = colours;
    full.resize(256);
    if (indexed) return full;
    for (size_t i = 0; i < full.size(); ++i) {
        const double place = double(i * (colours.size() - 1)) / 255;
        const Rgb &below = colours[size_t(place)], &above = colours[size_t(std::ceil(place))];
        for (size_t c = 0; c < 3; ++c)
            full[i][c] = roundTo<std::uint8_t>(std::lerp(below[c], above[c], place - std::floor(place)));
    }
    return full;
}

TiffField colourMapField(const std::vector<Rgb>& colours) {
    std::vector<std::uint16_t> map;
    for (size_t c = 0; c < 3; ++c)
        for (const Rgb& colour : colours) map.push_back(colour[c] * 257);
    return TiffField::of(TIFF_SHORT, map);
}

} // namespace reticle::io
