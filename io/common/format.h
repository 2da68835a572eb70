#pragma once

#include "core/source/formats.h"
#include "io/common/input_file.h"

namespace reticle::io {

struct InputFormat {
    FileKind kind;
    /// Judges by the content alone.
    bool (*recognises)(const InputFile&);
    /// A format that holds one image only may ignore the series.
    ReaderPointer (*open)(const InputFile&, const OpenRequest&, Progress&);
    bool mayBeGzipped = false; ///< Both functions are then given the unpacked content.
    /// Whether the file may name others, for a format whose files can.
    bool (*namesFiles)(const InputFile&) = nullptr;
};

struct OutputFormat {
    FileKind kind;
    std::function<std::unique_ptr<Writer>(const WriteRequest&)> create;
};

struct SampleImage {
    Sample sample;
    ReaderPointer (*generate)(const OpenRequest&, Progress&);
};

// Each is defined in the file of its format, and listed in formats.cpp.
InputFormat bmpInput();
InputFormat deltaVisionInput();
InputFormat dicomInput();
InputFormat exrInput();
InputFormat fitsInput();
InputFormat hdf5Input();
InputFormat jpegInput();
InputFormat metaImageInput();
InputFormat mrcInput();
InputFormat niftiInput();
InputFormat npyInput();
InputFormat nrrdInput();
InputFormat pngInput();
InputFormat pnmInput();
InputFormat radianceInput();
InputFormat slideInput();
InputFormat tiffInput();
InputFormat unreadInput();
InputFormat videoInput();
InputFormat webpInput();

OutputFormat bmpOutput();
OutputFormat exrOutput();
OutputFormat fitsOutput();
OutputFormat jpegOutput();
OutputFormat metaImageOutput();
OutputFormat mp4Output();
OutputFormat mrcOutput();
OutputFormat niftiOutput();
OutputFormat npyOutput();
OutputFormat nrrdOutput();
OutputFormat omeTiffOutput();
OutputFormat pfmOutput();
OutputFormat pgmOutput();
OutputFormat pngOutput();
OutputFormat ppmOutput();
OutputFormat radianceOutput();
OutputFormat tiffOutput();
OutputFormat webpOutput();
OutputFormat zarrOutput();

SampleImage ctSample();
SampleImage hdrSample();
SampleImage cellsSample();
SampleImage nucleiSample();
SampleImage plateSample();
std::vector<SampleImage> recipeSamples();

} // namespace reticle::io
