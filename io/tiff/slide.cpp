#include <openslide.h>

#include <charconv>

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/os/facts.h"
#include "core/source/confinement.h"
#include "io/common/decoded.h"
#include "io/common/spacing.h"
#include "io/plugin_formats.h"
#include "io/tiff/file.h"
#include "io/tiff/tags.h"

namespace reticle::io {
namespace {

class Slide {
public:
    explicit Slide(const InputFile& file)
        : file_(file), slide_(openslide_open(absolute(file.path()).c_str()), openslide_close) {
        if (!slide_) file.failDamaged("OpenSlide");
        check();
        const std::string colour = property(OPENSLIDE_PROPERTY_NAME_BACKGROUND_COLOR);
        std::from_chars(colour.data(), colour.data() + colour.size(), background_, 16);
    }

    int levels() const { return openslide_get_level_count(slide_.get()); }

    std::string property(const char* name) const {
        const char* value = openslide_get_property_value(slide_.get(), name);
        return value ? value : "";
    }

    Header headerOf(int level) const {
        std::int64_t width = 0, height = 0;
        openslide_get_level_dimensions(slide_.get(), level, &width, &height);
        Header header{pictureInfo(width, height, 3, SampleType::UInt8),
                      "Slide (" + property(OPENSLIDE_PROPERTY_NAME_VENDOR) + ")"};
        file_.checkedBytes(header.image.size, header.image.type);
        header.chunk = {256, 256, 1, 3};
        if (level > 0) return header;
        setSpacing(file_.path(), header, 0, parseNumber(property(OPENSLIDE_PROPERTY_NAME_MPP_X)).value_or(0), "um");
        setSpacing(file_.path(), header, 1, parseNumber(property(OPENSLIDE_PROPERTY_NAME_MPP_Y)).value_or(0), "um");
        for (const char* const* name = openslide_get_property_names(slide_.get()); *name; ++name)
            header.metadata.emplace_back(*name, property(*name));
        return header;
    }

    void read(int level, const View& into, Progress& progress) const {
        const std::vector<Box> cells = cellsOver(into.box, {1024, 1024, 1, 3});
        inParallel(cells.size(), progress, [&](size_t number) { readPart(level, into.crop(cells[number])); });
    }

private:
    void readPart(int level, const View& into) const {
        const Box& box = into.box;
        // Places are given in the first level's pixels.
        const double scale = openslide_get_level_downsample(slide_.get(), level);
        std::vector<std::uint32_t> pixels(box.x.size() * box.y.size());
        openslide_read_region(slide_.get(), pixels.data(), std::llround(double(box.x.begin) * scale),
                              std::llround(double(box.y.begin) * scale), level, box.x.size(), box.y.size());
        check();
        // They are premultiplied ARGB, and clear where nothing was scanned.
        forEachRow(box, [&](Index y, Index, Index c, Index) {
            const int shift = 16 - 8 * int(c);
            std::ranges::transform(std::span(&pixels[(y - box.y.begin) * box.x.size()], box.x.size()),
                                   into.row<std::uint8_t>(y, 0, c, 0), [&](std::uint32_t pixel) {
                                       return (pixel >> shift & 255) +
                                              (background_ >> shift & 255) * (255 - (pixel >> 24)) / 255;
                                   });
        });
    }

    void check() const {
        if (const char* cause = openslide_get_error(slide_.get())) file_.failDamaged(cause);
    }

    InputFile file_;
    std::unique_ptr<openslide_t, decltype(&openslide_close)> slide_;
    std::uint32_t background_ = 0xFFFFFF;
};

/// The slides that are no TIFF list their files in a text of settings, which OpenSlide follows.
void confineListedFiles(const InputFile& file, const Confinement& confinement) {
    const bool mirax = endingOf(file.path()) == ".mrxs";
    const std::filesystem::path folder = mirax ? file.path().stem() : "";
    const InputFile list = mirax ? InputFile(confinement.pathOf(folder / "Slidedat.ini")) : file;
    const std::string text = list.bytes(0, std::min<Index>(list.size(), 1 << 20));
    for (const std::string_view line : split(text, '\n'))
        if (const size_t equals = line.find('=');
            equals != std::string_view::npos && lowerCase(line.substr(0, equals)).find("file") != std::string::npos)
            confinement.pathOf(folder / trimmed(line.substr(equals + 1)));
}

ReaderPointer open(const InputFile& file, const OpenRequest& request, Progress& progress) {
    if (!isTiff(file) && !file.start().starts_with("SQLite")) confineListedFiles(file, {file.path(), request});
    // OpenSlide would show the tiles that a cut file lacks as blank.
    if (isTiff(file) && !firstPageHas(file, hamamatsuTag)) TiffFile(file).pages(progress);
    const auto slide = std::make_shared<Slide>(file);
    ReaderPointer reader;
    for (int level = std::max(slide->levels(), 1); level-- > 0;)
        reader = readerOf(
            slide->headerOf(level), [=](const View& into, Progress& progress) { slide->read(level, into, progress); },
            reader);
    return reader;
}

bool isSlide(const InputFile& file) {
    const char* vendor = openslide_detect_vendor(absolute(file.path()).c_str());
    // Our own reader keeps a plain TIFF's type and channels.
    return vendor && std::string_view(vendor) != "generic-tiff";
}

} // namespace

RETICLE_PLUGIN const SlidePlugin reticlePlugin{open, isSlide};

} // namespace reticle::io
