#include "io/dicom/file.h"

#include <dcmtk/dcmdata/dcistrmb.h>
#include <dcmtk/dcmdata/dcistrmf.h>
#include <dcmtk/dcmdata/dcmetinf.h>
#include <dcmtk/dcmdata/dcuid.h>
#include <dcmtk/dcmjpeg/djdecode.h>
#include <dcmtk/dcmjpls/djdecode.h>
#include <dcmtk/oflog/oflog.h>

#include <mutex>

#include "core/base/text.h"
#include "io/common/inflated.h"

namespace reticle::io {
namespace {

/// DCMTK parses nested sequences by recursion and with no limit, so this stream ends before the stack does.
template <class Stream>
class Shallow final : public Stream {
public:
    using Stream::Stream;
    OFCondition status() const override { return tooDeep() ? EC_InvalidStream : Stream::status(); }
    OFBool good() const override { return status().good(); }

    bool tooDeep() const {
        // Some hundreds of levels.
        constexpr std::ptrdiff_t mostStack = 256 << 10;
        return tooDeep_ = tooDeep_ || base_ - static_cast<const char*>(__builtin_frame_address(0)) > mostStack;
    }

private:
    const char* base_ = static_cast<const char*>(__builtin_frame_address(0));
    mutable bool tooDeep_ = false;
};

void startLibrary() {
    static std::once_flag once;
    std::call_once(once, [] {
        OFLog::getLogger("dcmtk").setLogLevel(dcmtk::log4cplus::OFF_LOG_LEVEL);
        // Archives pass on elements with their type as unknown.
        dcmEnableUnknownVRConversion.set(OFTrue);
        DJDecoderRegistration::registerCodecs();
        DJLSDecoderRegistration::registerCodecs();
    });
}

std::string unpacked(const InputFile& file) {
    const InputFile content = inflated(file);
    constexpr Index block = 1 << 20;
    std::string bytes;
    for (Index got = block; got == block;) {
        const Index known = std::ssize(bytes);
        // DCMTK makes a copy of it.
        file.requireMemory(2 * (known + block));
        bytes.resize(known + block);
        got = content.readSome(known, std::as_writable_bytes(std::span(bytes).subspan(known)));
        bytes.resize(known + got);
    }
    return bytes;
}

/// DCMTK does not know HTJ2K, which OpenJPEG decodes like any JPEG 2000. So it is given that one's name, as long.
constexpr std::string_view highThroughput = "1.2.840.10008.1.2.4.20", jpeg2000("1.2.840.10008.1.2.4.91\0\0", 24);

size_t placeOfHighThroughput(std::string_view start) {
    constexpr std::string_view syntaxOf24Bytes("\2\0\x10\0UI\x18\0", 8);
    const size_t element = start.substr(0, 1024).find(syntaxOf24Bytes);
    const std::string_view name = element == std::string_view::npos ? "" : start.substr(element + 8, 24);
    return name.size() == 24 && name.starts_with(highThroughput) && name[22] >= '1' && name[22] <= '3'
               ? element + 8
               : std::string_view::npos;
}

Index countOf(DcmItem& item, const DcmTagKey& tag, Index otherwise) {
    return Index(std::clamp(numberOf(item, tag, double(otherwise)), -1.0, 1e15));
}

} // namespace

DicomFile::DicomFile(InputFile file) : input_(std::move(file)) {
    startLibrary();
    const auto parse = [this](auto& stream) {
        parsed_.transferInit();
        status_ = parsed_.read(stream);
        parsed_.transferEnd();
        tooDeep_ = stream.tooDeep();
    };
    if (isGzip(input_) || placeOfHighThroughput(input_.start()) != std::string_view::npos) {
        std::string bytes = isGzip(input_) ? unpacked(input_) : input_.wholeContent();
        if (const size_t place = placeOfHighThroughput(bytes); place != std::string_view::npos)
            bytes.replace(place, jpeg2000.size(), jpeg2000);
        Shallow<DcmInputBufferStream> stream;
        stream.setBuffer(bytes.data(), offile_off_t(bytes.size()));
        stream.setEos();
        parse(stream);
    } else {
        Shallow<DcmInputFileStream> stream(absolute(input_.path()).c_str());
        parse(stream);
    }
    // DCMTK takes a compression that is newer than itself for none, or for damage.
    const std::string syntax = textOf(*parsed_.getMetaInfo(), DCM_TransferSyntaxUID);
    if (syntax.starts_with("1.2.840.10008.1.2.") && DcmXfer(syntax.c_str()).getXfer() == EXS_Unknown)
        unknownSyntax_ = syntax;
}

void DicomFile::requireWhole() const {
    if (!unknownSyntax_.empty()) input_.failUnsupported({TR("io", "the DICOM compression “%1”"), unknownSyntax_});
    if (tooDeep_) input_.failUnsupported(TR("io", "DICOM sequences that are nested hundreds deep"));
    if (status_ == EC_StreamNotifyClient || status_ == EC_InvalidStream) input_.failCut();
    if (status_.bad()) input_.failDamaged(status_.text());
}

bool DicomFile::isImage() {
    const std::string kind = textOf(*parsed_.getMetaInfo(), DCM_MediaStorageSOPClassUID);
    return status_.bad() || dcmIsImageStorageSOPClassUID(kind.c_str()) || data().tagExists(DCM_BitsAllocated);
}

DcmElement& DicomFile::pixels() {
    requireWhole();
    DcmElement* element = nullptr;
    for (const DcmTagKey& tag : {DCM_PixelData, DCM_FloatPixelData, DCM_DoubleFloatPixelData})
        if (data().findAndGetElement(tag, element).good()) return *element;
    input_.failDamaged(TR("io", "it has no pixels"));
}

PixelFormat DicomFile::format() {
    using enum Encoding::Number;
    const bool real = pixels().getTag() != DCM_PixelData;
    const auto count = [&](const DcmTagKey& tag, Index otherwise) { return countOf(data(), tag, otherwise); };
    const int bits = int(std::min<Index>(count(DCM_BitsAllocated, 0), 128));
    PixelFormat format{
        .width = count(DCM_Columns, 0),
        .height = count(DCM_Rows, 0),
        .samples = count(DCM_SamplesPerPixel, 1),
        .frames = std::max<Index>(count(DCM_NumberOfFrames, 1), 1),
        .encoding = {real ? Float : (count(DCM_PixelRepresentation, 0) == 1 ? Signed : Unsigned), bits},
        .storedBits = real ? bits : int(std::clamp<Index>(count(DCM_BitsStored, bits), 1, std::max(bits, 1))),
        .photometric = textOf(data(), DCM_PhotometricInterpretation),
        .planar = count(DCM_PlanarConfiguration, 0) == 1};
    format.highBit = int(std::clamp<Index>(count(DCM_HighBit, 0), format.storedBits - 1, std::max(bits, 1) - 1));
    input_.checkedBytes({format.width, format.height, format.frames, format.samples}, SampleType::UInt8);

    // DCMTK turns big-endian pixels by pairs of bytes, whatever their width.
    const bool bigEndian = DcmXfer(data().getOriginalXfer()).isBigEndian();
    const bool known =
        real ? bits == 32 || bits == 64 : bits == 1 || bits == 8 || bits == 16 || (bits == 32 && !bigEndian);
    if (!known) input_.failUnsupported({TR("io", "DICOM samples of %1 bits in this form"), bits});
    if ((format.samples != 1 && format.samples != 3) || format.photometric.starts_with("YBR_PARTIAL"))
        input_.failUnsupported({TR("io", "the DICOM colour model “%1”"), format.photometric});
    return format;
}

std::string textOf(DcmItem& item, const DcmTagKey& tag) {
    OFString text;
    item.findAndGetOFStringArray(tag, text);
    // Some programs pad with NUL, where the standard has a space.
    return std::string(trimmed(std::string_view(text).substr(0, text.find('\0'))));
}

std::vector<double> numbersOf(DcmItem& item, const DcmTagKey& tag) {
    const std::string text = textOf(item, tag);
    std::vector<double> numbers;
    for (const std::string_view word : split(text, '\\')) {
        const auto number = parseHeaderNumber(word);
        if (!number) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

double numberOf(DcmItem& item, const DcmTagKey& tag, double otherwise) {
    const std::vector<double> numbers = numbersOf(item, tag);
    return numbers.empty() ? otherwise : numbers.front();
}

std::vector<DcmItem*> itemsOf(DcmItem& item, const DcmTagKey& tag) {
    std::vector<DcmItem*> items;
    if (DcmSequenceOfItems* sequence = nullptr; item.findAndGetSequence(tag, sequence).good() && sequence)
        for (DcmObject* each = sequence->nextInContainer(nullptr); each; each = sequence->nextInContainer(each))
            items.push_back(dynamic_cast<DcmItem*>(each));
    return items;
}

} // namespace reticle::io
