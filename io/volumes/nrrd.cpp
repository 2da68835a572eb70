#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iomanip>
#include <sstream>

#include "core/base/text.h"
#include "core/base/units.h"
#include "io/common/array_axes.h"
#include "io/common/notes.h"
#include "io/common/raw_writer.h"
#include "io/common/spacing.h"
#include "io/volumes/data_files.h"

// The format's own library, teem, ends the program on a long header line, so the header is parsed here.

namespace reticle::io {
namespace {

constexpr Index mostDimensions = 16;

/// Old files leave out the blanks in a field's name.
std::string spelt(std::string_view key) {
    for (const std::string_view name : {"data file", "line skip", "byte skip"})
        if (lowerCase(key) == std::string(name).erase(4, 1)) return std::string(name);
    return std::string(key);
}

/// Reads up to the blank line, or the list of data files.
Fields readFields(const InputFile& file, Lines& lines, Header& header) {
    Fields fields(file);
    lines.next();
    for (auto line = lines.next(); line && !line->empty(); line = lines.next()) {
        if (line->starts_with('#')) continue;
        const size_t colon = line->find(": "), pair = line->find(":=");
        if (pair < colon) {
            header.metadata.emplace_back(line->substr(0, pair), line->substr(pair + 2));
        } else if (colon != std::string::npos) {
            fields.add(spelt(line->substr(0, colon)), line->substr(colon + 2));
            if (fields.text("data file").starts_with("LIST")) break;
        } else if (!line->ends_with(':')) {
            file.failDamaged({TR("io", "its header has the line “%1”"), line->substr(0, 60)});
        }
    }
    header.metadata.insert(header.metadata.begin(), fields.all().begin(), fields.all().end());
    return fields;
}

Encoding encodingOf(const Fields& fields) {
    static const std::map<std::string, std::string> types{{"signed char", "int8"},
                                                          {"uchar", "uint8"},
                                                          {"unsigned char", "uint8"},
                                                          {"short", "int16"},
                                                          {"ushort", "uint16"},
                                                          {"uint", "uint32"},
                                                          {"unsigned short", "uint16"},
                                                          {"signed short", "int16"},
                                                          {"int", "int32"},
                                                          {"signed", "int32"},
                                                          {"unsigned", "uint32"},
                                                          {"longlong", "int64"},
                                                          {"long long", "int64"},
                                                          {"float", "float32"},
                                                          {"ulonglong", "uint64"},
                                                          {"signed long long", "int64"},
                                                          {"double", "float64"},
                                                          {"unsigned long long", "uint64"}};
    std::string type = lowerCase(fields.text("type"));
    for (const std::string_view ending : {"_t", " int"})
        if (type.ends_with(ending)) type.erase(type.size() - ending.size());
    const auto encoding = Encoding::named(types.contains(type) ? types.at(type) : type);
    if (!encoding) fields.fail("type");
    return *encoding;
}

DataFiles::Form formOf(const Fields& fields) {
    using enum DataFiles::Form;
    static const std::map<std::string, DataFiles::Form> forms{{"raw", Raw},     {"gzip", Deflate}, {"gz", Deflate},
                                                              {"bzip2", Bzip2}, {"bz2", Bzip2},    {"hex", Hex},
                                                              {"ascii", Text},  {"text", Text},    {"txt", Text}};
    const auto found = forms.find(lowerCase(fields.text("encoding")));
    if (found == forms.end()) fields.fail("encoding");
    return found->second;
}

/// Words, each of which may be in quotes. All are empty if the field is missing.
std::vector<std::string> stringsOf(const Fields& fields, std::string_view key, size_t count) {
    std::istringstream text(fields.text(key));
    std::vector<std::string> strings(count);
    for (std::string& string : strings) text >> std::quoted(string);
    return strings;
}

/// How many components each vector has; 0, if the header does not say.
size_t spaceDimensionOf(const Fields& fields) {
    const std::string space = lowerCase(fields.text("space"));
    if (space.empty()) return size_t(std::clamp<Index>(fields.integer("space dimension", 0), 0, mostDimensions));
    return space.ends_with("time") || (space.size() == 4 && space.ends_with('t')) ? 4 : 3;
}

/// Vectors such as `(1,0,0)`, and an empty one for each `none`. Components past the third are time's.
std::vector<std::optional<Triple>> vectorsOf(const Fields& fields, std::string_view key, size_t count) {
    std::vector<std::optional<Triple>> vectors;
    const std::string value = fields.text(key);
    for (std::string_view rest = value; !rest.empty() && vectors.size() < count; rest = trimmed(rest)) {
        auto& vector = vectors.emplace_back();
        const size_t end = rest.starts_with("none") ? 3 : rest.find(')');
        if (end == std::string::npos) fields.fail(key);
        if (rest.starts_with('(')) {
            const auto words = split(rest.substr(1, end - 1), ',');
            // With decimal commas there is no telling where a component ends.
            if (const size_t stated = spaceDimensionOf(fields); stated > 0 && words.size() > stated) fields.fail(key);
            vector.emplace();
            for (size_t i = 0; i < std::min<size_t>(words.size(), 3); ++i)
                (*vector)[i] = parseNumber(words[i]).value_or(NAN);
            if (std::isnan(norm(*vector))) vector.reset();
        }
        rest.remove_prefix(end + 1);
    }
    if (fields.has(key) && vectors.size() != count) fields.fail(key);
    vectors.resize(count);
    return vectors;
}

/// What the header says of each dimension, the fastest first.
struct Dimensions {
    Dimensions(const Fields& fields, size_t rank)
        : sizes(fields.integers("sizes", rank)),
          kinds(stringsOf(fields, "kinds", rank)),
          labels(stringsOf(fields, "labels", rank)),
          units(stringsOf(fields, "units", rank)),
          spacings(fields.numbers("spacings", rank)),
          directions(vectorsOf(fields, "space directions", rank)) {
        spacings.resize(rank, NAN);
        // An axis may state its ends in place of its step. They are the outer edges, unless it is centred on nodes.
        const std::vector<double> lows = fields.numbers("axis mins", rank), highs = fields.numbers("axis maxs", rank);
        const std::vector<std::string> centres =
            stringsOf(fields, fields.has("centers") ? "centers" : "centerings", rank);
        for (size_t i = 0; i < std::min(lows.size(), highs.size()); ++i)
            if (std::isnan(spacings[i])) spacings[i] = (highs[i] - lows[i]) / double(sizes[i] - (centres[i] == "node"));
        for (std::string& kind : kinds) kind = lowerCase(kind);
    }

    std::vector<std::string> names(bool oriented) const {
        std::vector<std::string> names;
        size_t spatial = 0;
        for (size_t i = 0; i < sizes.size(); ++i) {
            const bool plain = std::ranges::count(std::array{"", "domain", "space", "???", "none"}, kinds[i]) > 0;
            const bool time = kinds[i] == "time" || secondsPer(units[i]) || lowerCase(labels[i]) == "t" ||
                              lowerCase(labels[i]) == "time";
            const bool space = !time && (oriented ? directions[i].has_value() : plain);
            const bool channels = !time && !space && std::ranges::count(names, "c") == 0;
            names.emplace_back(space && spatial < 3 ? axisLetters.substr(spatial++, 1) : (channels ? "c" : "t"));
        }
        return names;
    }

    std::vector<Index> sizes;
    std::vector<std::string> kinds, labels, units;
    std::vector<double> spacings;
    std::vector<std::optional<Triple>> directions;
};

/// What turns the header's space into LPS, if it is a patient's.
std::optional<Triple> signsOf(const std::string& space) {
    if (space.starts_with("left-posterior-superior") || space.starts_with("lps")) return Triple{1, 1, 1};
    if (space.starts_with("right-anterior-superior") || space.starts_with("ras")) return Triple{-1, -1, 1};
    if (space.starts_with("left-anterior-superior") || space.starts_with("las")) return Triple{1, -1, 1};
    return std::nullopt;
}

void calibrate(const InputFile& file, const Fields& fields, const Dimensions& dimensions, const ArrayAxes& axes,
               Header& header) {
    Calibration& calibration = header.image.calibration;
    const std::string spaceUnit = stringsOf(fields, "space units", 1).front();
    const auto signs = signsOf(lowerCase(fields.text("space")));
    const auto inLps = [by = signs.value_or(Triple{1, 1, 1})](Triple v) {
        return Triple{v[0] * by[0], v[1] * by[1], v[2] * by[2]};
    };
    std::array<Triple, 3> steps{};
    for (size_t i = 0; i < axes.rank(); ++i) {
        const auto axis = axes[axes.rank() - 1 - i];
        const auto& direction = dimensions.directions[i];
        const double spacing = direction ? norm(*direction) : std::abs(dimensions.spacings[i]);
        if (axis && *axis <= Axis::Z) {
            // ITK and 3D Slicer write no unit, and mean millimetres.
            const std::string unit = canonicalUnit(direction ? spaceUnit : dimensions.units[i]);
            setSpacing(file.path(), header, size_t(*axis), spacing, unit.empty() ? "mm" : unit);
            steps[size_t(*axis)] = inLps(direction.value_or(Triple{}));
        }
        if (const auto unit = secondsPer(dimensions.units[i]); axis == Axis::T && unit && std::isnormal(spacing))
            calibration.frameSeconds = spacing * *unit;
        if (const std::string& kind = dimensions.kinds[i]; axis == Axis::C) {
            header.image.alpha = kind == "rgba-color" && dimensions.sizes[i] == 4;
            header.image.rgb = header.image.alpha || (kind == "rgb-color" && dimensions.sizes[i] == 3);
        }
    }
    if (steps[2] == Triple{}) steps[2] = cross(steps[0], steps[1]);
    setDirections(calibration, steps, signs ? std::optional(Space::Scanner) : std::nullopt);
    calibration.origin = inLps(vectorsOf(fields, "space origin", 1).front().value_or(Triple{}));
}

ReaderPointer open(const InputFile& file, const OpenRequest& request, Progress& progress) {
    Header header{.format = "NRRD"};
    Lines lines(file);
    const Fields fields = readFields(file, lines, header);
    const Index rank = fields.integer("dimension", 0);
    if (rank < 1 || rank > mostDimensions) fields.fail("dimension");

    const Dimensions dimensions(fields, rank);
    const std::vector<std::string> names = dimensions.names(fields.has("space directions"));
    const ArrayAxes axes(file, {dimensions.sizes.rbegin(), dimensions.sizes.rend()}, {names.rbegin(), names.rend()},
                         header);
    calibrate(file, fields, dimensions, axes, header);

    DataFiles data{
        .form = formOf(fields), .lines = fields.integer("line skip", 0), .bytes = fields.integer("byte skip", 0)};
    Encoding encoding = encodingOf(fields);
    if (const std::string endian = lowerCase(fields.text("endian"));
        encoding.bits > 8 && data.form != DataFiles::Form::Text) {
        if (endian != "big" && endian != "little") fields.fail("endian");
        encoding.bigEndian = endian == "big";
    }
    if (fields.has("data file"))
        data.locate(file, fields.text("data file"), lines, request);
    else
        data.offset = lines.position();
    header.image.type = encoding.type();
    applyShortNote(fields.text("content"), header);
    // 3D Slicer keeps the names of its segments here, which a result would not have.
    header.partial =
        std::ranges::any_of(header.metadata, [](const auto& entry) { return entry.first.starts_with("Segment"); });
    return data.open(file, std::move(header), encoding, axes.fastestFirst(), progress);
}

std::string headerFor(const WriteRequest& request, std::vector<Message>& warnings) {
    const ImageInfo& image = request.image;
    const Calibration& calibration = image.calibration;
    const bool placed = calibration.isPlaced();
    const Orientation& axes = calibration.directions;
    const Triple spacing = placed ? completeSpacing(request, calibration, warnings) : Triple{};
    const auto vector = [](const Triple& v) { return fmt::format("({})", fmt::join(v + Triple{}, ",")); };
    const std::string unit = metresPer(calibration.unit) ? calibration.unit : "";

    std::map<std::string, std::string> lists;
    int rank = 0;
    const auto add = [&](Axis axis, const std::string& kind, std::optional<double> step, const std::string& itsUnit) {
        const bool directed = placed && axis <= Axis::Z;
        ++rank;
        lists["sizes"] += fmt::format(" {}", image.size[axis]);
        lists["kinds"] += ' ' + kind;
        lists["labels"] += fmt::format(" \"{}\"", letterOf(axis));
        lists["spacings"] += fmt::format(" {}", directed ? NAN : step.value_or(NAN));
        lists["units"] += fmt::format(" \"{}\"", step && !directed ? itsUnit : "");
        if (placed)
            lists["space directions"] += ' ' + (directed ? vector(spacing[size_t(axis)] * axes[size_t(axis)]) : "none");
    };
    for (size_t axis = 0; axis < (placed || image.size.z > 1 || calibration.spacing[2] ? 3 : 2); ++axis)
        add(Axis(axis), "domain", calibration.spacing[axis], unit);
    const bool colour = image.rgb && image.colourChannels() == 3;
    if (image.size.c > 1) add(Axis::C, colour ? (image.alpha ? "RGBA-color" : "RGB-color") : "list", {}, "");
    // ITK wants as many axes of the kind `time` or `domain` as the space has.
    if (image.size.t > 1) add(Axis::T, placed ? "list" : "time", calibration.frameSeconds, "s");

    const std::string_view type =
        isFloat(image.type) ? (bytesOf(image.type) == 4 ? "float" : "double") : nameOf(image.type);
    std::string text = fmt::format("NRRD0004\ntype: {}\ndimension: {}\nendian: little\nencoding: raw\n", type, rank);
    if (placed) {
        text += calibration.patient ? "space: left-posterior-superior\n" : "space dimension: 3\n";
        text += fmt::format("space origin: {}\n", vector(calibration.origin));
        if (!unit.empty()) text += fmt::format("space units: \"{0}\" \"{0}\" \"{0}\"\n", unit);
    }
    if (const std::string note = shortNoteOf(request); !note.empty()) text += "content: " + note + '\n';
    for (const auto& [key, list] : lists) text += fmt::format("{}:{}\n", key, list);
    return text + '\n';
}

std::unique_ptr<Writer> create(const WriteRequest& request) {
    std::vector<Message> warnings;
    auto writer = std::make_unique<RawWriter>(request, headerFor(request, warnings), allAxes);
    writer->warnings = warnings;
    return writer;
}

} // namespace

InputFormat nrrdInput() {
    return {{TR("io", "NRRD"), {".nrrd", ".nhdr"}},
            [](const InputFile& file) {
                return file.start().starts_with("NRRD00") || file.start().starts_with("\xEF\xBB\xBFNRRD00");
            },
            open,
            false,
            [](const InputFile&) { return true; }};
}

OutputFormat nrrdOutput() {
    return {{TR("io", "NRRD"), {".nrrd"}}, create};
}

} // namespace reticle::io
