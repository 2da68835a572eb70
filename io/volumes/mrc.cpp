#include <byteswap.h>

#include "io/raw.h"

namespace reticle::io {
namespace {

constexpr Index stampOffset = 208;

/// The header of MRC2014, as words of 32 bits.
class Words {
public:
    /// The first of each group, counted from 0.
    enum Name {
        Counts = 0,
        Mode = 3,
        Intervals = 7,
        CellLengths = 10,
        CellAngles = 13,
        AxisOrder = 16,
        Least = 19,
        Greatest = 20,
        SpaceGroup = 22,
        ExtendedBytes = 23,
        Version = 27,
        ImodStamp = 38,
        ImodFlags = 39,
        MachineStamp = 53,
    };
    static constexpr Index bytes = 1024;

    explicit Words(const InputFile& file) : words_(file.valueAt<decltype(words_)>(0)) {
        // Some programs leave the machine stamp wrong, so it decides only where the axes' numbers cannot.
        bigEndian_ = words_[AxisOrder] == 0 ? (words_[MachineStamp] & 0xFF) == 0x11 : words_[AxisOrder] > 0xFFFF;
        if (bigEndian_)
            for (std::uint32_t& word : words_) word = bswap_32(word);
    }

    bool bigEndian() const { return bigEndian_; }
    Index integer(Name name, size_t index = 0) const { return std::bit_cast<std::int32_t>(words_[name + index]); }
    double real(Name name, size_t index = 0) const { return std::bit_cast<float>(words_[name + index]); }

private:
    std::array<std::uint32_t, bytes / 4> words_;
    bool bigEndian_;
};

/// Bytes are signed by the standard, but IMOD and programs from before it may mean unsigned ones.
bool hasSignedBytes(const InputFile& file, const Words& words, Header& header) {
    constexpr Index imod = 1146047817, firstStandard = 20140;
    if (words.integer(Words::ImodStamp) == imod) return (words.integer(Words::ImodFlags) & 1) != 0;
    if (words.integer(Words::Version) / 10000 == firstStandard / 10000) return true;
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
    const std::array stated{words.integer(Words::AxisOrder), words.integer(Words::AxisOrder, 1),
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
    if (const Index group = words.integer(Words::SpaceGroup); group >= 401 && group <= 630) {
        const Index each = words.integer(Words::Intervals, 2), sections = box[order[2]].end;
        if (each < 1 || sections % each != 0) file.failDamaged(TR("io", "its sections do not make whole volumes"));
        box[order[2]].end = each;
        box.t.end = sections / each;
    }
    return box.size();
}

void calibrate(const InputFile& file, const Words& words, Header& header) {
    bool skewed = false;
    for (size_t axis = 0; axis < 3; ++axis) {
        const double spacing = words.real(Words::CellLengths, axis) / double(words.integer(Words::Intervals, axis));
        if (std::isfinite(spacing) && spacing > 0) {
            header.image.calibration.spacing[axis] = spacing;
            header.image.calibration.unit = "angstrom";
        }
        const double angle = words.real(Words::CellAngles, axis);
        skewed = skewed || (angle != 0 && std::abs(angle - 90) > 0.01);
    }
    if (skewed)
        header.warnings.emplace_back(TR("io", "The axes of %1 are not at right angles, but are shown as if they were."),
                                     file.path());
}

bool recognises(const InputFile& file) {
    return file.size() >= stampOffset + 4 && file.bytes(stampOffset, 3) == "MAP";
}

ReaderPointer open(const InputFile& file, Job&) {
    const Words words(file);
    Header header{.format = "MRC"};
    const Encoding encoding = encodingOf(file, words, header);
    const std::array<Axis, 5> order = orderOf(file, words);
    const Size size = header.image.size = sizeOf(file, words, order);
    file.checkedBytes(size, encoding.type());
    calibrate(file, words, header);
    const Index extended = words.integer(Words::ExtendedBytes);
    if (extended < 0) file.failDamaged(TR("io", "its extended header has a negative length"));
    return rawReader(file, header, RawLayout::dense(encoding, Words::bytes + extended, size, order));
}

} // namespace

InputFormat mrcInput() {
    return {{TR("io", "MRC and CCP4 map"), {".mrc", ".mrcs", ".map", ".rec"}}, recognises, open};
}

} // namespace reticle::io
