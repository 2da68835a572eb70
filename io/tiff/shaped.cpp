// tifffile, and so scikit-image, states each array's shape and axes as JSON in the description of its first page.

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <ranges>
#include <set>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "io/tiff/metadata.h"

namespace reticle::io {
namespace {

using Json = nlohmann::json;

struct Dimension {
    Index length;
    char letter;              ///< tifffile's; Q is an unknown one.
    Index stride = 0;         ///< In pages.
    std::optional<Axis> axis; ///< None, as for stage positions, splits the array into series.
};

/// One array. Its dimensions are the fastest first.
struct Array {
    std::string name;
    std::vector<TiffPage> pages;
    std::vector<Dimension> outer;                  ///< Those that count pages.
    std::vector<std::pair<Axis, Dimension>> inner; ///< Those within a page, each with the axis that it is stored along.
    bool named = false;
    std::string unit; ///< Of the resolution and of `spacing`, as scripts state them by ImageJ's custom.
    double spacing = 0;
};

std::vector<Dimension> dimensionsIn(const Json& json) {
    const Json shape = json.value("shape", Json()), axes = json.value("axes", Json());
    const std::string letters = axes.is_string() && axes.get<std::string>().size() == shape.size()
                                    ? axes.get<std::string>()
                                    : std::string(shape.size(), 'Q');
    std::vector<Dimension> dimensions;
    double samples = 1;
    for (size_t i = shape.is_array() ? shape.size() : 0; i-- > 0;) {
        if (!shape[i].is_number_unsigned() || shape[i] < 1) return {};
        samples *= shape[i].get<double>();
        if (samples > double(limits::imageBytes)) return {};
        dimensions.push_back({shape[i].get<Index>(), char(std::toupper(static_cast<unsigned char>(letters[i])))});
    }
    return dimensions;
}

/// Nothing, if the description does not fit the pages, as when another program has kept it while it changed them.
std::optional<Array> arrayAt(const InputFile& file, std::span<const TiffPage>& rest) {
    const TiffPage& first = rest.front();
    const TiffTags tags = readDescriptiveTags(file, first.directory);
    const std::string_view text = tags.text(TIFFTAG_IMAGEDESCRIPTION);
    if (!text.starts_with('{') || text.size() > limits::headerBytes / 4 ||
        std::ranges::count(text, '[') + std::ranges::count(text, '{') > 10'000)
        return std::nullopt;
    const Json json = Json::parse(text, nullptr, false);
    Array array{.name = first.shape.encoding.name() + " pages",
                .outer = json.is_object() ? dimensionsIn(json) : std::vector<Dimension>()};
    if (array.outer.empty()) return std::nullopt;
    if (json.contains("name") && json["name"].is_string()) array.name = json["name"];
    if (json.contains("unit") && json["unit"].is_string()) array.unit = canonicalUnit(json["unit"].get<std::string>());
    if (json.contains("spacing") && json["spacing"].is_number()) array.spacing = json["spacing"];
    array.named = std::ranges::count(array.outer, 'Q', &Dimension::letter) < std::ssize(array.outer);

    const Size page{first.shape.width, first.shape.height, 1, first.shape.samples};
    using enum Axis;
    for (const Axis axis : first.planar ? std::array{X, Y, C} : std::array{C, X, Y}) {
        if (page[axis] == 1) continue;
        while (!array.outer.empty() && array.outer.front().length == 1) array.outer.erase(array.outer.begin());
        if (array.outer.empty() || array.outer.front().length != page[axis]) return std::nullopt;
        array.inner.emplace_back(axis, array.outer.front());
        array.outer.erase(array.outer.begin());
    }
    Index count = 1;
    for (Dimension& dimension : array.outer) dimension.stride = std::exchange(count, count * dimension.length);

    const bool truncated = json.value("truncated", Json()) == true;
    const Index own = truncated ? 1 : count;
    if (own > std::ssize(rest)) return std::nullopt;
    array.pages.assign(rest.begin(), rest.begin() + own);
    if (std::ranges::count(array.pages, first.shape, &TiffPage::shape) != own) return std::nullopt;
    if (truncated) addPlanesWithoutPages(file, count, array.pages);
    rest = rest.subspan(own);
    return array;
}

/// Says whether an axis of more than one page had to be guessed among several.
bool assignAxes(const InputFile& file, Array& array) {
    using enum Axis;
    static const std::map<char, Axis> known{{'X', X}, {'Y', Y}, {'Z', Z}, {'T', T},
                                            {'C', C}, {'S', C}, {'E', C}, {'H', C}};
    std::set<Axis> taken;
    for (auto& [stored, dimension] : array.inner) {
        dimension.axis = known.contains(dimension.letter) ? known.at(dimension.letter) : stored;
        if (!taken.insert(*dimension.axis).second) file.failUnsupported(TR("io", "images of more than five axes"));
    }
    std::vector<Dimension*> unknown;
    for (Dimension& dimension : array.outer) {
        if (dimension.letter == 'Q' || dimension.letter == 'I') unknown.push_back(&dimension);
        if (dimension.length == 1 || !known.contains(dimension.letter)) continue;
        // Several channels may each have several samples. Any other second use of an axis parts series.
        const Axis axis = known.at(dimension.letter);
        if (taken.insert(axis).second || (dimension.letter == 'C' && array.pages.front().shape.samples > 1))
            dimension.axis = axis;
    }
    // NumPy's custom, as for other arrays.
    std::vector<Axis> free = unknown.size() <= 2 ? std::vector{Z, T, C} : std::vector{Z, C, T};
    std::erase_if(free, [&](Axis axis) { return taken.contains(axis); });
    for (size_t i = 0; i < std::min(unknown.size(), free.size()); ++i) unknown[i]->axis = free[i];
    return std::ranges::count_if(unknown, [](const Dimension* dimension) { return dimension->length > 1; }) > 1;
}

Index seriesIn(const Array& array) {
    Index count = 1;
    for (const Dimension& dimension : array.outer) count *= dimension.axis ? 1 : dimension.length;
    return count;
}

TiffStack stackOf(const InputFile& file, const TiffTags& tags, const Array& array, Index series) {
    std::array<Axis, 5> axes = allAxes;
    for (const auto& [stored, dimension] : array.inner)
        std::iter_swap(&axes[size_t(stored)], std::ranges::find(axes, *dimension.axis));

    Size size, strides;
    Index first = 0;
    for (const Dimension& dimension : array.outer) {
        if (!dimension.axis) {
            first += series % dimension.length * dimension.stride;
            series /= dimension.length;
            continue;
        }
        const auto stored = Axis(std::ranges::find(axes, *dimension.axis) - axes.begin());
        if (stored < Axis::Z || size[stored] > 1) file.failUnsupported(TR("io", "images of more than five axes"));
        std::tie(size[stored], strides[stored]) = std::tie(dimension.length, dimension.stride);
    }
    std::vector<TiffPage> planes;
    for (Index plane = 0; plane < size.count(); ++plane)
        planes.push_back(array.pages[first + plane % size.c * strides.c + plane / size.c % size.z * strides.z +
                                     plane / size.c / size.z * strides.t]);

    TiffStack stack = plainStack(file, tags, planes);
    stack.arrange(size.c, size.z, size.t);
    stack.axes = axes;
    return stack;
}

} // namespace

std::optional<TiffStack> shapedStack(const InputFile& file, const std::vector<TiffPage>& pages,
                                     const std::string& series, TiffTags& tags) {
    std::vector<TiffPage> full;
    std::ranges::remove_copy_if(pages, std::back_inserter(full), &TiffPage::reduced);
    std::vector<Array> arrays;
    for (std::span<const TiffPage> rest = full; !rest.empty();) {
        auto array = arrayAt(file, rest);
        if (!array) return std::nullopt;
        arrays.push_back(*std::move(array));
    }
    // A script that writes a stack plane by plane makes an array of each.
    const auto isPlane = [](const Array& array) { return array.pages.size() == 1; };
    if (arrays.empty() || (arrays.size() > 1 && std::ranges::all_of(arrays, isPlane))) return std::nullopt;

    std::vector<Series> all;
    std::vector<std::pair<size_t, Index>> places;
    std::vector<bool> guessed;
    for (size_t index = 0; index < arrays.size(); ++index) {
        guessed.push_back(assignAxes(file, arrays[index]));
        for (Index number = 0, count = seriesIn(arrays[index]); number < count; ++number) {
            all.push_back({arrays[index].name + (count > 1 ? ' ' + std::to_string(number) : "")});
            places.emplace_back(index, number);
        }
    }
    const SeriesList list = chooseSeries(file.path(), std::move(all), series);
    const auto [index, number] = places[list.chosen];
    const Array& array = arrays[index];
    tags = readDescriptiveTags(file, array.pages.front().directory);
    TiffStack stack = stackOf(file, tags, array, number);
    Header& header = stack.header;
    header.series = list;

    if (guessed[index]) {
        std::vector<std::string> letters;
        for (const Dimension& dimension : std::views::reverse(array.outer))
            if (dimension.axis) letters.emplace_back(1, letterOf(*dimension.axis));
        header.warnings.emplace_back(TR("io", "%1 does not say which axis is which. They are taken as %2."),
                                     file.path(), joined(letters) + ", y, x");
    }
    if (metresPer(array.unit) && !header.image.calibration.hasSpacing()) {
        header.offered.reset();
        setSpacing(file.path(), header, 0, pixelLength(tags, TIFFTAG_XRESOLUTION).value_or(0), array.unit);
        setSpacing(file.path(), header, 1, pixelLength(tags, TIFFTAG_YRESOLUTION).value_or(0), array.unit);
    }
    if (metresPer(array.unit)) setSpacing(file.path(), header, 2, array.spacing, array.unit);
    // What is called channels has no alpha, and is a photograph only as three samples side by side.
    if (std::ranges::any_of(array.inner, [](const auto& axis) { return axis.second.letter == 'C'; })) {
        const TiffPage& page = array.pages.front();
        header.image.alpha = header.image.premultiplied = false;
        header.image.rgb = header.image.rgb && !page.planar && page.shape.samples == 3;
    }
    // Unless it is told otherwise, tifffile stores any three or four planes as a colour picture.
    if (!array.named && header.image.rgb && array.pages.front().planar) {
        header.image.alpha = header.image.premultiplied = false;
        header.warnings.emplace_back(TR("io", "%1 holds %2 planes as colours. If they are a stack, correct the axes."),
                                     file.path(), header.image.size.c);
    }
    return stack;
}

} // namespace reticle::io
