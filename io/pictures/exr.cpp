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
#include <ImfStandardAttributes.h>

#include "io/common/decoded.h"
#include "io/pictures/picture_writer.h"

namespace reticle::io {
namespace {

Size sizeOf(const Imath::Box2i& window, Index channels) {
    return {Index(window.max.x) - window.min.x + 1, Index(window.max.y) - window.min.y + 1, 1, channels};
}

/// Imath multiplies rows by its matrices.
void readPrimaries(const Imf::Header& stated, ImageInfo& image) {
    if (!image.rgb || !Imf::hasChromaticities(stated)) return;
    const Imath::M44f matrix = Imf::RGBtoXYZ(Imf::chromaticities(stated), 1) * Imf::XYZtoRGB(Imf::Chromaticities(), 1);
    if (matrix.equalWithAbsError(Imath::M44f(), 1e-3F)) return;
    for (int c = 0; Triple& weights : image.toRec709.emplace()) {
        weights = {matrix[0][c], matrix[1][c], matrix[2][c]};
        ++c;
    }
}

Imf::Chromaticities primariesOf(const std::array<Triple, 3>& toRec709) {
    const auto chromaticityOf = [&](const Triple& colour) {
        const Imath::V3f shown(
            Imath::V3d(dot(toRec709[0], colour), dot(toRec709[1], colour), dot(toRec709[2], colour)));
        const Imath::V3f xyz = shown * Imf::RGBtoXYZ(Imf::Chromaticities(), 1);
        return Imath::V2f(xyz.x, xyz.y) / (xyz.x + xyz.y + xyz.z);
    };
    return {chromaticityOf({1, 0, 0}), chromaticityOf({0, 1, 0}), chromaticityOf({0, 0, 1}), chromaticityOf({1, 1, 1})};
}

/// Luminance with coarser chroma, which only the library's RGBA interface turns back into colours.
ReaderPointer readLuminanceChroma(const InputFile& file, Header header, Progress& progress) {
    Imf::RgbaInputFile exr(file.path().c_str());
    const Imath::Box2i window = exr.dataWindow();
    const Size size = sizeOf(window, exr.channels() & Imf::WRITE_A ? 4 : 3);
    header.image = pictureInfo(size.x, size.y, size.c, SampleType::Float32);
    header.image.premultiplied = header.image.alpha;
    header.storedType = "float16";
    const Tile pixels = decodingRoom(file, header.image);
    std::vector<Imf::Rgba> row(size.x);
    exr.setFrameBuffer(row.data() - window.min.x, 1, 0);
    for (Index y = 0; y < size.y; ++y) {
        progress.report(double(y) / double(size.y));
        exr.readPixels(int(window.min.y + y));
        for (Index c = 0; c < size.c; ++c)
            std::ranges::transform(row, pixels.row<float>(y, 0, c, 0),
                                   [&](Imf::Rgba pixel) { return std::array{pixel.r, pixel.g, pixel.b, pixel.a}[c]; });
    }
    readPrimaries(exr.header(), header.image);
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
    image.alpha = image.premultiplied = has("A") && names.size() > 1;
    header.partial = !header.warnings.empty();
    std::ranges::stable_sort(names, {}, [](const std::string& name) {
        return name == "R" ? 0 : name == "G" ? 1 : name == "B" ? 2 : name == "A" ? 4 : 3;
    });
    for (const std::string& name : names) image.channels.push_back({name});
    image.type = widest == Imf::UINT ? SampleType::UInt32 : SampleType::Float32;
    if (widest == Imf::HALF) header.storedType = "float16";
}

ReaderPointer decode(const InputFile& file, const std::string& series, Progress& progress) {
    // The library allocates its tables of rows as it opens a file, before we can look at the size.
    [[maybe_unused]] static const bool limited = [] {
        Imf::Header::setMaxImageSize(1 << 20, 1 << 20);
        Imf::Header::setMaxTileSize(1 << 14, 1 << 14);
        return true;
    }();
    Imf::MultiPartInputFile exr(file.path().c_str(), 0, false);
    std::vector<Series> all;
    for (int part = 0; part < exr.parts(); ++part)
        all.push_back({exr.header(part).hasName() ? exr.header(part).name() : baseName(file.path())});
    Header header{.format = "OpenEXR", .series = chooseSeries(file.path(), std::move(all), series)};
    const int chosen = int(header.series.chosen);
    const Imf::Header& stated = exr.header(chosen);
    if (stated.hasType() && Imf::isDeepData(stated.type())) file.failUnsupported(TR("io", "deep EXR"));
    if (!exr.partComplete(chosen)) file.failCut();
    if (chosen == 0 && stated.channels().findChannel("RY")) return readLuminanceChroma(file, header, progress);

    const Imath::Box2i window = stated.dataWindow();
    describeChannels(file, stated.channels(), header);
    const Size size = header.image.size = sizeOf(window, std::ssize(header.image.channels));
    const Tile pixels = decodingRoom(file, header.image);
    Imf::FrameBuffer frame;
    for (Index c = 0; c < size.c; ++c)
        frame.insert(header.image.channels[c].name, Imf::Slice::Make(isFloat(pixels.type) ? Imf::FLOAT : Imf::UINT,
                                                                     pixels.row<void>(0, 0, c, 0), window));
    Imf::InputPart part(exr, chosen);
    part.setFrameBuffer(frame);
    // The last row comes first, so that a cut is found at once.
    part.readPixels(window.max.y);
    constexpr Index batchRows = 256;
    for (Index y = 0; y < size.y; y += batchRows) {
        progress.report(double(y) / double(size.y));
        part.readPixels(int(window.min.y + y), int(window.min.y + std::min(y + batchRows, size.y) - 1));
    }
    readPrimaries(stated, header.image);
    return memoryReader(std::move(header), pixels);
}

ReaderPointer open(const InputFile& file, const OpenRequest& request, Progress& progress) {
    try {
        return decode(file, request.series, progress);
    } catch (const Iex::BaseExc& exception) {
        file.failDamaged(exception.what());
    } catch (const std::invalid_argument& exception) {
        // The chromaticities span no colours.
        file.failDamaged(exception.what());
    }
}

void encode(const ImageInfo& image, const View& pixels, AtomicFile& file) {
    const Size size = pixels.box.size();
    Imf::Header header(int(size.x), int(size.y));
    if (image.rgb && image.toRec709) Imf::addChromaticities(header, primariesOf(*image.toRec709));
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
    return pictureOutput({.kind = kind(),
                          .types = {SampleType::Float32},
                          .alpha = true,
                          .premultiplied = true,
                          .primaries = true,
                          .encode = encode});
}

} // namespace reticle::io
