#include "io/plugin_formats.h"

#include <tiff.h>

#include "core/base/text.h"
#include "core/os/facts.h"
#include "io/tiff/tags.h"

namespace reticle::io {
namespace {

template <class Plugin>
ReaderPointer openWith(const InputFile& file, const OpenRequest& request, Progress& progress) {
    return plugin<Plugin>().open(file, request, progress);
}

bool isDicom(const InputFile& file) {
    constexpr size_t preamble = 128;
    const std::string_view start = file.start();
    if (start.size() < preamble + 4) return false;
    if (start.substr(preamble).starts_with("DICM")) return true;
    // Old files begin with their first element: an early one of group 2 or 8, with a type or a short length.
    const auto [group, element, low, high] = file.valueAt<std::array<std::uint16_t, 4>>(0);
    const bool typed = std::ranges::count(std::array{"UL", "CS", "UI", "DA", "OB"}, start.substr(4, 2)) > 0;
    const bool brief = low <= 128 && low % 2 == 0 && high == 0 && file.size() > low + 10 &&
                       file.valueAt<std::uint16_t>(8 + low) == group;
    return (group == 2 || group == 8) && element <= 0x20 && (typed || brief) &&
           start.find("1.2.840.10008") != std::string::npos;
}

bool isHdf5(const InputFile& file) {
    // A block of the user's own may come first, as in MATLAB's files.
    return std::ranges::any_of(std::array<size_t, 4>{0, 512, 1024, 2048}, [&](size_t offset) {
        return file.start().size() > offset && file.start().substr(offset).starts_with("\x89HDF\r\n\x1a\n");
    });
}

FileKind slideKind() {
    return {TR("io", "Whole-slide image"), {".svs", ".ndpi", ".scn", ".bif", ".mrxs", ".vms", ".vmu", ".svslide"}};
}

bool isSlide(const InputFile& file) {
    // Asking OpenSlide takes a pass over all of a file's pages. The slides that are no TIFF are known to it by name.
    const bool likely = isTiff(file) ? firstPageHas(file, TIFFTAG_TILEWIDTH) || firstPageHas(file, hamamatsuTag)
                                     : std::ranges::count(slideKind().endings, endingOf(file.path())) > 0;
    return likely && plugin<SlidePlugin>().isSlide(file);
}

} // namespace

InputFormat dicomInput() {
    return {{TR("io", "DICOM"), {".dcm", ".dicom", ".ima"}}, isDicom, openWith<DicomPlugin>, true};
}

InputFormat fitsInput() {
    return {{TR("io", "FITS"), {".fits", ".fit", ".fts", ".fz", ".fits.gz"}},
            [](const InputFile& file) { return file.start().starts_with("SIMPLE  ="); },
            openWith<FitsPlugin>,
            true};
}

InputFormat hdf5Input() {
    return {{TR("io", "HDF5, Imaris and Velox"), {".h5", ".hdf5", ".he5", ".nxs", ".ims", ".emd"}},
            isHdf5,
            openWith<Hdf5Plugin>,
            false,
            [](const InputFile&) { return true; }};
}

InputFormat slideInput() {
    return {slideKind(), isSlide, openWith<SlidePlugin>};
}

} // namespace reticle::io
