#pragma once

#include "core/files.h"
#include "io/input_file.h"

namespace reticle::io {

using ReaderPointer = std::shared_ptr<const Reader>;

struct InputFormat {
    FileKind kind;
    /// Judges by the content alone.
    bool (*recognises)(const InputFile&);
    ReaderPointer (*open)(const InputFile&, Job&);
};

struct OutputFormat {
    FileKind kind;
    std::function<std::unique_ptr<Writer>(const WriteRequest&)> create;
};

struct SampleImage {
    Sample sample;
    ReaderPointer (*generate)(Job&);
};

// Each is defined in the file of its format, and listed in formats.cpp.
InputFormat bmpInput();
InputFormat exrInput();
InputFormat jpegInput();
InputFormat mrcInput();
InputFormat niftiInput();
InputFormat npyInput();
InputFormat pngInput();
InputFormat pnmInput();
InputFormat radianceInput();
InputFormat tiffInput();
InputFormat webpInput();

OutputFormat bmpOutput();
OutputFormat exrOutput();
OutputFormat jpegOutput();
OutputFormat omeTiffOutput();
OutputFormat pfmOutput();
OutputFormat pgmOutput();
OutputFormat pngOutput();
OutputFormat ppmOutput();
OutputFormat radianceOutput();
OutputFormat tiffOutput();
OutputFormat webpOutput();

SampleImage ctSample();
SampleImage hdrSample();
SampleImage nucleiSample();

} // namespace reticle::io
