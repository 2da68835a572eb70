#include <unordered_map>

#include "core/base/error.h"
#include "core/image/label_map.h"
#include "core/image/parts.h"
#include "filters/common/channel_operation.h"
#include "filters/tables/table_node.h"
#include "filters/track/track.h"

namespace reticle {
namespace {

struct Parameters {
    int length, width;
};

class Tails final : public Operation {
public:
    Tails(const Parameters& parameters, const ImageInfo& tracked)
        : parameters_(parameters), image_(labelsOf(tracked)) {}

    ImageInfo output() const override { return image_; }
    Box inputBox(size_t, const Box&) const override { return {}; }

    void compute(Context& context, std::span<const View>, const View& output) const override {
        forEachVolume(output, context.progress(), [&](const View& volume) {
            const Index time = volume.box.t.begin;
            const auto moves =
                context.cacheOnHost(keyOf("tails", parameters_.length, time), [&] { return movesUpTo(context, time); });
            context.load(volume, [&](const View& host) {
                LabelMap().draw(host);
                for (const Move& move : *moves) draw(move, host);
            });
        });
    }

private:
    /// Between two voxels.
    struct Move {
        Triple from, to;
        std::uint32_t track;
    };
    struct Moves : std::vector<Move> {
        Index bytes() const { return Index(size() * sizeof(Move)); }
    };

    /// Those of the objects that are there at a time point, and of their ancestors.
    Moves movesUpTo(Context& context, Index time) const {
        const Progress::Stage uncounted(context.progress(), 0, 0);
        const Affine fromWorld = image_.calibration.toWorld().inverse();
        // By track, where the lines end that it will continue.
        std::unordered_multimap<double, Triple> ends;
        Moves moves;
        for (Index t = time; t >= std::max<Index>(time - parameters_.length, 0); --t) {
            const auto table = context.table(0, t);
            const std::vector<double>&tracks = (*table)["track"].values, &parents = (*table)["parent_track"].values,
                  &xs = (*table)["world_x"].values, &ys = (*table)["world_y"].values, &zs = (*table)["world_z"].values,
                  &speeds = (*table)["speed"].values;
            std::vector<std::pair<double, Triple>> next;
            for (size_t row = 0; row < tracks.size(); ++row) {
                if (t < time && !ends.contains(tracks[row])) continue;
                const Triple place = fromWorld({xs[row], ys[row], zs[row]});
                for (auto [end, last] = ends.equal_range(tracks[row]); end != last; ++end)
                    moves.push_back({end->second, place, std::uint32_t(tracks[row])});
                ends.erase(tracks[row]);
                // Only a track's first object has no speed.
                next.emplace_back(std::isnan(speeds[row]) ? parents[row] : tracks[row], place);
            }
            ends.insert(next.begin(), next.end());
        }
        return moves;
    }

    void draw(const Move& move, const View& host) const {
        const Index steps = Index(norm(move.to - move.from)) + 1;
        const auto around = [width = parameters_.width](double centre) {
            const Index first = std::lround(centre - (width - 1) / 2.0);
            return Range{first, first + width};
        };
        for (Index step = 0; step <= steps; ++step) {
            const Triple place = move.from + double(step) / double(steps) * (move.to - move.from);
            const Box dot = intersection(
                {around(place[0]), around(place[1]), Range::at(std::lround(place[2])), host.box.c, host.box.t},
                host.box);
            if (dot.empty()) continue;
            forEachRow(dot, [&](Index y, Index z, Index c, Index t) {
                std::fill_n(host.crop(dot).row<std::uint32_t>(y, z, c, t), dot.x.size(), move.track);
            });
        }
    }

    Parameters parameters_;
    ImageInfo image_;
};

Expression tails(const Parameters& parameters, std::span<const Expression> in) {
    if (!in[0].columns->find("parent_track") || in[0].columns->isSummary)
        throw UsageError(TR("filters", "It needs the table of the node that tracks the objects."));
    return lastExpression(std::make_shared<Tails>(parameters, in[0].image), {in[0]});
}

} // namespace

Filter tailsFilter() {
    return compose<Parameters>(
        {.name = "tails",
         .category = Category::Time,
         .otherNames = "trajectories; draw tracks",
         .label = TR("filters", "Tails"),
         .help = TR("filters", "Draws the way that each tracked object has come, to be shown as a layer."),
         .inputs = {tableInput()},
         .preview = Filter::Preview::None},
        tails,
        {{&Parameters::length,
          {.key = "length",
           .label = TR("filters", "Length"),
           .help = TR("filters", "How many time points a tail reaches back."),
           .kind = Kind::Integer,
           .initial = 15.0,
           .range = {1, 100'000},
           .usual = {1, 50}}},
         {&Parameters::width,
          {.key = "width",
           .label = TR("filters", "Width"),
           .help = TR("filters", "Of the line, in pixels."),
           .kind = Kind::Integer,
           .initial = 1.0,
           .range = {1, 100},
           .usual = {1, 8}}}});
}

} // namespace reticle
