#include "filters/raycast/volume_scene.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/image/display_settings.h"
#include "filters/common/metric.h"
#include "filters/raycast/viewpoint.h"

namespace reticle {
namespace {

struct EmptySpace {
    Tile clearance, majorants;
};

void requireChannel(const std::string& key, Index channel, const ImageInfo& image) {
    if (channel >= image.size.c)
        throw UsageError(TR("filters", "%1 is %2, but the image's channels are 0 to %3."), key, channel,
                         image.size.c - 1);
}

EmptySpace findEmptySpace(Context& context, const Slots& slots, RayMode mode, const Box& cells) {
    Device& device = context.device();
    EmptySpace space{device.allocate(cells, SampleType::UInt8)};
    if (mode == RayMode::PathTrace) space.majorants = device.allocate(cells, SampleType::Float32);
    const Tile scratch = device.allocate(cells, SampleType::UInt8);
    context.run(ClearanceTask{slots, mode, space.clearance, scratch, space.majorants});
    return space;
}

/// The means along rays span far less than the values do. Three small pictures, along the axes, tell how much.
Interval rangeOfMeans(Context& context, const VolumeLevel& level, Index channel) {
    constexpr int side = 96;
    const auto volume = level.channel(context, channel, 0);
    const Interval range = volume->survey.range;
    if (range.width() <= 0) return range;
    const Appearance white{range, {{{0, {1, 1, 1}}}}, {{{0, {0}}}}};
    const UploadedTable table(context.device(), white.loweredBy(volume->survey.offset), RayMode::Average, 1);
    const Tile film =
        context.device().allocate({{0, side}, {0, side}, {0, 1}, {0, Film::Channels}}, SampleType::Float32);
    std::vector<float> means;
    for (const auto& [azimuth, elevation] : {std::pair{0.0, 0.0}, {90.0, 0.0}, {0.0, 90.0}}) {
        const ViewParameters view{.width = side,
                                  .height = side,
                                  .azimuth = azimuth,
                                  .elevation = elevation,
                                  .zoom = 1,
                                  .projection = Projection::Orthographic,
                                  .fieldOfView = 30};
        context.run(RaycastTask{.slots = {{{volume->voxels.get(), volume->bounds, table.table}}, 1, 1},
                                .film = film,
                                .camera = Viewpoint(view, level.input(), level.block()).camera(),
                                .mode = RayMode::Average});
        const Tile host = context.device().download(film);
        std::copy_n(host.row<float>(0, 0, Film::Red, 0), side * side, std::back_inserter(means));
    }
    const auto bright = means.end() - std::ssize(means) / 2000;
    std::ranges::nth_element(means, bright);
    return {range.low, range.low + range.width() * (*bright > 0 ? *bright : std::ranges::max(means))};
}

} // namespace

VolumeScene::VolumeScene(RaycastParameters parameters, std::span<const ImageInfo> inputs)
    : parameters_(std::move(parameters)),
      input_(inputs.front()),
      labels_(inputs.back()),
      labelPort_(inputs.size() - 1) {
    chooseLabels();
    chooseChannels();
    if (shown_.empty() && !labelChannel_)
        throw UsageError(TR("filters", "Every channel is hidden. Show at least one."));
}

void VolumeScene::chooseLabels() {
    const bool areLabels = labelPort_ > 0 || (input_.content == Content::Labels && !parameters_.slots[0].channel);
    if (!parameters_.labelChannel && !areLabels) return;
    labelChannel_ = parameters_.labelChannel.value_or(0);
    requireChannel("label_channel", *labelChannel_, labels_);
    requireSameSize({input_.size.x, input_.size.y, input_.size.z, labels_.size.c, input_.size.t}, labels_.size,
                    {Axis::T});
}

void VolumeScene::chooseChannels() {
    const auto& slots = parameters_.slots;
    const auto isTaken = [&](Index channel) {
        return (labelPort_ == 0 && labelChannel_ == channel) ||
               std::ranges::count(slots, channel, &SlotParameters::channel) > 0;
    };
    Index next = 0;
    for (size_t index = 0; index < slots.size(); ++index) {
        const SlotParameters& slot = slots[index];
        if (slot.low && slot.high && *slot.low >= *slot.high)
            throw UsageError(TR("filters", "%1 (%2) must be less than %3 (%4)."), keyInSlot("low", index), *slot.low,
                             keyInSlot("high", index), *slot.high);
        while (!slot.channel && isTaken(next)) ++next;
        if (!slot.channel && next >= input_.colourChannels()) continue;
        const Index channel = slot.channel ? *slot.channel : next++;
        // Naming the first slot's channel asks for that one alone.
        const bool shows = slot.show.value_or(slot.channel || !slots[0].channel);
        if (shows) requireChannel(keyInSlot("channel", index), channel, input_);
        (shows ? shown_ : hidden_).push_back({index, channel});
    }
}

VolumeScene::Prepared VolumeScene::prepare(Context& context, Index time, RayMode mode) const {
    const VolumeLevel level = levelWithin(context.preparedLimit());
    const double thickness = level.coarseness() * (mode == RayMode::PathTrace ? 1 : parameters_.step);
    Prepared prepared{level.block()};
    Slots& slots = prepared.slots;
    Key key = keyOf("space", time, mode, level);
    const auto add = [&](const std::shared_ptr<const Volume>& volume, Index channel, const Appearance& look) {
        const Key tableKey = keyOf("table", mode, thickness, look);
        const auto table = context.cacheOnDevice(
            tableKey, UploadedTable::bytes, [&] { return UploadedTable(context.device(), look, mode, thickness); });
        slots.all[slots.count++] = {volume->voxels.get(), volume->bounds, table->table, float(look.iso)};
        slots.hues = volume->hues.get();
        prepared.memory.insert(prepared.memory.end(), {volume, table});
        key = key.with(channel, tableKey);
    };
    for (const Shown& shown : shown_) {
        const Appearance look =
            appearanceOf(context, level, shown).loweredBy(level.survey(context, shown.channel)->offset);
        add(level.channel(context, shown.channel, time), shown.channel, look);
    }
    slots.channels = slots.count;
    if (labelChannel_)
        add(level.labels(context, labelPort_, labels_.type, *labelChannel_, std::min(time, labels_.size.t - 1)),
            *labelChannel_, Appearance::ofLabels(parameters_.labelOpacity));

    const Box cells = level.cells();
    const auto space = context.cacheOnDevice(key, cells.count() * (mode == RayMode::PathTrace ? 5 : 1),
                                             [&] { return findEmptySpace(context, slots, mode, cells); });
    prepared.clearance = space->clearance;
    prepared.majorants = space->majorants;
    prepared.memory.push_back(space);
    return prepared;
}

Values VolumeScene::automaticValues(Context& context) const {
    Values values;
    if (labelChannel_) values["label_channel"] = double(*labelChannel_);
    for (const auto* group : {&shown_, &hidden_})
        for (const Shown& shown : *group) {
            values[keyInSlot("show", shown.slot)] = group == &shown_;
            values[keyInSlot("channel", shown.slot)] = double(shown.channel);
        }
    for (const Shown& shown : shown_) {
        const Appearance look = appearanceOf(context, levelWithin(context.preparedLimit()), shown);
        for (const auto& [key, value] : Values{{"low", look.range.low},
                                               {"high", look.range.high},
                                               {"iso", look.iso},
                                               {"colour", look.colour},
                                               {"opacity", look.opacity}})
            values[keyInSlot(key.c_str(), shown.slot)] = value;
    }
    return values;
}

std::map<int, Histogram> VolumeScene::histograms(Context& context) const {
    std::map<int, Histogram> all;
    for (const Shown& shown : shown_)
        all[int(shown.slot) + 1] = levelWithin(context.preparedLimit()).survey(context, shown.channel)->histogram;
    return all;
}

std::optional<Message> VolumeScene::warning(Index preparedLimit) const {
    const VolumeLevel level = levelWithin(preparedLimit);
    if (level.block().count() == 1) return std::nullopt;
    return Message(
        TR("filters", "The volume is too large for the device's memory, so it is drawn reduced to %1 voxels."),
        shapeText(level.size()));
}

Appearance VolumeScene::appearanceOf(Context& context, const VolumeLevel& level, const Shown& shown) const {
    const auto survey = level.survey(context, shown.channel);
    Interval usual = survey->range;
    if (parameters_.mode == RayMode::Average)
        usual = *context.cacheOnDevice(keyOf("means", shown.channel, level), 0,
                                       [&] { return rangeOfMeans(context, level, shown.channel); });
    // The labels' channel does not make a single other one part of a composite.
    const bool alone = shown_.size() + hidden_.size() == 1;
    const Rgb tint = alone ? Rgb{255, 255, 255}
                           : std::ranges::max(Display().coloursOf(input_, shown.channel), {},
                                              [](Rgb c) { return c[0] + c[1] + c[2]; });
    return Appearance::of(parameters_.slots[shown.slot], parameters_.mode, *survey, usual,
                          {tint[0] / 255.0, tint[1] / 255.0, tint[2] / 255.0});
}

} // namespace reticle
