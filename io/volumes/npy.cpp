#include <regex>

#include "core/text.h"
#include "io/raw.h"

namespace reticle::io {
namespace {

constexpr std::string_view magic = "\x93NUMPY";
/// An array of plain numbers needs about a hundred.
constexpr Index longestHeader = 4096;

/// The header is a Python dictionary. Returns the groups of the pattern that follows a key.
std::smatch entryOf(const std::string& header, const std::string& key, const std::string& pattern) {
    std::smatch match;
    std::regex_search(header, match, std::regex("['\"]" + key + R"(['"]\s*:\s*)" + pattern));
    return match;
}

Encoding encodingOf(const InputFile& file, const std::string& header) {
    using enum Encoding::Number;
    const std::smatch type = entryOf(header, "descr", R"(['"]([<>|=]?)([buif])([1248])['"])");
    if (type.empty() || (type[2] == "f" && type[3] == "1"))
        file.failUnsupported(TR("io", "NumPy arrays of anything but real numbers of up to 64 bits"));
    return {type[2] == "f" ? Float : type[2] == "i" ? Signed : Unsigned, 8 * std::stoi(type[3]), type[1] == ">"};
}

Size sizeOf(const InputFile& file, const std::string& header) {
    const std::smatch shape = entryOf(header, "shape", R"(\(([0-9L, ]*)\))");
    if (shape.empty()) file.failDamaged(TR("io", "its header states no shape"));
    const std::string numbers = shape[1];
    std::vector<Index> lengths;
    for (const std::string_view word : split(numbers, ','))
        lengths.insert(lengths.begin(), Index(std::min(parseQuantity(word).value_or(Quantity{}).number, 1e18)));
    if (lengths.size() > 4) file.failUnsupported(TR("io", "NumPy arrays of more than four axes (t, z, y, x)"));
    lengths.resize(4, 1);
    return {.x = lengths[0], .y = lengths[1], .z = lengths[2], .t = lengths[3]};
}

ReaderPointer open(const InputFile& file, Job&) {
    const bool firstVersion = file.valueAt<std::uint8_t>(magic.size()) == 1;
    const Index start = firstVersion ? 10 : 12;
    const Index length = firstVersion ? file.valueAt<std::uint16_t>(8) : file.valueAt<std::uint32_t>(8);
    if (length > longestHeader) file.failUnsupported({TR("io", "NumPy headers of more than %1 bytes"), longestHeader});
    const std::string header = file.bytes(start, length);

    const Encoding encoding = encodingOf(file, header);
    const Size size = sizeOf(file, header);
    file.checkedBytes(size, encoding.type());
    const std::smatch fortran = entryOf(header, "fortran_order", "(True|False)");
    if (fortran.empty()) file.failDamaged(TR("io", "its header states no order of the axes"));
    using enum Axis;
    const auto order = fortran[1] == "True" ? std::array{T, Z, Y, X, C} : allAxes;
    return rawReader(file, {.image = {.size = size}, .format = "NPY"},
                     RawLayout::dense(encoding, start + length, size, order));
}

} // namespace

InputFormat npyInput() {
    return {{TR("io", "NumPy array"), {".npy"}},
            [](const InputFile& file) { return file.start().starts_with(magic); },
            open};
}

} // namespace reticle::io
