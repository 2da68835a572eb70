#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/base/units.h"
#include "io/common/notes.h"
#include "io/common/raw_writer.h"
#include "io/common/spacing.h"
#include "io/volumes/data_files.h"

namespace reticle::io {
namespace {

using enum Axis;

constexpr std::array order{C, X, Y, Z, T}, dimensions{X, Y, Z, T, T};
/// Where two names mean one type, the first is written.
constexpr std::array<std::pair<std::string_view, std::string_view>, 12> types{{{"MET_UCHAR", "uint8"},
                                                                               {"MET_CHAR", "int8"},
                                                                               {"MET_USHORT", "uint16"},
                                                                               {"MET_SHORT", "int16"},
                                                                               {"MET_UINT", "uint32"},
                                                                               {"MET_INT", "int32"},
                                                                               {"MET_ULONG", "uint32"},
                                                                               {"MET_LONG", "int32"},
                                                                               {"MET_ULONG_LONG", "uint64"},
                                                                               {"MET_LONG_LONG", "int64"},
                                                                               {"MET_FLOAT", "float32"},
                                                                               {"MET_DOUBLE", "float64"}}};

/// The first of a field's names that the header uses.
const char* spelling(const Fields& fields, std::initializer_list<const char*> names) {
    const auto* found = std::ranges::find_if(names, [&](const char* name) { return fields.has(name); });
    return found == names.end() ? *names.begin() : *found;
}

bool flagOf(const Fields& fields, const char* key, bool otherwise = false) {
    const std::string value = lowerCase(fields.text(key));
    if (value.empty()) return otherwise;
    if (value.find_first_of("tf10") != 0) fields.fail(key);
    return value[0] == 't' || value[0] == '1';
}

/// The name of the data file ends the header.
Fields readFields(const InputFile& file, Lines& lines) {
    Fields fields(file);
    while (!fields.has("ElementDataFile")) {
        const auto line = lines.next();
        if (!line) fields.fail("ElementDataFile");
        if (const size_t equals = line->find('='); equals != std::string::npos)
            fields.add(line->substr(0, equals), line->substr(equals + 1));
    }
    return fields;
}

Encoding encodingOf(const Fields& fields) {
    const std::string stated = fields.text("ElementType"), name = stated.substr(0, stated.find("_ARRAY"));
    const auto* type = std::ranges::find(types, name, &decltype(types)::value_type::first);
    if (type == types.end()) fields.fail("ElementType");
    Encoding encoding = *Encoding::named(std::string(type->second));
    encoding.bigEndian =
        encoding.bits > 8 && flagOf(fields, spelling(fields, {"BinaryDataByteOrderMSB", "ElementByteOrderMSB"}));
    for (const auto& [key, value] : {std::pair{"ElementToIntensityFunctionSlope", &encoding.slope},
                                     {"ElementToIntensityFunctionOffset", &encoding.intercept}})
        for (const double number : fields.numbers(key, 1)) {
            if (!std::isfinite(number)) fields.fail(key);
            *value = number;
        }
    return encoding;
}

void calibrate(const InputFile& file, const Fields& fields, size_t rank, Header& header) {
    Calibration& calibration = header.image.calibration;
    const std::string unit =
        metresPer(fields.text("DistanceUnits")) ? canonicalUnit(fields.text("DistanceUnits")) : "mm";
    const auto spacing = fields.firstNumbers(spelling(fields, {"ElementSpacing", "ElementSize"}), rank);
    const auto origin = fields.firstNumbers(spelling(fields, {"Offset", "Position", "Origin"}), rank);
    const auto matrix = fields.numbers(spelling(fields, {"TransformMatrix", "Rotation", "Orientation"}), rank * rank);
    std::array<Triple, 3> steps{};
    for (size_t axis = 0; axis < std::min<size_t>(rank, 3); ++axis) {
        if (!spacing.empty()) setSpacing(file.path(), header, axis, std::abs(spacing[axis]), unit);
        if (!origin.empty() && std::isfinite(origin[axis])) calibration.origin[axis] = origin[axis];
        if (matrix.empty()) continue;
        std::copy_n(&matrix[axis * rank], std::min<size_t>(rank, 3), steps[axis].begin());
        if (!spacing.empty() && spacing[axis] < 0) steps[axis] = -1 * steps[axis];
    }
    // Programs that know of no interval write 1.
    if (rank == 4 && !spacing.empty() && std::isnormal(spacing[3]) && spacing[3] != 1)
        calibration.frameSeconds = std::abs(spacing[3]);
    // A plane's two directions cannot say where it lies in a patient.
    if (rank == 2) steps[2] = unitAxes[2];
    setDirections(calibration, steps, rank > 2 ? std::optional(Space::Scanner) : std::nullopt);
}

ReaderPointer open(const InputFile& file, const OpenRequest& request, Progress& progress) {
    Lines lines(file);
    const Fields fields = readFields(file, lines);
    const Index rank = fields.integer("NDims", 0);
    if (rank < 1) fields.fail("NDims");
    if (rank > 4) file.failUnsupported(TR("io", "MetaImage files of more than four dimensions"));

    Header header{.format = "MetaImage", .metadata = fields.all()};
    const std::vector<Index> lengths = fields.integers("DimSize", rank);
    for (Index i = 0; i < rank; ++i) header.image.size[dimensions[i]] = lengths[i];
    header.image.size.c = fields.integer("ElementNumberOfChannels", 1);
    calibrate(file, fields, rank, header);

    using enum DataFiles::Form;
    DataFiles data{flagOf(fields, "CompressedData") ? Deflate : (flagOf(fields, "BinaryData", true) ? Raw : Text)};
    const Index skipped = fields.integer("HeaderSize", 0);
    if (skipped < -1) fields.fail("HeaderSize");
    const bool local = lowerCase(fields.text("ElementDataFile")) == "local";
    data.offset = skipped > 0 ? skipped : (local ? lines.position() : 0);
    if (skipped == -1 && data.form == Raw) data.bytes = -1;
    if (!local) data.locate(file, fields.text("ElementDataFile"), lines, request);
    if (local) file.require(data.offset, std::max<Index>(fields.integer("CompressedDataSize", 0), 0));
    const Encoding encoding = encodingOf(fields);
    header.image.type = encoding.type();
    applyShortNote(fields.text("Comment"), header);
    return data.open(file, std::move(header), encoding, order, progress);
}

bool recognises(const InputFile& file) {
    const std::string text = lowerCase(file.start().substr(0, file.start().find('\0')));
    const auto states = [&](std::string_view key) {
        const size_t at = text.find(key);
        return at != std::string::npos && trimmed(std::string_view(text).substr(at + key.size())).starts_with('=');
    };
    // ITK may write pages of metadata before the size.
    return states("ndims") && (states("dimsize") || states("objecttype"));
}

std::string headerFor(const WriteRequest& request, std::vector<Message>& warnings) {
    const ImageInfo& image = request.image;
    // ITK and what is built on it take every length for millimetres.
    const Calibration calibration = image.calibration.in("mm");
    const Orientation& axes = calibration.directions;
    const bool deep = image.size.z > 1 || calibration.patient || calibration.spacing[2] || axes[2] != unitAxes[2] ||
                      calibration.origin[2] != 0;
    const size_t rank = image.size.t > 1 ? 4 : (deep ? 3 : 2);
    const auto list = [rank](const Triple& values, double time) {
        const std::array all{values[0], values[1], values[2], time};
        return fmt::format("{}", fmt::join(std::span(all).first(rank), " "));
    };
    std::string text = fmt::format("ObjectType = Image\nNDims = {}\nDimSize =", rank);
    for (size_t i = 0; i < rank; ++i) text += fmt::format(" {}", image.size[dimensions[i]]);
    text += "\nBinaryData = True\nBinaryDataByteOrderMSB = False\nCompressedData = False\n";
    if (calibration.patient || axes != unitAxes)
        text += fmt::format("TransformMatrix = {} {}{}{}\n", list(axes[0], 0), list(axes[1], 0),
                            rank > 2 ? ' ' + list(axes[2], 0) : "", rank == 4 ? " 0 0 0 1" : "");
    text += fmt::format("Offset = {}\n", list(calibration.origin, 0));
    if (calibration.hasSpacing() || calibration.pitch != Calibration().pitch)
        text += fmt::format("ElementSpacing = {}\n", list(completeSpacing(request, calibration, warnings),
                                                          calibration.frameSeconds.value_or(1)));
    if (const std::string note = shortNoteOf(request); !note.empty()) text += "Comment = " + note + '\n';
    if (calibration.unit == "mm") text += "DistanceUnits = mm\n";
    if (image.size.c > 1) text += fmt::format("ElementNumberOfChannels = {}\n", image.size.c);
    const auto* type = std::ranges::find(types, nameOf(image.type), &decltype(types)::value_type::second);
    return text + fmt::format("ElementType = {}\nElementDataFile = LOCAL\n", type->first);
}

std::unique_ptr<Writer> create(const WriteRequest& request) {
    std::vector<Message> warnings;
    auto writer = std::make_unique<RawWriter>(request, headerFor(request, warnings), order);
    writer->warnings = warnings;
    return writer;
}

} // namespace

InputFormat metaImageInput() {
    return {{TR("io", "MetaImage"), {".mha", ".mhd"}}, recognises, open, false, [](const InputFile&) { return true; }};
}

OutputFormat metaImageOutput() {
    return {{TR("io", "MetaImage"), {".mha"}}, create};
}

} // namespace reticle::io
