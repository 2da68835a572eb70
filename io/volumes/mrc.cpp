#include <byteswap.h>

#include <cstring>
#include <map>
#include <numbers>

#include "core/base/text.h"
#include "io/common/notes.h"
#include "io/common/raw.h"
#include "io/common/spacing.h"
#include "io/volumes/mrc_header.h"

namespace reticle::io {
namespace {

class Words : public MrcHeader {
public:
    explicit Words(const InputFile& file) : MrcHeader(file.valueAt<MrcHeader>(0)) {
        // Some programs leave the machine stamp wrong, so it decides only where the axes' numbers cannot.
        bigEndian_ = words[AxisOrder] == 0 ? (words[MachineStamp] & 0xFF) == 0x11 : words[AxisOrder] > 0xFFFF;
        if (bigEndian_)
            for (std::uint32_t& word : words) word = bswap_32(word);
    }

    bool bigEndian() const { return bigEndian_; }

private:
    bool bigEndian_;
};

/// Bytes are signed by the standard, but IMOD and programs from before it may mean unsigned ones.
bool hasSignedBytes(const InputFile& file, const Words& words, Header& header) {
    constexpr Index imod = 1146047817;
    if (words.integer(Words::ImodStamp) == imod) return (words.integer(Words::ImodFlags) & 1) != 0;
    if (words.integer(Words::Version) / 10000 == Words::firstStandard / 10000) return true;
    if (words.real(Words::Greatest) > words.real(Words::Least)) return words.real(Words::Greatest) <= 127;
    header.warnings.emplace_back(TR("io", "%1 does not say whether its bytes are signed. They are read as signed."),
                                 file.path());
    return true;
}

Encoding encodingOf(const InputFile& file, const Words& words, Header& header) {
    using enum Encoding::Number;
    const bool big = words.bigEndian();
    switch (words.integer(Words::Mode)) {
    case 0: return {hasSignedBytes(file, words, header) ? Signed : Unsigned, 8};
    case 1: return {Signed, 16, big};
    case 2: return {Float, 32, big};
    case 6: return {Unsigned, 16, big};
    case 12: return {Float, 16, big};
    default: file.failUnsupported({TR("io", "MRC files of mode %1"), words.integer(Words::Mode)});
    }
}

/// The axes along which columns, rows and sections follow each other.
std::array<Axis, 5> orderOf(const InputFile& file, const Words& words) {
    // IMOD marks rows that run downwards with a minus.
    const std::array stated{words.integer(Words::AxisOrder), std::abs(words.integer(Words::AxisOrder, 1)),
                            words.integer(Words::AxisOrder, 2)};
    if (std::ranges::count(stated, 0) == 3) return allAxes;
    if (!std::ranges::is_permutation(stated, std::array{1, 2, 3}))
        file.failDamaged(TR("io", "its axes are not x, y and z"));
    return {Axis(stated[0] - 1), Axis(stated[1] - 1), Axis(stated[2] - 1), Axis::C, Axis::T};
}

Size sizeOf(const InputFile& file, const Words& words, const std::array<Axis, 5>& order) {
    Box box = Box::whole({});
    for (size_t i = 0; i < 3; ++i) box[order[i]].end = words.integer(Words::Counts, i);
    // These space groups mean a series of volumes, which share out the sections.
    if (const Index group = words.integer(Words::SpaceGroup); group >= Words::volumeSeries && group <= 630) {
        const Index each = words.integer(Words::Intervals, 2), sections = box[order[2]].end;
        if (each < 1 || sections % each != 0) file.failDamaged(TR("io", "its sections do not make whole volumes"));
        box[order[2]].end = each;
        box.t.end = sections / each;
    }
    return box.size();
}

void calibrate(const Words& words, Header& header) {
    Triple cosines{};
    for (size_t axis = 0; axis < 3; ++axis) {
        const double spacing = words.real(Words::CellLengths, axis) / double(words.integer(Words::Intervals, axis));
        if (std::isfinite(spacing) && spacing > 0) {
            header.image.calibration.spacing[axis] = spacing;
            header.image.calibration.unit = "angstrom";
        }
        const double angle = words.real(Words::CellAngles, axis);
        if (angle != 0 && std::abs(angle - 90) > 0.01) cosines[axis] = std::cos(angle * std::numbers::pi / 180);
    }
    // As crystallographers place a cell: a along x, and b in the plane of x and y.
    const auto [alpha, beta, gamma] = cosines;
    const double height = std::sqrt(1 - gamma * gamma), lean = (alpha - beta * gamma) / height;
    setDirections(header.image.calibration,
                  {unitAxes[0], {gamma, height, 0}, {beta, lean, std::sqrt(1 - beta * beta - lean * lean)}},
                  std::nullopt);
}

/// Electron microscopy states the origin as a length, and crystallography as the number of the first sample.
void place(const Words& words, const std::array<Axis, 5>& order, Calibration& calibration) {
    const Triple stated{words.real(Words::Origin), words.real(Words::Origin, 1), words.real(Words::Origin, 2)};
    for (size_t i = 0; i < 3; ++i) {
        const auto axis = size_t(order[i]);
        calibration.origin[axis] = double(words.integer(Words::Starts, i)) * calibration.spacing[axis].value_or(0);
    }
    calibration.origin = std::isnormal(norm(stated)) ? stated : Affine{calibration.directions}(calibration.origin);
}

void readLabels(const Words& words, Header& header) {
    std::array<Triple, 3> axes{};
    std::string_view note;
    for (const auto& letters :
         std::span(words.labels).first(std::clamp<Index>(words.integer(Words::LabelCount), 0, 10))) {
        const std::string_view label = trimmed({letters.data(), strnlen(letters.data(), letters.size())});
        header.metadata.emplace_back("Label", label);
        if (!label.starts_with(Words::axisLabel)) {
            if (note.empty()) note = label;
            continue;
        }
        const auto parts = wordsOf(label.substr(Words::axisLabel.size()));
        if (const size_t axis = parts.size() == 4 ? axisLetters.find(parts[0]) : 3; axis < 3)
            for (size_t i = 0; i < 3; ++i) axes[axis][i] = parseNumber(parts[i + 1]).value_or(0);
    }
    setDirections(header.image.calibration, axes, Space::Scanner);
    applyShortNote(note, header);
}

bool recognises(const InputFile& file) {
    if (file.start().size() >= sizeof(MrcHeader::words) && file.start().substr(4 * Words::Stamp).starts_with("MAP"))
        return true;
    // Older files have no stamp, but their length fits their header exactly.
    if (file.start().size() < sizeof(MrcHeader)) return false;
    const Words words(file);
    const std::map<Index, double> bytesByMode{{0, 1}, {1, 2}, {2, 4}, {6, 2}, {12, 2}};
    const auto mode = bytesByMode.find(words.integer(Words::Mode));
    double bytes = mode == bytesByMode.end() ? 0 : mode->second;
    for (size_t i = 0; i < 3; ++i) bytes *= double(std::max<Index>(words.integer(Words::Counts, i), 0));
    return bytes > 0 && bytes == double(file.size() - Index(sizeof(MrcHeader)) - words.integer(Words::ExtendedBytes));
}

ReaderPointer open(const InputFile& file, const OpenRequest&, Progress& progress) {
    const Words words(file);
    Header header{.format = "MRC"};
    const Encoding encoding = encodingOf(file, words, header);
    const std::array<Axis, 5> order = orderOf(file, words);
    const Size size = header.image.size = sizeOf(file, words, order);
    file.checkedBytes(size, encoding.type());
    calibrate(words, header);
    place(words, order, header.image.calibration);
    header.image.type = encoding.type();
    readLabels(words, header);
    const Index extended = words.integer(Words::ExtendedBytes);
    if (extended < 0) file.failDamaged(TR("io", "its extended header has a negative length"));
    return rawReader(file, header, RawLayout::dense(encoding, Index(sizeof(MrcHeader)) + extended, size, order),
                     progress);
}

} // namespace

InputFormat mrcInput() {
    return {{TR("io", "MRC and CCP4 map"), {".mrc", ".mrcs", ".map", ".rec", ".map.gz"}}, recognises, open, true};
}

} // namespace reticle::io
