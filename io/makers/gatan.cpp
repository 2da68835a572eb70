// Gatan's DM3 and DM4: one tree of tags, in which the images are arrays. The tree is big-endian, and its values are
// not.
#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/units.h"
#include "io/common/raw.h"
#include "io/common/spacing.h"
#include "io/common/unread_formats.h"
#include "io/makers/blocks.h"
#include "io/makers/cursor.h"
#include "io/makers/makers.h"
#include "io/makers/tag_tree.h"

namespace reticle::io {
namespace {

class Parser {
public:
    explicit Parser(const InputFile& file)
        : file_(file),
          tree_(file, 0, std::endian::big),
          values_(file),
          width_(tree_.next<std::int32_t>() == 4 ? 8 : 4) {
        tree_.length(width_);
        if (tree_.next<std::int32_t>() != 1) refuseMakersFormat(file, "Gatan DM (big-endian)");
    }

    void addGroup(Tag& group, int depth) {
        constexpr int isGroup = 20, isValue = 21, mostTags = 1 << 22;
        tree_.skip(2);
        for (Index left = tree_.length(width_); left > 0; --left) {
            const int kind = tree_.next<std::uint8_t>();
            if ((kind != isGroup && kind != isValue) || depth > Tag::deepest || ++tags_ > mostTags)
                failSenseless(file_);
            Tag& tag =
                group.children.emplace_back(Tag{recoded(tree_.bytes(tree_.next<std::uint16_t>()), "LATIN1", "UTF-8")});
            if (width_ == 8) tree_.length(8);
            if (kind == isGroup)
                addGroup(tag, depth + 1);
            else
                addValue(tag);
        }
    }

private:
    enum Type : Index {
        Int16 = 2,
        UInt16 = 4,
        UInt32 = 5,
        Float32 = 6,
        Float64 = 7,
        Struct = 15,
        String = 18,
        Array = 20
    };

    /// Of the simple type, or the struct, whose description begins at `first`.
    Index bytesOf(std::span<const Index> types, size_t first) const {
        constexpr std::array bytes{0, 0, 2, 4, 2, 4, 4, 8, 1, 1, 1, 8, 8};
        const auto simple = [&](size_t place) {
            if (place >= types.size() || types[place] < Int16 || types[place] >= std::ssize(bytes))
                failSenseless(file_);
            return bytes[types[place]];
        };
        if (first + 2 >= types.size() || types[first] != Struct) return simple(first);
        Index sum = 0;
        for (Index field = 0; field < types[first + 2]; ++field) sum += simple(first + 4 + 2 * field);
        return sum;
    }

    void addValue(Tag& tag) {
        if (tree_.bytes(4) != "%%%%") failSenseless(file_);
        std::vector<Index> types;
        for (Index left = tree_.length(width_); left > 0; --left) types.push_back(tree_.length(width_));
        if (types.empty()) failSenseless(file_);
        const bool isList = types.size() > 1 && (types[0] == Array || types[0] == String);
        const Index each = isList && types[0] == String ? 1 : bytesOf(types, isList ? 1 : 0),
                    count = isList ? types.back() : 1;
        if (double(each) * double(count) > double(file_.size())) file_.failCut();
        tag.bytes = {tree_.position, tree_.position + each * count};
        values_.position = tree_.position;
        tree_.skip(each * count);
        if (types[0] == Array && types[1] == UInt16 && count < 1024 && tag.name != "Data")
            tag.text = values_.utf16(count);
        if (types.size() == 1) tag.text = numberOf(types[0], each);
    }

    std::string numberOf(Index type, Index bytes) {
        if (type == Float32) return fmt::format("{}", values_.next<float>());
        if (type == Float64) return fmt::format("{}", values_.next<double>());
        if (type == UInt16) return std::to_string(values_.next<std::uint16_t>());
        if (type == UInt32) return std::to_string(values_.next<std::uint32_t>());
        return std::to_string(bytes == 1   ? values_.next<std::uint8_t>()
                              : bytes == 2 ? values_.next<std::int16_t>()
                              : bytes == 4 ? values_.next<std::int32_t>()
                                           : values_.next<std::int64_t>());
    }

    const InputFile& file_;
    Cursor tree_, values_;
    int width_, tags_ = 0;
};

constexpr Index colourType = 23;

Encoding encodingOf(const InputFile& file, Index type) {
    static const std::map<Index, const char*> names{
        {1, "int16"},   {2, "float32"},  {6, "uint8"},  {7, "int32"},          {9, "int8"},   {10, "uint16"},
        {11, "uint32"}, {12, "float64"}, {14, "uint8"}, {colourType, "uint8"}, {39, "int64"}, {40, "uint64"}};
    if (!names.contains(type)) file.failUnsupported(TR("io", "complex samples, or samples of this width"));
    return *Encoding::named(names.at(type));
}

/// A third axis is the channels if it counts energy, and time if it counts that.
Axis thirdAxisOf(const Tag& data) {
    const std::vector<Tag>& scales = data["Calibrations/Dimension"].children;
    const std::string unit = scales.size() > 2 ? scales[2]["Units"].text : "";
    return unit.ends_with("eV") ? Axis::C : secondsPer(unit) ? Axis::T : Axis::Z;
}

Size sizeOf(const Tag& data) {
    Size size;
    const std::array axes{Axis::X, Axis::Y, thirdAxisOf(data)};
    for (size_t i = 0; i < std::min(axes.size(), data["Dimensions"].children.size()); ++i)
        size[axes[i]] = data["Dimensions"].children[i].integer();
    return size;
}

void calibrate(const InputFile& file, const Tag& data, Header& header) {
    const std::vector<Tag>& scales = data["Calibrations/Dimension"].children;
    for (size_t axis = 0; axis < std::min<size_t>(scales.size(), 3); ++axis) {
        const std::string &stated = scales[axis]["Units"].text,
                          unit = stated == "A" ? "angstrom" : canonicalUnit(stated);
        const double scale = scales[axis]["Scale"].number().value_or(0);
        if (metresPer(unit)) setSpacing(file.path(), header, axis, scale, unit);
        if (axis == 2 && secondsPer(unit) && scale > 0)
            header.image.calibration.frameSeconds = scale * *secondsPer(unit);
        for (Index c = 0; axis == 2 && thirdAxisOf(data) == Axis::C && c < header.image.size.c; ++c)
            header.image.channels.push_back(
                {fmt::format("{:.6g} {}", (double(c) - scales[2]["Origin"].number().value_or(0)) * scale, unit)});
    }
}

ReaderPointer open(const InputFile& file, const OpenRequest& request, Progress& progress) {
    Tag root;
    Parser(file).addGroup(root, 0);
    std::vector<const Tag*> images;
    std::vector<Series> all;
    for (Index number = 0; const Tag& image : root["ImageList"].children) {
        const auto isIt = [number = number++](const Tag& thumbnail) {
            return thumbnail["ImageIndex"].integer(-1) == number;
        };
        if (std::ranges::any_of(root["Thumbnails"].children, isIt)) continue;
        images.push_back(&image);
        all.push_back({image["Name"].text, sizeOf(image["ImageData"])});
    }
    if (all.empty()) file.failDamaged(TR("io", "it holds no pixels"));
    Header header{.format = "Gatan DM", .series = chooseSeries(file.path(), std::move(all), request.series)};
    const Tag &image = *images[header.series.chosen], &data = image["ImageData"];
    const bool isColour = data["DataType"].integer() == colourType;
    if (data["Dimensions"].children.size() > (isColour ? 2 : 3)) refuseMakersFormat(file, "Gatan DM (4D)");
    const Encoding encoding = encodingOf(file, data["DataType"].integer());
    Size& size = header.image.size = sizeOf(data);
    if (isColour) size.c = 4;
    file.checkedBytes(size, encoding.type());
    if (size.count() * encoding.bits / 8 != data["Data"].bytes.size()) failSenseless(file);
    using enum Axis;
    const RawLayout layout =
        RawLayout::dense(encoding, data["Data"].bytes.begin, size, isColour ? std::array{C, X, Y, Z, T} : allAxes);
    calibrate(file, data, header);
    listTags(image, header);
    if (!isColour) return rawReader(file, header, layout, progress);
    // Its pixels are blue, green, red and one more.
    const Box block = Box::whole({size.x, size.y, 1, size.c = 3});
    header.image.rgb = true;
    return blockReader(file, header, {{block}}, [=](size_t, const View& part, Progress& own) {
        readPlane(file, {encoding, layout.offset, {2, 1, 0}, 4}, block, part, own);
    });
}

bool recognises(const InputFile& file) {
    constexpr size_t leastBytes = 32;
    if (file.start().size() < leastBytes) return false;
    Cursor cursor(file, 0, std::endian::big);
    const auto version = cursor.next<std::int32_t>();
    const Index width = version == 4 ? 8 : 4;
    // The byte order is followed by the root's two flags, its count, and the kind of its first tag.
    return (version == 3 || version == 4) && cursor.at<std::uint32_t>(4 + width) <= 1 &&
           (cursor.at<std::uint8_t>(10 + 2 * width) | 1) == 21;
}

} // namespace

InputFormat gatanInput() {
    return {{TR("io", "Gatan DigitalMicrograph"), {".dm3", ".dm4"}}, recognises, open};
}

} // namespace reticle::io
