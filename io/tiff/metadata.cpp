#include "io/tiff/metadata.h"

#include <iconv.h>

#include <system_error>

#include "core/limits.h"
#include "core/units.h"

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

void calibrateByResolution(const TiffTags& tags, Calibration& calibration) {
    const auto units = tags.values<std::uint16_t>(TIFFTAG_RESOLUTIONUNIT, TIFF_SHORT);
    const int unit = units.empty() ? RESUNIT_INCH : units[0];
    const auto x = pixelLength(tags, TIFFTAG_XRESOLUTION), y = pixelLength(tags, TIFFTAG_YRESOLUTION);
    if (!x || (unit != RESUNIT_INCH && unit != RESUNIT_CENTIMETER)) return;
    if (isPlaceholder((unit == RESUNIT_INCH ? 1 : 2.54) / *x)) return;
    calibration = {{x, y}, unit == RESUNIT_INCH ? "inch" : "cm"};
}

} // namespace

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

    std::vector<Rgb> colours = image.rgb ? std::vector<Rgb>() : colourMapOf(tags);
    image.indexed = shape.photometric == PHOTOMETRIC_PALETTE && encoding.number == Encoding::Number::Unsigned &&
                    encoding.bits <= 16 && colours.size() == size_t(1) << encoding.bits;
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
    image.rgb = image.alpha = image.indexed = false;
    // The first page's palette is that of one channel only.
    if (pages.front().shape.photometric == PHOTOMETRIC_MINISWHITE)
        image.channels.resize(std::min<Index>(image.size.c, limits::channels), image.channel(0));
    else
        image.channels.clear();
}

void warnOfPagesLeftOut(const InputFile& file, Index count, Header& header) {
    if (count > 0)
        header.warnings.emplace_back(
            TR("io", "Pages of %1 that are previews or belong to another image were left out: %2."), file.path(),
            count);
}

TiffStack plainStack(const InputFile& file, const TiffTags& tags, const std::vector<TiffPage>& pages) {
    TiffStack stack(file, tags, pages, "TIFF");
    calibrateByResolution(tags, stack.header.image.calibration);
    const bool hidesPlanes = tags.bytes(metaMorphPlanesTag).size() > 8 ||
                             tags.text(TIFFTAG_IMAGEDESCRIPTION).find(R"("truncated": true)") != std::string::npos;
    if (hidesPlanes)
        stack.header.warnings.emplace_back(
            TR("io", "%1 holds planes that have no page of their own. They were left out; export it as OME-TIFF."),
            file.path());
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

std::string recoded(std::string_view text, const char* from, const char* to) {
    iconv_t opened = iconv_open((std::string(to) + "//IGNORE").c_str(), from);
    if (reinterpret_cast<std::intptr_t>(opened) == -1) throw std::system_error(errno, std::generic_category(), from);
    const std::unique_ptr<void, decltype(&iconv_close)> converter(opened, iconv_close);
    std::string source(text), result(2 * text.size(), '\0');
    char *in = source.data(), *out = result.data();
    size_t unread = source.size(), room = result.size();
    iconv(converter.get(), &in, &unread, &out, &room);
    result.resize(result.size() - room);
    return result;
}

} // namespace reticle::io
