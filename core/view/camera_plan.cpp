#include "core/view/camera_plan.h"

#include <numeric>

#include "core/image/alignment.h"
#include "core/operation/regrid.h"
#include "core/view/label_colours.h"

namespace reticle {
namespace {

/// An image with layers in it turns translucent, or it would hide them. Light gets about as far through any, whatever
/// the size of its voxels.
double anatomyDensity(const ImageInfo& image) {
    const Triple spacing = image.calibration.proportions();
    const double voxels =
        std::cbrt(double(image.size.x * image.size.y * image.size.z) * spacing[0] * spacing[1] * spacing[2]) /
        std::ranges::min(spacing);
    return std::min(2.5 / voxels, 0.25);
}

/// Adds the steps that make a layer into a volume for the camera.
class LayerVolumes {
public:
    LayerVolumes(Plan& plan, const Catalog& catalog, ImageInfo grid)
        : plan_(plan), catalog_(catalog), grid_(std::move(grid)) {}

    /// One channel on the grid. Beyond the layer it is empty: NaN, or for labels 0.
    std::string add(const std::string& node, Index channel, bool asLabels) {
        std::string name = through("channel", {node}, {{"index", double(channel)}});
        const ImageInfo image = plan_[name].image;
        if (image.size.t != grid_.size.t) name = through("crop", {name}, {{"frames", 1.0}});
        if (image.points) name = through("grow_labels", {name}, {{"distance", Length{2}}});
        if (!asLabels && !image.isCategorical() && !isFloat(image.type)) name = through("arithmetic", {name}, {});
        if (plan_[name].error) return name;
        const double outside = image.isCategorical() ? 0 : NAN;
        plan_.add(name, name, withNearestHues(alignedTo({plan_[name].image}, grid_, {.outside = outside})));
        return name;
    }

    std::string through(const char* filter, std::vector<std::string> inputs, Values values) {
        values.merge(catalog_[filter].initialValues());
        // No node of the user's can have this name.
        std::string name = '\0' + std::to_string(plan_.steps.size());
        plan_.add({name, filter, std::move(inputs), std::move(values)}, catalog_);
        return name;
    }

private:
    Plan& plan_;
    const Catalog& catalog_;
    ImageInfo grid_;
};

/// The values of a slot that make a channel look as it does in 2D. The keys are those of the first slot.
Values slotValues(const Layer& layer, const ImageInfo& image, Index channel, bool projects) {
    const ChannelDisplay chosen = layer.display.chosen(channel);
    const std::vector<Rgb> colours = layer.display.coloursOf(image, channel);
    const auto colourAt = [&](double share) {
        const Rgb& colour = colours[std::lround(share * double(colours.size() - 1))];
        return (1 / 255.0) * Triple{double(colour[0]), double(colour[1]), double(colour[2])};
    };
    if (image.content == Content::Mask || image.content == Content::Labels)
        return {{"low", 0.0},
                {"high", 1.0},
                {"iso", 0.5},
                {"colour", Curve{{{0, chosen.colourMap ? colourAt(1) : Triple{1, 0.54, 0.19}}}}},
                {"opacity", Curve{{{0.45, {0}}, {0.55, {image.points ? 0.9 : layer.blend.opacity}}}}}};

    const Interval hidden = chosen.hidden(), shown = chosen.exposed(chosen.range.value_or(Interval{0, 1}));
    // The curves must reach the threshold, also where that lies beyond the range.
    Interval range = shown;
    if (chosen.threshold)
        range = {std::min(range.low, *chosen.threshold), std::max(range.high, *chosen.threshold + shown.width() / 16)};
    if (range.width() <= 0) range.high = range.low + 1;
    const ToneCurve curve = layer.display.curveOf(image, channel);
    Curve colour, opacity;
    constexpr int steps = 128;
    for (int step = 0; step <= steps; ++step) {
        const double position = double(step) / steps, value = std::lerp(range.low, range.high, position);
        const double share = curve(std::clamp((value - shown.low) / std::max(shown.width(), 1e-300), 0.0, 1.0));
        const bool isHidden = step == 0 || (value >= hidden.low && value <= hidden.high);
        // Only a thresholded layer has a surface. Any other would be a solid block, unless faint values were clear.
        const double strength =
            chosen.threshold.value_or(0) != 0 && layer.blend.mode == Blend::Mode::Over ? 1 : share * share;
        colour.points.push_back({position, isHidden && projects ? Triple{} : colourAt(share)});
        opacity.points.push_back({position, {isHidden ? 0 : layer.blend.opacity * strength}});
    }
    const double level = chosen.threshold.value_or(0) != 0 ? *chosen.threshold : std::midpoint(shown.low, shown.high);
    return {{"low", range.low}, {"high", range.high}, {"iso", level}, {"colour", colour}, {"opacity", opacity}};
}

std::string keyInSlot(const std::string& key, int slot) {
    return slot == 1 ? key : key + std::to_string(slot);
}

} // namespace

CameraPlan::CameraPlan(Plan whole, Node camera, const LayerStack& stack, const Catalog& catalog, Size size,
                       std::optional<int> samples)
    : plan(std::move(whole)) {
    const Filter& filter = catalog[camera.filter];
    camera.values[filter.keyOf(Role::Width)] = double(size.x);
    camera.values[filter.keyOf(Role::Height)] = double(size.y);
    if (samples) camera.values[filter.keyOf(Role::Samples)] = double(*samples);
    const std::optional<Legend>& legend = plan[stack.shown].image.legend;
    const bool arePlainLabels =
        stack.bottom().node == stack.shown && showsAsLabels(plan[stack.shown]) && !(legend && legend->hasColours());
    if (stack.layers.size() > (arePlainLabels ? 2 : 1)) addLayers(camera, stack, catalog);
    plan.add(camera, catalog);
}

void CameraPlan::addLayers(Node& camera, const LayerStack& stack, const Catalog& catalog) {
    const std::string& bottom = stack.bottom().node;
    const ImageInfo grid = plan[bottom].image;
    const bool hasAnatomy = !showsAsLabels(plan[bottom]);
    // A single plane under a stack of labels is no volume to draw them in.
    if (grid.size.z == 1 && plan[stack.shown].image.size.z > 1) return;
    toDrawn_ = transformBetween(plan[stack.shown].image, grid).value_or(Affine{});

    LayerVolumes volumes(plan, catalog, grid);
    const int slots = catalog[camera.filter].slots();
    const std::string mode = std::get<std::string>(camera.values.at("mode"));
    std::vector<std::string> merged;
    if (hasAnatomy) merged.push_back(bottom);
    Index channels = hasAnatomy ? grid.colourChannels() : 0;
    int slot = slots;
    for (const Layer& layer : std::span(stack.layers).subspan(1)) {
        const ImageInfo image = plan[layer.node].image;
        if (!tryAlignment(grid, image) || isPlaneWithoutDepth(grid, image)) continue;
        const bool areLabels = showsAsLabels(plan[layer.node]), isShown = layer.node == stack.shown;
        for (const Index channel : layer.display.visibleChannels(image)) {
            const bool hasOwnColours =
                image.content == Content::Labels && !image.points && !layer.display.chosen(channel).colourMap;
            if (camera.inputs.size() == 1 && hasOwnColours) {
                camera.inputs.push_back(volumes.add(layer.node, channel, true));
                camera.values["label_channel"] = Auto{};
                if (!isShown) camera.values["label_opacity"] = layer.blend.opacity;
            } else if (slot > 1) {
                merged.push_back(volumes.add(layer.node, channel, areLabels));
                Values values =
                    slotValues(layer, image, channel, mode == "mip" || mode == "minip" || mode == "average");
                values.merge(
                    Values{{"show", true}, {"channel", double(channels++)}, {"preset", "auto"}, {"density", 1.0}});
                for (const auto& [key, value] : values) camera.values[keyInSlot(key, slot)] = value;
                --slot;
            } else {
                warning = Message(
                    TR("core", "The 3D view draws one set of labels and %1 other layers, and leaves out the rest."),
                    slots - 1);
            }
        }
    }
    // Labels are often thin, and lie deep.
    const double density = anatomyDensity(grid) * (camera.inputs.size() > 1 ? 0.4 : 1);
    for (int own = 1; own <= slot; ++own) std::get<double>(camera.values[keyInSlot("density", own)]) *= density;
    // Beside the layers' channels, a single one would take the colour of a channel among several.
    if (hasAnatomy && grid.colourChannels() == 1 && slot < slots && camera.values["colour"] == Value(Auto{}) &&
        camera.values["preset"] == Value("auto"))
        camera.values["colour"] = Curve{{{0, {0.8, 0.8, 0.8}}}};
    if (merged.empty()) {
        camera.inputs = {camera.inputs.back()};
        return;
    }
    camera.inputs.front() = merged.size() > 1 ? volumes.through("merge", merged, {}) : merged.front();
}

} // namespace reticle
