#include <nifti2_io.h>

#include <cstring>

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/os/facts.h"
#include "io/common/compression.h"
#include "io/common/notes.h"
#include "io/common/raw_writer.h"
#include "io/common/spacing.h"

namespace reticle::io {
namespace {

/// Gathers the samples in a scratch file, since they may come in any order. Those that come in order are packed at
/// once.
class GzippedWriter final : public RawWriter {
public:
    GzippedWriter(const WriteRequest& request, std::string_view header, const std::array<Axis, 5>& order)
        : RawWriter(request, header, order),
          layout_(RawLayout::dense(Encoding::of(request.image.type), std::ssize(header), request.image.size, order)),
          ready_(layout_.offset),
          packed_(request.path, request.overwrite),
          packer_(file(), end, packed_) {
        file().isScratch = true;
    }

    void write(const View& part) override {
        RawWriter::write(part);
        const auto& [x, y, z, c, t] = part.box;
        const Index last = layout_.offsetOf(x.end - 1, y.end - 1, z.end - 1, c.end - 1, t.end - 1);
        if (layout_.offsetOf(x.begin, y.begin, z.begin, c.begin, t.begin) != ready_ ||
            last + bytesOf(part.type) != ready_ + part.bytes())
            return;
        Progress uncancelled;
        packer_.packUpTo(ready_ += part.bytes(), uncancelled);
    }

    void finish(Progress& progress) override {
        tally.requireAll();
        packer_.packUpTo(end, progress);
        packed_.commit();
    }

private:
    RawLayout layout_;
    Index ready_; ///< All before it has come.
    AtomicFile packed_;
    GzipPacker packer_;
};

bool isColour(const ImageInfo& image) {
    return image.rgb && image.type == SampleType::UInt8 && image.colourChannels() == 3;
}

int datatypeOf(const ImageInfo& image) {
    if (isColour(image)) return image.alpha ? DT_RGBA32 : DT_RGB24;
    return std::array{
        DT_UINT8, DT_UINT16, DT_FLOAT32, DT_INT8, DT_INT16, DT_UINT32, DT_INT32, DT_FLOAT64}[size_t(image.type)];
}

template <class Fields>
void orient(Fields& fields, const Calibration& calibration, const Triple& spacing) {
    constexpr Triple toRas{-1, -1, 1};
    nifti_dmat44 affine{};
    affine.m[3][3] = 1;
    for (size_t row = 0; row < 3; ++row) {
        for (size_t axis = 0; axis < 3; ++axis)
            affine.m[row][axis] = toRas[row] * calibration.directions[axis][row] * spacing[axis];
        affine.m[row][3] = toRas[row] * calibration.origin[row];
        std::ranges::copy(affine.m[row], std::array{fields.srow_x, fields.srow_y, fields.srow_z}[row]);
    }
    fields.sform_code = NIFTI_XFORM_SCANNER_ANAT + int(calibration.patient.value_or(Space::Aligned));

    // A quaternion cannot hold axes that are not at right angles.
    const auto& [x, y, z] = calibration.directions;
    if (std::abs(dot(cross(x, y), z)) < 1 - 1e-6) return;
    double b = 0, c = 0, d = 0, handedness = 1, unused = 0;
    nifti_dmat44_to_quatern(affine, &b, &c, &d, &unused, &unused, &unused, &unused, &unused, &unused, &handedness);
    std::tie(fields.quatern_b, fields.quatern_c, fields.quatern_d, fields.pixdim[0]) = std::tuple(b, c, d, handedness);
    std::tie(fields.qoffset_x, fields.qoffset_y, fields.qoffset_z) =
        std::tuple(affine.m[0][3], affine.m[1][3], affine.m[2][3]);
    fields.qform_code = NIFTI_XFORM_SCANNER_ANAT + int(calibration.patient.value_or(Space::Aligned));
}

template <class Fields>
std::string headerFor(const WriteRequest& request, std::string_view magic, std::vector<Message>& warnings) {
    const ImageInfo& image = request.image;
    const bool small = metresPer(image.calibration.unit) < 1e-3;
    const Calibration calibration = image.calibration.in(small ? "um" : "mm");
    const Triple spacing = completeSpacing(request, calibration, warnings);
    if (calibration.isSheared())
        warnings.emplace_back(
            TR("io",
               "%1 is sheared, which programs built on ITK cannot open. For those, save as .nrrd, or add reslice."),
            request.path);
    const Size& size = image.size;
    const Index channels = isColour(image) ? 1 : size.c;
    const bool deep = size.z > 1 || calibration.patient || calibration.spacing[2];

    // Four bytes after the header say that no extensions follow.
    Fields fields{.sizeof_hdr = sizeof(Fields)};
    std::string bytes(sizeof fields + 4, '\0');
    std::ranges::copy(magic, fields.magic);
    std::ranges::copy(std::array<Index, 8>{channels > 1 ? 5 : (size.t > 1 ? 4 : (deep ? 3 : 2)), size.x, size.y, size.z,
                                           size.t, channels, 1, 1},
                      fields.dim);
    std::ranges::copy(
        std::array{1.0, spacing[0], spacing[1], spacing[2], calibration.frameSeconds.value_or(1), 1.0, 1.0, 1.0},
        fields.pixdim);
    fields.datatype = datatypeOf(image);
    fields.bitpix = 8 * bytesOf(image.type) * size.c / channels;
    fields.vox_offset = bytes.size();
    fields.scl_slope = 1;
    shortNoteOf(request).copy(fields.descrip, sizeof fields.descrip - 1);
    if (image.content == Content::Labels) fields.intent_code = NIFTI_INTENT_LABEL;
    if (channels > 1) fields.intent_code = NIFTI_INTENT_VECTOR;
    if (metresPer(calibration.unit)) fields.xyzt_units = small ? NIFTI_UNITS_MICRON : NIFTI_UNITS_MM;
    if (calibration.frameSeconds) fields.xyzt_units |= NIFTI_UNITS_SEC;
    if (calibration.isPlaced()) orient(fields, calibration, spacing);
    std::memcpy(bytes.data(), &fields, sizeof fields);
    return bytes;
}

std::unique_ptr<Writer> create(const WriteRequest& request) {
    using namespace std::string_view_literals;
    using enum Axis;
    const Size& size = request.image.size;
    std::vector<Message> warnings;
    const std::string header = std::max({size.x, size.y, size.z, size.t}) <= std::numeric_limits<short>::max()
                                   ? headerFor<nifti_1_header>(request, "n+1", warnings)
                                   : headerFor<nifti_2_header>(request, "n+2\0\r\n\x1a\n"sv, warnings);
    const auto order = isColour(request.image) ? std::array{C, X, Y, Z, T} : std::array{X, Y, Z, T, C};
    auto writer = endingOf(request.path) == ".gz" ? std::make_unique<GzippedWriter>(request, header, order)
                                                  : std::make_unique<RawWriter>(request, header, order);
    writer->warnings = warnings;
    return writer;
}

} // namespace

OutputFormat niftiOutput() {
    return {{TR("io", "NIfTI"), {".nii.gz", ".nii"}}, create};
}

} // namespace reticle::io
