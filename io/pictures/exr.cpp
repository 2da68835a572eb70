#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputPart.h>
#include <ImfMultiPartInputFile.h>
#include <ImfOutputFile.h>
#include <ImfPartType.h>
#include <ImfRgbaFile.h>
#include <ImfStdIO.h>

#include <Iex.h>

#include "io/decoded.h"
#include "io/pictures/picture_writer.h"

namespace reticle::io {
namespace {

Size sizeOf(const Imath::Box2i& window, Index channels) {
    return {Index(window.max.x) - window.min.x + 1, Index(window.max.y) - window.min.y + 1, 1, channels};
}

/// Luminance with coarser chroma, which only the library's RGBA interface turns back into colours.
ReaderPointer readLuminanceChroma(const InputFile& file, Header header, Job& job) {
    Imf::RgbaInputFile exr(file.path().c_str());
    const Imath::Box2i window = exr.dataWindow();
    const Size size = sizeOf(window, exr.channels() & Imf::WRITE_A ? 4 : 3);
    header.image = pictureInfo(size.x, size.y, size.c, SampleType::Float32);
    header.storedType = "float16";
    const Tile pixels = decodingRoom(file, header.image);
    std::vector<Imf::Rgba> row(size.x);
    exr.setFrameBuffer(row.data() - window.min.x, 1, 0);
    for (Index y = 0; y < size.y; ++y) {
        job.report(double(y) / double(size.y));
        exr.readPixels(int(window.min.y + y));
        for (Index c = 0; c < size.c; ++c)
            std::ranges::transform(row, pixels.row<float>(y, 0, c, 0),
                                   [&](Imf::Rgba pixel) { return std::array{pixel.r, pixel.g, pixel.b, pixel.a}[c]; });
    }
    return memoryReader(std::move(header), pixels);
}

/// The file keeps its channels in alphabetical order; we want colour first and alpha last.
void describeChannels(const InputFile& file, const Imf::ChannelList& channels, Header& header) {
    std::vector<std::string> names;
    Imf::PixelType widest = Imf::UINT;
    for (auto it = channels.begin(); it != channels.end(); ++it) widest = std::max(widest, it.channel().type);
    for (auto it = channels.begin(); it != channels.end(); ++it) {
        const Imf::Channel& channel = it.channel();
        if (channel.xSampling == 1 && channel.ySampling == 1 && (channel.type == Imf::UINT) == (widest == Imf::UINT))
            names.emplace_back(it.name());
        else
            header.warnings.emplace_back(
                TR("io", "The channel “%2” of %1 was left out: its type or sampling differs from the others'."),
                file.path(), it.name());
    }
    const auto has = [&](const char* name) { return std::ranges::count(names, name) > 0; };
    ImageInfo& image = header.image;
    image.rgb = has("R") && has("G") && has("B");
    image.alpha = has("A") && names.size() > 1;
    std::ranges::stable_sort(names, {}, [](const std::string& name) {
        return name == "R" ? 0 : name == "G" ? 1 : name == "B" ? 2 : name == "A" ? 4 : 3;
    });
    for (const std::string& name : names) image.channels.push_back({name});
    image.type = widest == Imf::UINT ? SampleType::UInt32 : SampleType::Float32;
    if (widest == Imf::HALF) header.storedType = "float16";
}

ReaderPointer decode(const InputFile& file, Job& job) {
    // The library allocates its tables of rows as it opens a file, before we can look at the size.
    [[maybe_unused]] static const bool limited = [] {
        Imf::Header::setMaxImageSize(1 << 20, 1 << 20);
        Imf::Header::setMaxTileSize(1 << 14, 1 << 14);
        return true;
    }();
    Imf::MultiPartInputFile exr(file.path().c_str(), 0, false);
    const Imf::Header& first = exr.header(0);
    if (first.hasType() && Imf::isDeepData(first.type())) file.failUnsupported(TR("io", "deep EXR"));
    if (!exr.partComplete(0)) file.failCut();

    Header header{.format = "OpenEXR"};
    if (exr.parts() > 1)
        header.warnings.emplace_back(TR("io", "%1 holds %2 images. Only one was opened."), file.path(), exr.parts());
    if (first.channels().findChannel("RY")) return readLuminanceChroma(file, header, job);

    const Imath::Box2i window = first.dataWindow();
    describeChannels(file, first.channels(), header);
    const Size size = header.image.size = sizeOf(window, std::ssize(header.image.channels));
    const Tile pixels = decodingRoom(file, header.image);
    Imf::FrameBuffer frame;
    for (Index c = 0; c < size.c; ++c)
        frame.insert(header.image.channels[c].name, Imf::Slice::Make(isFloat(pixels.type) ? Imf::FLOAT : Imf::UINT,
                                                                     pixels.row<void>(0, 0, c, 0), window));
    Imf::InputPart part(exr, 0);
    part.setFrameBuffer(frame);
    // The last row comes first, so that a cut is found at once.
    part.readPixels(window.max.y);
    constexpr Index batchRows = 256;
    for (Index y = 0; y < size.y; y += batchRows) {
        job.report(double(y) / double(size.y));
        part.readPixels(int(window.min.y + y), int(window.min.y + std::min(y + batchRows, size.y) - 1));
    }
    return memoryReader(std::move(header), pixels);
}

ReaderPointer open(const InputFile& file, const std::string&, Job& job) {
    try {
        return decode(file, job);
    } catch (const Iex::BaseExc& exception) {
        file.failDamaged(exception.what());
    }
}

void encode(const View& pixels, AtomicFile& file) {
    const Size size = pixels.box.size();
    Imf::Header header(int(size.x), int(size.y));
    Imf::FrameBuffer frame;
    for (Index c = 0; c < size.c; ++c) {
        const std::string name(1, size.c == 1 ? 'Y' : "RGBA"[c]);
        header.channels().insert(name, Imf::Channel(Imf::FLOAT));
        frame.insert(name, Imf::Slice::Make(Imf::FLOAT, pixels.row<void>(0, 0, c, 0), header.dataWindow()));
    }
    // In memory, since the library finishes a file in a destructor, which hides a failure to write.
    Imf::StdOSStream stream;
    {
        Imf::OutputFile exr(stream, header);
        exr.setFrameBuffer(frame);
        exr.writePixels(int(size.y));
    }
    file.writeAt(0, stream.str());
}

FileKind kind() {
    return {TR("io", "OpenEXR"), {".exr"}};
}

} // namespace

InputFormat exrInput() {
    return {kind(), [](const InputFile& file) { return file.start().starts_with("v/1\x01"); }, open};
}

OutputFormat exrOutput() {
    return pictureOutput({.kind = kind(), .types = {SampleType::Float32}, .alpha = true, .encode = encode});
}

} // namespace reticle::io
