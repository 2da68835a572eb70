#include <fmt/format.h>
#include <nifti2_io.h>

#include <cstring>

#include "core/base/text.h"
#include "core/os/facts.h"
#include "core/source/confinement.h"
#include "io/common/inflated.h"
#include "io/common/notes.h"
#include "io/common/raw.h"
#include "io/common/spacing.h"

namespace reticle::io {
namespace {

using Number = Encoding::Number;
/// The steps along x, y and z, and then the origin; all in LPS.
using Columns = std::array<Triple, 4>;

/// As much of the file as the longer header takes.
std::string headerBytes(const InputFile& file) {
    std::string bytes(sizeof(nifti_2_header), '\0');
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

/// Analyze 7.5 has NIfTI-1's header without its mark, and always in a file of its own.
bool isAnalyze(const InputFile& file) {
    const std::string name = lowerCase(file.path().filename().string());
    return (name.ends_with(".hdr") || name.ends_with(".hdr.gz")) && file.start().size() >= sizeof(nifti_1_header) &&
           (file.start().starts_with({"\x5C\x01\0\0", 4}) || file.start().starts_with({"\0\0\x01\x5C", 4}));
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

Columns fromRas(const auto* right, const auto* anterior, const auto* superior) {
    Columns affine{};
    for (size_t i = 0; i < affine.size(); ++i) affine[i] = {-right[i], -anterior[i], superior[i]};
    return affine;
}

template <class Fields>
Columns qformOf(const Fields& fields) {
    const nifti_dmat44 matrix = nifti_quatern_to_dmat44(
        fields.quatern_b, fields.quatern_c, fields.quatern_d, fields.qoffset_x, fields.qoffset_y, fields.qoffset_z,
        std::abs(fields.pixdim[1]), std::abs(fields.pixdim[2]), std::abs(fields.pixdim[3]), fields.pixdim[0]);
    return fromRas(matrix.m[0], matrix.m[1], matrix.m[2]);
}

/// To a hundredth of a voxel, since a quaternion in float32 is not much more exact.
bool agree(const Columns& a, const Columns& b) {
    const auto close = [&](const Triple& one, const Triple& other) { return norm(one - other) <= 0.01 * norm(one); };
    return std::equal(a.begin(), a.end() - 1, b.begin(), close) && norm(a[3] - b[3]) <= 0.01 * norm(a[0]);
}

template <class Fields>
void orient(const InputFile& file, const Fields& fields, Header& header) {
    const Columns qform = qformOf(fields);
    const Columns affine = fields.sform_code > 0 ? fromRas(fields.srow_x, fields.srow_y, fields.srow_z) : qform;
    Calibration& calibration = header.image.calibration;
    const int code = fields.sform_code > 0 ? fields.sform_code : fields.qform_code;
    setDirections(calibration, {affine[0], affine[1], affine[2]},
                  code <= NIFTI_XFORM_TEMPLATE_OTHER ? Space(code - NIFTI_XFORM_SCANNER_ANAT) : Space::Aligned);
    if (!calibration.patient) return;
    if (std::isfinite(norm(affine[3]))) calibration.origin = affine[3];

    if (fields.qform_code > 0 && !agree(affine, qform))
        header.warnings.emplace_back(
            TR("io", "The sform and qform of %1 disagree on where it lies. The sform is used; check left and right."),
            file.path());
    // The sform says where the voxels lie. pixdim has the same numbers with less rounding, or is out of date.
    for (size_t axis = 0; axis < 3; ++axis)
        if (auto& spacing = calibration.spacing[axis]; !spacing || std::abs(*spacing / norm(affine[axis]) - 1) > 1e-4)
            if (fields.sform_code > 0 && Index(axis) < fields.dim[0]) spacing = stepOf(float(norm(affine[axis])));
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
    // Programs that know of no interval write 1, and a long one is more likely in milliseconds.
    if (step && header.image.size.t > 1 && time == NIFTI_UNITS_UNKNOWN && *step != 1 && *step < 100)
        calibration.frameSeconds = step;
    if (fields.sform_code > 0 || fields.qform_code > 0) orient(file, fields, header);
    const bool scaled =
        std::ranges::any_of(calibration.spacing, [](const auto& spacing) { return spacing.value_or(1) != 1; });
    if (calibration.unit.empty() && (scaled || calibration.patient)) calibration.unit = "mm";
}

/// The `.img` beside a `.hdr`; either may be gzipped.
InputFile samplesBeside(std::filesystem::path path, const OpenRequest& request) {
    const Confinement confinement(path, request);
    if (endingOf(path) == ".gz") path.replace_extension();
    path.replace_extension(path.extension() == ".HDR" ? ".IMG" : ".img");
    std::error_code unreadable;
    const bool gzipped = !exists(path, unreadable) && std::filesystem::exists(path.string() + ".gz", unreadable);
    confinement.require(gzipped ? path += ".gz" : path);
    return gzipped ? inflated(InputFile(path)) : InputFile(path);
}

template <class Fields>
ReaderPointer openAs(const InputFile& file, const std::string& bytes, int version, const OpenRequest& request,
                     Progress& progress) {
    Fields fields;
    std::memcpy(&fields, bytes.data(), sizeof fields);
    const bool bigEndian = fields.sizeof_hdr != sizeof fields;
    if (bigEndian) swap_nifti_header(&fields, std::max(version, 1));
    // Analyze has other things in these places. SPM keeps its slope where NIfTI does.
    if (version == 0) {
        fields.qform_code = fields.sform_code = 0;
        fields.xyzt_units = 0;
        fields.magic[1] = 0;
    }
    // Four bytes after the header say whether extensions follow.
    const bool pair = fields.magic[1] != '+';
    const double offset = std::max<double>(fields.vox_offset, pair ? 0 : sizeof fields + 4);
    if (fields.sizeof_hdr != sizeof fields || fields.dim[0] < 1 || fields.dim[0] > 7 || !(offset < 0x1p46))
        file.failDamaged(TR("io", "its header makes no sense"));

    const auto length = [&](int axis) { return axis <= fields.dim[0] ? Index(fields.dim[axis]) : 1; };
    Header header{{{length(1), length(2), length(3), length(5), length(4)}},
                  version == 0 ? "Analyze" : fmt::format("NIfTI-{}", version)};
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
    if (const size_t letters = strnlen(fields.descrip, sizeof fields.descrip))
        applyShortNote(header.metadata.emplace_back("descrip", std::string(fields.descrip, letters)).second, header);
    if (version > 0 && fields.intent_code == NIFTI_INTENT_LABEL && !isFloat(image.type))
        image.content = Content::Labels;

    using enum Axis;
    const auto order = image.rgb ? std::array{C, X, Y, Z, T} : std::array{X, Y, Z, T, C};
    const RawLayout layout = RawLayout::dense(encoding, Index(offset), image.size, order);
    const InputFile samples = pair ? samplesBeside(file.path(), request) : file;
    if (pair) header.namedFiles = {samples.path()};
    return rawReader(samples, header, layout, progress);
}

ReaderPointer open(const InputFile& file, const OpenRequest& request, Progress& progress) {
    const std::string bytes = headerBytes(file);
    const int version = versionOf(bytes);
    return (version == 2 ? openAs<nifti_2_header> : openAs<nifti_1_header>)(file, bytes, version, request, progress);
}

} // namespace

InputFormat niftiInput() {
    return {{TR("io", "NIfTI"), {".nii", ".nii.gz"}},
            [](const InputFile& file) { return versionOf(headerBytes(file)) != 0 || isAnalyze(file); },
            open,
            true,
            [](const InputFile& file) {
                return lowerCase(file.path().filename().string()).find(".hdr") != std::string::npos;
            }};
}

} // namespace reticle::io
