#include "io/file_formats.h"

#include "core/error.h"
#include "io/inflated.h"

namespace reticle::io {
namespace {

using namespace std::string_view_literals;

/// The name of a microscope maker's own format.
const char* makersFormatOf(const InputFile& file) {
    const std::string_view start = file.start();
    if (start.starts_with("ZISRAWFILE")) return "Zeiss CZI";
    // Nikon's older files are JPEG 2000 containers.
    if (start.starts_with("\xDA\xCE\xBE\x0A") ||
        (start.starts_with("\0\0\0\x0CjP  "sv) &&
         (file.path().extension() == ".nd2" || file.path().extension() == ".ND2")))
        return "Nikon ND2";
    if (start.starts_with("\x70\0\0\0"sv) && start.size() > 8 && start[8] == '\x2A') return "Leica LIF";
    return nullptr;
}

InputFormat makersInput() {
    return {{TR("io", "CZI, ND2 and LIF, to be converted"), {".czi", ".nd2", ".lif"}},
            [](const InputFile& file) { return makersFormatOf(file) != nullptr; },
            [](const InputFile& file, const std::string&, Job&) -> ReaderPointer {
                throw InputError(TR("io",
                                    "Cannot open %1: it is a %2 file, which Reticle does not read. Convert it with "
                                    "Bio-Formats (bfconvert FILE out.ome.tif, or bioformats2raw FILE out.ome.zarr), or "
                                    "export it as OME-TIFF from Fiji or the microscope's software."),
                                 file.path(), makersFormatOf(file));
            }};
}

const InputFormat* find(const InputFile& content, bool gzipped) {
    for (const InputFormat& format : inputFormats())
        if ((!gzipped || format.mayBeGzipped) && format.recognises(content)) return &format;
    return nullptr;
}

InputFile contentOf(const InputFile& file) {
    return isGzip(file) ? inflated(file) : file;
}

} // namespace

const std::vector<InputFormat>& inputFormats() {
    // DICOM and slides may begin as TIFF. The last ones have marks that are short, or lie where others have data.
    static const std::vector formats{dicomInput(), slideInput(), tiffInput(),      pngInput(),    jpegInput(),
                                     webpInput(),  exrInput(),   radianceInput(),  npyInput(),    nrrdInput(),
                                     fitsInput(),  hdf5Input(),  niftiInput(),     makersInput(), bmpInput(),
                                     pnmInput(),   mrcInput(),   metaImageInput(), videoInput()};
    return formats;
}

const InputFormat* formatOf(const InputFile& file) {
    return find(contentOf(file), isGzip(file));
}

ReaderPointer openFile(const std::filesystem::path& path, const std::string& series, Job& job) {
    const InputFile file(path), content = contentOf(file);
    if (const InputFormat* format = find(content, isGzip(file))) return format->open(content, series, job);
    if (isGzip(file))
        throw InputError(
            TR("io", "Cannot open %1: of gzipped files, Reticle reads NIfTI, MRC, FITS and NPY. Unpack it."), path);
    throw UnknownFormat(TR("io",
                           "Cannot open %1: its content is in no format that Reticle reads. Export it as TIFF or, if "
                           "it holds bare samples, open it as raw data (--raw)."),
                        path);
}

} // namespace reticle::io
