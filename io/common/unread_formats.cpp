// Vendor formats that are recognised only to be refused by name.

#include "io/common/unread_formats.h"

#include "core/base/text.h"
#include "core/os/facts.h"
#include "core/source/bio_formats.h"
#include "io/common/format.h"

namespace reticle::io {
namespace {

using namespace std::string_view_literals;

const char* makersFormatOf(const InputFile& file) {
    const std::string_view start = file.start();
    const std::string ending = endingOf(file.path());
    // Nikon's older files are JPEG 2000 containers.
    if (start.starts_with("\0\0\0\x0CjP  "sv) && ending == ".nd2") return "Nikon ND2 (JPEG 2000)";
    static const std::map<std::string, const char*> byEnding{
        {".lof", "Leica LOF"},   {".xlef", "Leica XLEF"}, {".lei", "Leica LEI"}, {".zvi", "Zeiss ZVI"},
        {".ets", "Olympus VSI"}, {".sld", "SlideBook"},   {".mvd2", "Volocity"}};
    return byEnding.contains(ending) ? byEnding.at(ending) : nullptr;
}

} // namespace

void refuseMakersFormat(const InputFile& file, const char* name) {
    throw NeedsConversion(
        TR("io",
           "Cannot open %1: its format is %2, which Reticle does not read. Install Bio-Formats to have it "
           "converted[[ (--bio-formats)]], or export it as OME-TIFF from Fiji or the microscope's software."),
        file.path(), name);
}

InputFormat unreadInput() {
    return {
        {TR("io", "Others, which Bio-Formats converts"), {".vsi", ".zvi", ".lof", ".xlef", ".lei", ".sld", ".mvd2"}},
        [](const InputFile& file) { return makersFormatOf(file) != nullptr; },
        [](const InputFile& file, const OpenRequest&, Progress&) -> ReaderPointer {
            refuseMakersFormat(file, makersFormatOf(file));
        },
        true};
}

} // namespace reticle::io
