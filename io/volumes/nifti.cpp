#include <fmt/format.h>
#include <nifti2_io.h>

#include <cstring>

#include "core/text.h"
#include "io/decoded.h"
#include "io/gzip_stream.h"
#include "io/raw.h"

namespace reticle::io {
namespace {

using Number = Encoding::Number;
using Affine = std::array<std::array<double, 4>, 3>;

/// As much of the file, unpacked, as the longer header takes.
std::string headerBytes(const InputFile& file) {
    std::string bytes(sizeof(nifti_2_header), '\0');
    if (isGzip(file))
        GzipStream(file).readSome(std::as_writable_bytes(std::span(bytes)));
    else
        file.start().copy(bytes.data(), bytes.size());
    return bytes;
}

/// 1 or 2, or 0 for another kind of file.
int versionOf(std::string_view header) {
    const auto magicAt = [&](size_t offset, char version) {
        const std::string_view magic = header.substr(offset, 4);
        return magic[0] == 'n' && (magic[1] == '+' || magic[1] == 'i') && magic[2] == version && magic[3] == '\0';
    };
    return magicAt(offsetof(nifti_2_header, magic), '2') ? 2 : int(magicAt(offsetof(nifti_1_header, magic), '1'));
}

Encoding encodingOf(const InputFile& file, int datatype) {
    switch (datatype) {
    case DT_UINT8:
    case DT_RGB24:
    case DT_RGBA32: return {Number::Unsigned, 8};
    case DT_UINT16: return {Number::Unsigned, 16};
    case DT_UINT32: return {Number::Unsigned, 32};
    case DT_UINT64: return {Number::Unsigned, 64};
    case DT_INT8: return {Number::Signed, 8};
    case DT_INT16: return {Number::Signed, 16};
    case DT_INT32: return {Number::Signed, 32};
    case DT_INT64: return {Number::Signed, 64};
    case DT_FLOAT32: return {Number::Float, 32};
    case DT_FLOAT64: return {Number::Float, 64};
    default: file.failUnsupported({TR("io", "NIfTI samples of the type %1"), nifti_datatype_string(datatype)});
    }
}

/// A step as the number that its writer meant: 2.2, not the 2.2000000477 of a float.
std::optional<double> stepOf(auto stored) {
    return stored == 0 ? std::nullopt : parseNumber(fmt::format("{}", std::abs(stored)));
}

/// From indices to right, anterior and superior.
template <class Fields>
std::optional<Affine> affineOf(const Fields& fields) {
    Affine affine{};
    if (fields.sform_code > 0) {
        for (size_t i = 0; i < 4; ++i) {
            affine[0][i] = fields.srow_x[i];
            affine[1][i] = fields.srow_y[i];
            affine[2][i] = fields.srow_z[i];
        }
    } else if (fields.qform_code > 0) {
        const nifti_dmat44 matrix = nifti_quatern_to_dmat44(
            fields.quatern_b, fields.quatern_c, fields.quatern_d, fields.qoffset_x, fields.qoffset_y, fields.qoffset_z,
            std::abs(fields.pixdim[1]), std::abs(fields.pixdim[2]), std::abs(fields.pixdim[3]), fields.pixdim[0]);
        for (size_t row = 0; row < 3; ++row) std::ranges::copy(matrix.m[row], affine[row].begin());
    } else {
        return std::nullopt;
    }
    return affine;
}

void orient(const InputFile& file, const Affine& affine, Header& header) {
    constexpr Triple toLps{-1, -1, 1};
    Calibration& calibration = header.image.calibration;
    Orientation orientation;
    bool agrees = true;
    for (size_t axis = 0; axis < 3; ++axis) {
        const double length = std::hypot(affine[0][axis], affine[1][axis], affine[2][axis]);
        if (!std::isnormal(length) || !std::isfinite(affine[axis][3])) return;
        for (size_t i = 0; i < 3; ++i) orientation.axes[axis][i] = toLps[i] * affine[i][axis] / length;
        orientation.origin[axis] = toLps[axis] * affine[axis][3];
        agrees = agrees && std::abs(calibration.spacing[axis].value_or(length) / length - 1) < 0.01;
    }
    calibration.orientation = orientation;
    if (!agrees)
        header.warnings.emplace_back(TR("io", "The sform and pixdim of %1 disagree on the spacing. pixdim is used."),
                                     file.path());
}

template <class Fields>
void calibrate(const InputFile& file, const Fields& fields, Header& header) {
    Calibration& calibration = header.image.calibration;
    for (int axis = 0; axis < std::min<int>(3, fields.dim[0]); ++axis)
        calibration.spacing[axis] = stepOf(fields.pixdim[axis + 1]);
    const int space = XYZT_TO_SPACE(fields.xyzt_units), time = XYZT_TO_TIME(fields.xyzt_units);
    if (space <= NIFTI_UNITS_MICRON) calibration.unit = std::array{"", "m", "mm", "um"}[space];

    const auto step = stepOf(fields.pixdim[4]);
    if (step && header.image.size.t > 1 && time >= NIFTI_UNITS_SEC && time <= NIFTI_UNITS_USEC)
        calibration.frameSeconds = *step / (time == NIFTI_UNITS_SEC ? 1 : (time == NIFTI_UNITS_MSEC ? 1e3 : 1e6));
    if (const auto affine = affineOf(fields)) orient(file, *affine, header);
}

ReaderPointer inflated(const InputFile& file, Header header, const RawLayout& layout, Job& job) {
    const Size size = header.image.size;
    const Index sampleBytes = layout.encoding.bits / 8, interleaved = layout.stride(Axis::X);
    file.require(0, (layout.offset + size.count() * sampleBytes) / deflateRatio);
    header.storedType = layout.encoding.name();
    const Tile pixels = decodingRoom(file, header.image);

    GzipStream stream(file);
    stream.skip(layout.offset);
    std::vector<std::byte> row(size.x * interleaved * sampleBytes);
    const Index rows = size.count() / size.x / interleaved;
    for (Index at = 0; at < rows; ++at) {
        job.report(double(at) / double(rows));
        stream.read(row);
        const Index plane = at / size.y, volume = plane / size.z;
        for (Index sample = 0; sample < interleaved; ++sample)
            decodeSamples(file, layout.encoding, {row.data(), sample, interleaved, size.x},
                          pixels.row<void>(at % size.y, plane % size.z, volume / size.t + sample, volume % size.t));
    }
    stream.verify();
    return decodedReader(std::move(header), pixels);
}

template <class Fields>
ReaderPointer openAs(const InputFile& file, const std::string& bytes, int version, Job& job) {
    Fields fields;
    std::memcpy(&fields, bytes.data(), sizeof fields);
    const bool bigEndian = fields.sizeof_hdr != sizeof fields;
    if (bigEndian) swap_nifti_header(&fields, version);
    // Four bytes after the header say whether extensions follow.
    const double offset = std::max<double>(fields.vox_offset, sizeof fields + 4);
    if (fields.sizeof_hdr != sizeof fields || fields.dim[0] < 1 || fields.dim[0] > 7 || !(offset < 0x1p46))
        file.failDamaged(TR("io", "its header makes no sense"));
    if (fields.magic[1] != '+') file.failUnsupported(TR("io", "NIfTI pairs of .hdr and .img"));

    const auto length = [&](int axis) { return axis <= fields.dim[0] ? Index(fields.dim[axis]) : 1; };
    Header header{{{length(1), length(2), length(3), length(5), length(4)}}, fmt::format("NIfTI-{}", version)};
    ImageInfo& image = header.image;
    image.alpha = fields.datatype == DT_RGBA32;
    image.rgb = image.alpha || fields.datatype == DT_RGB24;
    if (length(6) != 1 || length(7) != 1 || (image.rgb && image.size.c != 1))
        file.failUnsupported(TR("io", "images of more than five axes"));
    if (image.rgb) image.size.c = image.alpha ? 4 : 3;

    Encoding encoding = encodingOf(file, fields.datatype);
    encoding.bigEndian = bigEndian;
    if (!image.rgb && std::isfinite(fields.scl_slope) && fields.scl_slope != 0) {
        encoding.slope = fields.scl_slope;
        encoding.intercept = std::isfinite(fields.scl_inter) ? fields.scl_inter : 0;
    }
    image.type = encoding.type();
    file.checkedBytes(image.size, image.type);
    calibrate(file, fields, header);

    using enum Axis;
    const auto order = image.rgb ? std::array{C, X, Y, Z, T} : std::array{X, Y, Z, T, C};
    const RawLayout layout = RawLayout::dense(encoding, Index(offset), image.size, order);
    return isGzip(file) ? inflated(file, header, layout, job) : rawReader(file, header, layout);
}

ReaderPointer open(const InputFile& file, Job& job) {
    const std::string bytes = headerBytes(file);
    return versionOf(bytes) == 1 ? openAs<nifti_1_header>(file, bytes, 1, job)
                                 : openAs<nifti_2_header>(file, bytes, 2, job);
}

} // namespace

InputFormat niftiInput() {
    return {{TR("io", "NIfTI"), {".nii", ".nii.gz"}},
            [](const InputFile& file) { return versionOf(headerBytes(file)) != 0; },
            open};
}

} // namespace reticle::io
