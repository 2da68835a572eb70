#include "io/file_formats.h"

#include "core/base/error.h"
#include "io/common/inflated.h"
#include "io/makers/makers.h"

namespace reticle::io {
namespace {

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
    // DICOM, NDTiff and slides may begin as TIFF. The last ones have marks that are short, or lie where others have
    // data.
    static const std::vector formats{
        dicomInput(),         ndTiffInput(), slideInput(),       tiffInput(),  cziInput(),   nd2Input(),
        lifInput(),           oibInput(),    oifInput(),         oirInput(),   serInput(),   metaMorphSetInput(),
        bigDataViewerInput(), pngInput(),    jpegInput(),        webpInput(),  exrInput(),   radianceInput(),
        npyInput(),           nrrdInput(),   fitsInput(),        hdf5Input(),  niftiInput(), unreadInput(),
        bmpInput(),           pnmInput(),    deltaVisionInput(), gatanInput(), mghInput(),   mrcInput(),
        metaImageInput(),     videoInput()};
    return formats;
}

const InputFormat* formatOf(const InputFile& file) {
    return find(contentOf(file), isGzip(file));
}

ReaderPointer openFile(const std::filesystem::path& path, const OpenRequest& request, Progress& progress) {
    const InputFile file(path), content = contentOf(file);
    if (const InputFormat* format = find(content, isGzip(file))) return format->open(content, request, progress);
    if (isGzip(file))
        throw InputError(
            TR("io",
               "Cannot open %1: of gzipped files, Reticle reads DICOM, NIfTI, MGZ, MRC, FITS and NPY. Unpack it."),
            path);
    throw UnknownFormat(TR("io",
                           "Cannot open %1: its content is in no format that Reticle reads. Export it as TIFF or, if "
                           "it holds bare samples, open it as raw data[[ (--raw)]]."),
                        path);
}

bool mayNameFiles(const std::filesystem::path& path) {
    const InputFile file(path), content = contentOf(file);
    const InputFormat* format = find(content, isGzip(file));
    return format && format->namesFiles && format->namesFiles(content);
}

} // namespace reticle::io
