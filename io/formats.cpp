#include "io/formats.h"

#include "core/error.h"
#include "core/text.h"
#include "io/format.h"

namespace reticle {
namespace {

using namespace io;

std::vector<InputFormat> inputs() {
    // MRC comes last: its mark is short, and lies where other formats have data.
    return {tiffInput(), niftiInput(), pngInput(),      jpegInput(), bmpInput(), webpInput(),
            pnmInput(),  exrInput(),   radianceInput(), npyInput(),  mrcInput()};
}

std::vector<OutputFormat> outputs() {
    return {tiffOutput(), omeTiffOutput(), pngOutput(), jpegOutput(),     bmpOutput(), webpOutput(),
            pgmOutput(),  ppmOutput(),     exrOutput(), radianceOutput(), pfmOutput()};
}

std::vector<SampleImage> samples() {
    return {nucleiSample(), hdrSample(), ctSample()};
}

template <class Format>
std::string endingsOf(const std::vector<Format>& formats) {
    std::vector<std::string> endings;
    for (const Format& format : formats)
        endings.insert(endings.end(), format.kind.endings.begin(), format.kind.endings.end());
    return joined(endings);
}

Source openSample(const std::string& name, Job& job) {
    std::vector<std::string> names;
    for (const auto& [sample, generate] : samples()) {
        if (sample.name == name) return {name, name + " " RETICLE_VERSION, generate(job)};
        names.push_back(sample.name);
    }
    throw InputError(TR("io", "Cannot open %1: there is no such sample. Choose from %2."), name, joined(names));
}

Source open(const std::string& name, Job& job) {
    if (name.starts_with("sample:")) return openSample(name, job);
    const InputFile file(name);
    for (const InputFormat& format : inputs())
        if (format.recognises(file)) return {name, file.identity(), format.open(file, job)};
    throw InputError(
        TR("io", "Cannot open %1: its content is in no format that Reticle reads. Export it as one of %2."), name,
        endingsOf(inputs()));
}

std::unique_ptr<Writer> create(const WriteRequest& request) {
    const std::string name = lowerCase(request.path.filename().string());
    const std::vector<OutputFormat> formats = outputs();
    // The longest ending wins: .ome.tif over .tif.
    const OutputFormat* chosen = nullptr;
    size_t longest = 0;
    for (const OutputFormat& format : formats)
        for (const std::string& ending : format.kind.endings)
            if (name.ends_with(ending) && ending.size() > longest) {
                chosen = &format;
                longest = ending.size();
            }
    if (!chosen)
        throw UsageError(TR("io", "Cannot write %1: its ending names no image format. End the name with one of %2."),
                         request.path, endingsOf(formats));
    return chosen->create(request);
}

} // namespace

Formats builtInFormats() {
    Formats formats{open, create};
    for (const InputFormat& format : inputs()) formats.readable.push_back(format.kind);
    for (const OutputFormat& format : outputs()) formats.writable.push_back(format.kind);
    for (const SampleImage& image : samples()) formats.samples.push_back(image.sample);
    return formats;
}

} // namespace reticle
