#include "filters/track/track.h"

#include "core/base/error.h"
#include "core/base/units.h"
#include "core/image/parts.h"
#include "core/operation/drawing.h"
#include "core/operation/table.h"
#include "filters/common/buffer.h"
#include "filters/common/channel_operation.h"
#include "filters/common/items_cpu.h"
#include "filters/label/label.h"
#include "filters/module.h"
#include "filters/track/tasks.h"
#include "filters/track/tracks.h"

namespace reticle {
namespace {

struct Parameters {
    std::optional<Length> distance;
    int gap;
    bool divisions;
};

class Track final : public TableOperation {
public:
    Track(const Parameters& parameters, const ImageInfo& labels, std::vector<LinkEdit> edits)
        : image_(labels),
          metric_(labels, labels.size.z > 1 ? Dims::Three : Dims::Two),
          gap_(parameters.gap),
          edits_(std::move(edits)) {
        image_.legend.reset();
        settings_.divides = parameters.divisions;
        if (parameters.distance)
            settings_.distance = parameters.distance->pixels(labels.calibration, Axis::X, "distance");
        // Linking counts in pixels along x.
        for (size_t axis = 0; axis < 3; ++axis) toSpace_.steps[axis] = 1 / metric_.step[0] * metric_.edges[axis];
        const Affine fromWorld = toSpace_ * labels.calibration.toWorld().inverse();
        for (auto& [later, earlier] : edits_) {
            if (later.time < 1 || later.time >= labels.size.t || (earlier && earlier->time < 0))
                throw UsageError(TR("filters",
                                    "A link that was edited by hand meets no object at t = %1. Undo the change of the "
                                    "labels, or discard the edits."),
                                 later.time);
            later.centroid = fromWorld(later.centroid);
            if (earlier) earlier->centroid = fromWorld(earlier->centroid);
        }
    }

    ImageInfo output() const override { return image_; }
    std::optional<Message> warning(Index) const override { return metric_.warning; }

    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        const auto all = tracks(context);
        forEachVolume(output, context.progress(), [&](const View& volume) {
            std::vector<RenumberTask::Entry> entries;
            for (const Tracks::Visit& visit : all->visits[volume.box.t.begin])
                entries.push_back({visit.label, visit.track});
            const Buffer<RenumberTask::Entry> list(context.device(), entries);
            context.run(RenumberTask{inputs.front().crop(volume.box), volume, list.data(), int(list.size())});
        });
    }

    Table columns() const override {
        const std::string length(symbolOf(metric_.unit));
        Table table{{{"t", TR("filters", "The time point, from 0.")},
                     {"label", TR("filters", "The object's number before it was tracked.")},
                     {"track", TR("filters", "Its track's number, which it now has.")},
                     {"parent_track", TR("filters", "The track that has divided into this one, or 0.")}}};
        for (const char* axis : {"x", "y", "z"})
            table.add({axis, TR("filters", "Its centroid, as index × spacing."), length});
        table.add(
            {.name = "speed",
             .help = TR("filters", "Since it was last seen: for each second or, with no interval, each time point."),
             .unit = length + (image_.calibration.frameSeconds ? "/s" : "/frame"),
             .hasGaps = true});
        table.add({"path", TR("filters", "How far it has come since its track began."), length});
        table.add(Table::Column::ofText("unit", TR("filters", "The unit of its lengths."), metric_.unit, 0));
        for (const char* name : {"world_x", "world_y", "world_z"})
            table.add(
                {name, TR("filters", "Its centroid in the file's own space, which is LPS for a patient."), length});
        return table;
    }

    Table table(Context& context, Index time) const override {
        std::vector<Tracks::Visit> visits = tracks(context)->visits[time];
        std::ranges::sort(visits, {}, &Tracks::Visit::track);
        const double pixel = metric_.step[0], seconds = image_.calibration.frameSeconds.value_or(1);
        Table table = columns();
        for (const Tracks::Visit& visit : visits) {
            const Triple index = toSpace_.inverse()(visit.centre), world = image_.calibration.toWorld()(index);
            for (size_t column = 0;
                 const double value :
                 {double(time), double(visit.label), double(visit.track), double(visit.parent),
                  index[0] * metric_.step[0], index[1] * metric_.step[1], index[2] * metric_.step[2],
                  visit.speed * pixel / seconds, visit.path * pixel, 0.0, world[0], world[1], world[2]})
                table.columns[column++].values.push_back(value);
        }
        return table;
    }

private:
    std::shared_ptr<const Tracks> tracks(Context& context) const {
        return context.cacheOnHost(keyOf("tracks", settings_, gap_, edits_), [&] {
            Tracks all(settings_, gap_, edits_);
            for (Index t = 0; t < image_.size.t; ++t) {
                const auto stage = context.progress().part(t, image_.size.t);
                all.add({context, image_.box().with(Axis::T, Range::at(t)), toSpace_}, context.progress());
            }
            return all;
        });
    }

    ImageInfo image_;
    Metric metric_;
    LinkSettings settings_;
    Index gap_;
    std::vector<LinkEdit> edits_;
    Affine toSpace_;
};

Expression track(const Parameters& parameters, std::span<const Expression> in) {
    if (in[0].image.size.c > 1)
        throw UsageError(TR("filters", "The labels have %1 channels. Choose one first[[, with channel]]."),
                         in[0].image.size.c);
    const Expression labels = in[0].image.content == Content::Mask
                                  ? labelled(in[0], Metric(in[0].image, std::nullopt), Connectivity::Full)
                                  : asLabels(in[0]);
    const std::vector<LinkEdit> edits = in[0].drawing ? in[0].drawing->links : std::vector<LinkEdit>();
    return lastExpression(std::make_shared<Track>(parameters, labels.image, edits), {labels});
}

} // namespace

Module trackModule() {
    const Filter filter = compose<Parameters>(
        {.name = "track",
         .category = Category::Time,
         .otherNames = "trackmate; lineage; link",
         .phrase = "tracking by linear assignment",
         .label = TR("filters", "Track"),
         .help =
             TR("filters", "Follows objects through time, with gaps and divisions, and numbers them by their tracks."),
         .inputs = {labelsInput()},
         .tabular = true,
         .isLinked = true,
         .preview = Filter::Preview::None},
        track,
        {{&Parameters::distance,
          {.key = "distance",
           .label = TR("filters", "Longest step"),
           .help = TR("filters",
                      "From one time point to the next. By default it follows from the objects' sizes and distances."),
           .kind = Kind::Length,
           .initial = Auto{},
           .range = {0.01, 100'000},
           .usual = {1, 100}}},
         {&Parameters::gap,
          {.key = "gap",
           .label = TR("filters", "Longest gap"),
           .help = TR("filters", "At how many time points in a row an object may be missing."),
           .kind = Kind::Integer,
           .initial = 1.0,
           .range = {0, 100},
           .usual = {0, 5}}},
         {&Parameters::divisions,
          {.key = "divisions",
           .label = TR("filters", "Divisions"),
           .help = TR("filters", "Whether an object may divide in two. That ends its track, and begins two."),
           .kind = Kind::Switch,
           .initial = true}}});
    const auto add = [](Device& device) { addItemKernels(device, TrackTasks{}); };
    return {{filter, tailsFilter(), kymographFilter()}, add, add};
}

} // namespace reticle
