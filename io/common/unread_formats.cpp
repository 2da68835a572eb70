// Vendor formats that are recognised only to be refused by name.

#include "io/common/unread_formats.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "io/common/format.h"

namespace reticle::io {
namespace {

using namespace std::string_view_literals;

const char* makersFormatOf(const InputFile& file) {
    const std::string_view start = file.start();
    const std::string ending = lowerCase(file.path().extension().string());
    if (start.starts_with("ZISRAWFILE")) return "Zeiss CZI";
    // Nikon's older files are JPEG 2000 containers.
    if (start.starts_with("\xDA\xCE\xBE\x0A") || (start.starts_with("\0\0\0\x0CjP  "sv) && ending == ".nd2"))
        return "Nikon ND2";
    if (start.starts_with("\x70\0\0\0"sv) && start.size() > 8 && start[8] == '\x2A') return "Leica LIF";
    if (start.starts_with("OLYMPUSRAWFORMAT")) return "Olympus OIR";
    if (start.starts_with("II\x97\x01")) return "FEI SER";
    // These have no mark of their own.
    static const std::map<std::string, const char*> byEnding{{".oib", "Olympus OIB"},    {".oif", "Olympus OIF"},
                                                             {".dm3", "Gatan DM3"},      {".dm4", "Gatan DM4"},
                                                             {".mgz", "FreeSurfer MGZ"}, {".mgh", "FreeSurfer MGH"}};
    return byEnding.contains(ending) ? byEnding.at(ending) : nullptr;
}

} // namespace

void refuseMakersFormat(const InputFile& file, const char* name) {
    throw InputError(TR("io",
                        "Cannot open %1: its format is %2, which Reticle does not read. Convert it with "
                        "Bio-Formats (bfconvert FILE out.ome.tif, or bioformats2raw FILE out.ome.zarr), or "
                        "export it as OME-TIFF from Fiji or the microscope's software."),
                     file.path(), name);
}

InputFormat unreadInput() {
    return {{TR("io", "CZI, ND2 and LIF, to be converted"), {".czi", ".nd2", ".lif"}},
            [](const InputFile& file) { return makersFormatOf(file) != nullptr; },
            [](const InputFile& file, const OpenRequest&, Progress&) -> ReaderPointer {
                refuseMakersFormat(file, makersFormatOf(file));
            },
            true};
}

} // namespace reticle::io
