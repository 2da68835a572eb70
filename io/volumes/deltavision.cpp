// DeltaVision's header begins as MRC's does. The rest follows the description of the Priism format.

#include <fmt/format.h>

#include "core/base/text.h"
#include "io/common/raw.h"
#include "io/common/spacing.h"

namespace reticle::io {
namespace {

/// The byte at which each field begins.
enum Field : std::uint8_t {
    Counts = 0,
    Mode = 12,
    Spacing = 40,
    ExtendedBytes = 92,
    Mark = 96,
    IntegersEach = 128,
    FloatsEach = 130,
    TimePoints = 180,
    Sequence = 182,
    Channels = 196,
    Wavelengths = 198,
};
constexpr Index headerBytes = 1024;
constexpr std::uint16_t mark = 0xC0A0, reversedMark = 0xA0C0;

class Numbers {
public:
    explicit Numbers(const InputFile& file) : file_(file) {}

    bool bigEndian() const { return file_.valueAt<std::uint16_t>(Mark) == reversedMark; }
    template <class T>
    T at(Index offset) const {
        auto bytes = file_.valueAt<std::array<std::byte, sizeof(T)>>(offset);
        if (bigEndian()) std::ranges::reverse(bytes);
        return std::bit_cast<T>(bytes);
    }

private:
    const InputFile& file_;
};

Encoding encodingOf(const InputFile& file, const Numbers& numbers) {
    using enum Encoding::Number;
    const bool big = numbers.bigEndian();
    switch (const auto mode = numbers.at<std::int32_t>(Mode)) {
    case 0: return {Unsigned, 8};
    case 1:
    case 5: return {Signed, 16, big};
    case 2: return {Float, 32, big};
    case 6: return {Unsigned, 16, big};
    case 7: return {Signed, 32, big};
    default: file.failUnsupported({TR("io", "MRC files of mode %1"), mode});
    }
}

/// The extended header has some integers and floats for each section. The second float is its time.
void readTimes(const InputFile& file, const Numbers& numbers, const RawLayout& layout, Header& header) {
    const Size& size = header.image.size;
    const Index integers = numbers.at<std::uint16_t>(IntegersEach), floats = numbers.at<std::uint16_t>(FloatsEach);
    const Index each = 4 * (integers + floats), step = layout.stride(Axis::T) / (size.x * size.y);
    if (floats < 2 || headerBytes + each * size.z * size.c * size.t > layout.offset) return;
    std::vector<double> seconds;
    for (Index t = 0; t < size.t; ++t)
        seconds.push_back(numbers.at<float>(headerBytes + t * step * each + 4 * integers + 4));
    setInterval(file.path(), seconds, header);
}

ReaderPointer open(const InputFile& file, const OpenRequest&, Progress& progress) {
    const Numbers numbers(file);
    const Index sections = numbers.at<std::int32_t>(Counts + 8), extended = numbers.at<std::int32_t>(ExtendedBytes);
    const Index channels = std::max<Index>(numbers.at<std::int16_t>(Channels), 1),
                times = std::max<Index>(numbers.at<std::uint16_t>(TimePoints), 1);
    const size_t sequence = numbers.at<std::uint16_t>(Sequence);
    if (extended < 0 || sequence > 2) file.failDamaged(TR("io", "its header makes no sense"));
    if (sections % (channels * times) != 0) file.failDamaged(TR("io", "its sections do not make whole volumes"));

    const Size size{numbers.at<std::int32_t>(Counts), numbers.at<std::int32_t>(Counts + 4),
                    sections / (channels * times), channels, times};
    const Encoding encoding = encodingOf(file, numbers);
    file.checkedBytes(size, encoding.type());
    Header header{{size}, "DeltaVision"};
    for (size_t axis = 0; axis < 3; ++axis)
        setSpacing(file.path(), header, axis,
                   parseNumber(fmt::format("{}", numbers.at<float>(Spacing + 4 * Index(axis)))).value_or(0), "um");
    constexpr Index mostWavelengths = 5;
    for (Index c = 0; c < std::min(channels, mostWavelengths); ++c) {
        const auto nanometres = numbers.at<std::int16_t>(Wavelengths + 2 * c);
        header.image.channels.push_back({nanometres > 0 ? fmt::format("{} nm", nanometres) : ""});
    }
    using enum Axis;
    constexpr std::array<std::array<Axis, 5>, 3> orders{{{X, Y, Z, T, C}, {X, Y, C, Z, T}, {X, Y, Z, C, T}}};
    const RawLayout layout = RawLayout::dense(encoding, headerBytes + extended, size, orders[sequence]);
    readTimes(file, numbers, layout, header);
    return rawReader(file, header, layout, progress);
}

bool recognises(const InputFile& file) {
    if (std::ssize(file.start()) < headerBytes) return false;
    const auto found = file.valueAt<std::uint16_t>(Mark);
    constexpr std::uint32_t lastMode = 7;
    return (found == mark || found == reversedMark) && Numbers(file).at<std::uint32_t>(Mode) <= lastMode;
}

} // namespace

InputFormat deltaVisionInput() {
    return {{TR("io", "DeltaVision"), {".dv", ".r3d"}}, recognises, open};
}

} // namespace reticle::io
