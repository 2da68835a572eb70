// FreeSurfer's MGH, which is MGZ when gzipped: a big-endian header, and the samples.
#include "io/common/raw.h"
#include "io/common/spacing.h"
#include "io/makers/cursor.h"
#include "io/makers/makers.h"

namespace reticle::io {
namespace {

constexpr Index headerBytes = 284, typeField = 20, placedField = 28;

std::optional<Encoding> encodingOf(std::int32_t type) {
    static const std::map<int, const char*> codes{{0, "|u1"}, {1, ">i4"}, {3, ">f4"}, {4, ">i2"}, {10, ">u2"}};
    return codes.contains(type) ? Encoding::named(codes.at(type)) : std::nullopt;
}

/// The header has the spacing, each axis's direction and the volume's centre, with x to the right and y to the front.
void place(const InputFile& file, Cursor& cursor, Header& header) {
    const auto next = [&] { return Triple{cursor.next<float>(), cursor.next<float>(), cursor.next<float>()}; };
    const auto nextInLps = [&] {
        const Triple ras = next();
        return Triple{-ras[0], -ras[1], ras[2]};
    };
    const Triple spacing = next();
    const std::array directions{nextInLps(), nextInLps(), nextInLps()};
    Triple origin = nextInLps();
    for (size_t axis = 0; axis < 3; ++axis) {
        setSpacing(file.path(), header, axis, spacing[axis], "mm");
        origin = origin - double(header.image.size[allAxes[axis]]) / 2 * spacing[axis] * directions[axis];
    }
    Calibration& calibration = header.image.calibration;
    setDirections(calibration, directions, Space::Scanner);
    if (calibration.patient && std::isfinite(norm(origin))) calibration.origin = origin;
}

ReaderPointer open(const InputFile& file, const OpenRequest&, Progress& progress) {
    Cursor cursor(file, 4, std::endian::big);
    const Size size{cursor.next<std::int32_t>(), cursor.next<std::int32_t>(), cursor.next<std::int32_t>(), 1,
                    cursor.next<std::int32_t>()};
    const Encoding encoding = *encodingOf(cursor.at<std::int32_t>(typeField));
    file.checkedBytes(size, encoding.type());
    Header header{{size}, "FreeSurfer MGH"};
    if (cursor.at<std::int16_t>(placedField) == 1) place(file, cursor, header);
    return rawReader(file, header, RawLayout::dense(encoding, headerBytes, size, allAxes), progress);
}

bool recognises(const InputFile& file) {
    if (std::ssize(file.start()) < headerBytes) return false;
    Cursor cursor(file, 0, std::endian::big);
    if (cursor.next<std::int32_t>() != 1) return false;
    for (int axis = 0; axis < 4; ++axis)
        if (cursor.next<std::int32_t>() < 1) return false;
    return encodingOf(cursor.next<std::int32_t>()) && std::abs(cursor.at<std::int16_t>(placedField)) <= 1;
}

} // namespace

InputFormat mghInput() {
    return {{TR("io", "FreeSurfer MGZ"), {".mgz", ".mgh"}}, recognises, open, true};
}

} // namespace reticle::io
