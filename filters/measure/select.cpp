#include <fmt/format.h>

#include "core/base/error.h"
#include "core/base/metric_amount.h"
#include "filters/common/buffer.h"
#include "filters/label/label.h"
#include "filters/measure/by_label.h"
#include "filters/measure/measure.h"
#include "filters/measure/pieces.h"
#include "filters/pointwise/pointwise.h"

namespace reticle {
namespace {

struct Parameters {
    double minPixels;
    std::optional<double> maxPixels;
    std::string minSize, maxSize;
    bool dropBorder;
    std::optional<Dims> dims;
};

/// The per-object measurements that selection needs. They do not depend on the sliders.
struct Inventory {
    struct Entry {
        Index pixels : 48;
        bool atSide, atTopOrBottom;
        std::uint32_t label;
        int plane;
    };

    Index bytes() const { return Index(entries.size() * sizeof(Entry)); }

    std::vector<Entry> entries;
};

class Select final : public JointOperation {
public:
    Select(const ImageInfo& input, Parameters parameters, bool inVolume)
        : JointOperation({&input, 1}, sameObjectsAs(input)), parameters_(std::move(parameters)), inVolume_(inVolume) {}

    Values automaticValues(Context& context, Index channel, Index time) const override {
        const auto inventory = inventoryOf(context, {{}, {}, {}, Range::at(channel), Range::at(time)});
        if (inventory->entries.empty()) return {};
        const auto pixels = [](const Inventory::Entry& object) { return double(object.pixels); };
        return {{"max_pixels", pixels(std::ranges::max(inventory->entries, {}, pixels))}};
    }

private:
    std::shared_ptr<const Inventory> inventoryOf(Context& context, const Box& box) const {
        return context.cacheOnHost(keyOf("inventory", inVolume_, wholeVolume(box)),
                                   [&] { return takeInventory(context, wholeVolume(box)); });
    }

    Inventory takeInventory(Context& context, const Box& volume) const {
        ByLabel<Inventory::Entry> objects;
        const auto touches = [&](Axis axis, Index begin, Index length) {
            return volume[axis].end > 1 && (begin == 0 || begin + length == volume[axis].end);
        };
        forEachListOfPieces(context, {volume}, [&](std::span<const RowPiece> pieces, std::span<const Moments>) {
            for (const RowPiece& piece : pieces) {
                Inventory::Entry& object = objects[piece.label];
                if (object.pixels == 0) object.plane = piece.z;
                if (!inVolume_ && object.plane != piece.z) refuseSeveralPlanes(piece.label);
                object.pixels += piece.length;
                object.atSide =
                    object.atSide || touches(Axis::X, piece.x, piece.length) || touches(Axis::Y, piece.y, 1);
                object.atTopOrBottom = object.atTopOrBottom || touches(Axis::Z, piece.z, 1);
            }
        });
        Inventory inventory{std::move(objects).take()};
        std::ranges::sort(inventory.entries, {}, &Inventory::Entry::label);
        return inventory;
    }

    bool keeps(const Inventory::Entry& object) const {
        const auto pixels = double(object.pixels);
        return pixels >= parameters_.minPixels && pixels <= parameters_.maxPixels.value_or(pixels) &&
               !(parameters_.dropBorder && (object.atSide || (inVolume_ && object.atTopOrBottom)));
    }

    void computeVolume(Context& context, std::span<const View> in, const View& out) const override {
        const auto inventory = inventoryOf(context, out.box);
        // A large image comes in many parts, which must not each go through all of its objects.
        const Key key = keyOf("kept", parameters_, inVolume_, wholeVolume(out.box));
        const auto kept = context.cacheOnDevice(key, 4 * std::ssize(inventory->entries) + 4, [&] {
            std::vector<std::uint32_t> labels;
            for (const Inventory::Entry& object : inventory->entries)
                if (keeps(object)) labels.push_back(object.label);
            return Buffer<std::uint32_t>(context.device(), labels);
        });
        context.run(KeepLabelsTask{in[0], out, kept->data(), int(kept->size())});
    }

    Parameters parameters_;
    bool inVolume_;
};

/// How many pixels make a size that is given with its unit.
double pixelsIn(const std::string& size, const Metric& metric) {
    const auto amount = MetricAmount::parse(size);
    if (!amount || amount->power != (metric.isVolume ? 3 : 2))
        throw UsageError(metric.isVolume ? TR("filters", "“%1” is no volume with its unit, such as 200 µm³.")
                                         : TR("filters", "“%1” is no area with its unit, such as 50 µm²."),
                         size);
    const double pixels = amount->in(metric.unit) / metric.sizeOf(1);
    // An object of just that size is kept, however the spacing was rounded.
    return std::abs(pixels - std::round(pixels)) < 1e-6 ? std::round(pixels) : pixels;
}

Expression selectObjects(Parameters parameters, std::span<const Expression> in) {
    if (in[0].image.content == Content::Mask)
        throw UsageError(
            TR("filters",
               "A mask's objects have no numbers yet. Label or split them first[[, with label or split_objects]]."));
    if (parameters.minPixels > parameters.maxPixels.value_or(INFINITY))
        throw UsageError(TR("filters", "The least size[[, min_pixels,]] is %1, which is more than the greatest, %2."),
                         parameters.minPixels, *parameters.maxPixels);
    const Expression labels = asLabels(in[0]);
    const Metric metric(labels.image, parameters.dims);
    if (!parameters.minSize.empty())
        parameters.minPixels = std::max(parameters.minPixels, pixelsIn(parameters.minSize, metric));
    if (!parameters.maxSize.empty())
        parameters.maxPixels = std::min(parameters.maxPixels.value_or(INFINITY), pixelsIn(parameters.maxSize, metric));
    const Expression selected = expressionOf<Select>({labels}, labels.image, parameters, metric.isVolume);
    Expression result = metric.withDims(converted(selected, in[0].image.type));
    result.image.points = labels.image.points;
    return result;
}

} // namespace

Filter selectObjectsFilter() {
    return compose<Parameters>(
        {.name = "select_objects",
         .category = Category::Shapes,
         .otherNames = "size filter; remove small objects; exclude on edges",
         .label = TR("filters", "Select objects"),
         .help = TR("filters", "Drops objects that are too small, too large, or cut by the image's border."),
         .inputs = {labelsInput()}},
        selectObjects,
        {{&Parameters::minPixels,
          {.key = "min_pixels",
           .label = TR("filters", "Fewest pixels"),
           .help = TR("filters", "Objects with fewer are dropped."),
           .kind = Kind::Integer,
           .initial = 0.0,
           .range = {0, 1e14},
           .usual = {0, 1000},
           .role = Role::Area}},
         {&Parameters::maxPixels,
          {.key = "max_pixels",
           .label = TR("filters", "Most pixels"),
           .help = TR("filters", "Objects with more are dropped. By default none is."),
           .kind = Kind::Integer,
           .initial = Auto{},
           .range = {0, 1e14},
           .usual = {0, 10'000},
           .role = Role::Area}},
         {&Parameters::minSize,
          {.key = "min_size",
           .label = TR("filters", "Least size"),
           .help = TR("filters", "An area or a volume with its unit, such as 50 µm². Smaller objects are dropped."),
           .kind = Kind::Text,
           .initial = ""}},
         {&Parameters::maxSize,
          {.key = "max_size",
           .label = TR("filters", "Greatest size"),
           .help = TR("filters", "An area or a volume with its unit. Larger objects are dropped."),
           .kind = Kind::Text,
           .initial = ""}},
         {&Parameters::dropBorder,
          {.key = "drop_border",
           .label = TR("filters", "Drop at the border"),
           .help = TR("filters", "Drops objects that touch the image's border, and so may not be whole."),
           .kind = Kind::Switch,
           .initial = false}},
         {&Parameters::dims, dimsParameter()}});
}

} // namespace reticle
