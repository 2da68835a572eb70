#include "io/volumes/npy.h"

#include <fmt/format.h>

#include <regex>

#include "core/base/text.h"
#include "io/common/array_axes.h"
#include "io/common/raw_writer.h"

namespace reticle::io {
namespace {

constexpr std::string_view magic = "\x93NUMPY";
/// An array of plain numbers needs about a hundred.
constexpr Index longestHeader = 4096;

/// The header is a Python dictionary. Returns the group in the pattern that follows a key.
std::string entryOf(const std::string& header, const std::string& key, const std::string& pattern) {
    std::smatch match;
    std::regex_search(header, match, std::regex("['\"]" + key + R"(['"]\s*:\s*)" + pattern));
    return match.str(1);
}

std::vector<Index> shapeOf(const InputFile& file, const std::string& header) {
    const std::string numbers = entryOf(header, "shape", R"(\(([0-9L, ]*)\))");
    std::vector<Index> shape;
    for (const std::string_view word : split(numbers, ','))
        shape.push_back(parseInteger(word.substr(0, word.find('L'))).value_or(0));
    if (shape.empty()) file.failDamaged(TR("io", "its header states no shape"));
    return shape;
}

struct Layout {
    Encoding encoding;
    std::vector<Index> shape;
    bool isFortran;
    Index offset;
};

Layout layoutOf(const InputFile& file) {
    const bool firstVersion = file.valueAt<std::uint8_t>(magic.size()) == 1;
    const Index start = firstVersion ? 10 : 12;
    const Index length = firstVersion ? file.valueAt<std::uint16_t>(8) : file.valueAt<std::uint32_t>(8);
    if (length > longestHeader) file.failUnsupported({TR("io", "NumPy headers of more than %1 bytes"), longestHeader});
    const std::string text = file.bytes(start, length);

    const auto encoding = Encoding::named(entryOf(text, "descr", R"(['"]([^'"]*)['"])"));
    if (!encoding) file.failUnsupported(TR("io", "NumPy arrays of anything but real numbers of up to 64 bits"));
    const std::vector<Index> shape = shapeOf(file, text);
    const std::string fortran = entryOf(text, "fortran_order", "(True|False)");
    if (fortran.empty()) file.failDamaged(TR("io", "its header states no order of the axes"));
    return {*encoding, shape, fortran == "True", start + length};
}

ReaderPointer open(const InputFile& file, const OpenRequest&, Progress& progress) {
    const auto [encoding, shape, isFortran, offset] = layoutOf(file);
    Header header{.format = "NPY"};
    const ArrayAxes axes(file, shape, {}, header);
    file.checkedBytes(header.image.size, encoding.type());
    std::array<Axis, 5> order = axes.fastestFirst();
    if (isFortran) std::ranges::reverse(order);
    return rawReader(file, header, RawLayout::dense(encoding, offset, header.image.size, order), progress);
}

FileKind kind() {
    return {TR("io", "NumPy array"), {".npy"}};
}

std::unique_ptr<Writer> create(const WriteRequest& request) {
    const Size& size = request.image.size;
    if (size.c > 1)
        refuseToWrite(request.path, kind().label, TR("io", "channels"),
                      TR("io", "put {c} in the name, for a file of each"));
    std::string text =
        fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}{}{}, {}), }}",
                    Encoding::of(request.image.type).code(), size.t > 1 ? fmt::format("{}, ", size.t) : "",
                    size.z * size.t > 1 ? fmt::format("{}, ", size.z) : "", size.y, size.x);
    constexpr Index preamble = 10, alignment = 64;
    text.resize(roundUp(preamble + std::ssize(text) + 1, alignment) - preamble - 1, ' ');
    text += '\n';
    auto writer = std::make_unique<RawWriter>(
        request, std::string(magic) + std::string{1, 0, char(text.size()), char(text.size() >> 8)} + text, allAxes);
    if (request.image.calibration.hasSpacing() || request.image.calibration.patient)
        writer->warnings.emplace_back(
            TR("io", "%1 holds the values alone: NPY has no room for spacing or orientation."), request.path);
    return writer;
}

} // namespace

NpyArray readNpyArray(const InputFile& file, Progress& progress) {
    const auto [encoding, shape, isFortran, offset] = layoutOf(file);
    if (shape.size() > allAxes.size()) file.failUnsupported(TR("io", "tensors with more than five axes"));
    Size size;
    for (size_t index = 0; index < shape.size(); ++index) size[allAxes[index]] = shape[shape.size() - 1 - index];
    file.checkedBytes({size.x, size.y, size.z}, encoding.type());
    file.requireMemory(file.checkedBytes({size.x, size.y * size.z, size.c, 1, size.t}, encoding.type()));
    std::array<Axis, 5> order = allAxes;
    if (isFortran) std::ranges::reverse(order);
    const Tile stored = hostTile(Box::whole(size), encoding.type());
    readRaw(file, RawLayout::dense(encoding, offset, size, order), stored, progress);
    return visitType(stored.type, [&, &shape = shape]<class T>(T) {
        const auto* first = reinterpret_cast<const T*>(stored.data);
        return NpyArray{shape, {first, first + size.count()}};
    });
}

InputFormat npyInput() {
    return {kind(), [](const InputFile& file) { return file.start().starts_with(magic); }, open, true};
}

OutputFormat npyOutput() {
    return {kind(), create};
}

} // namespace reticle::io
