#include <numbers>

#include "core/align/correlation.h"
#include "core/base/error.h"
#include "core/image/parts.h"
#include "core/operation/table.h"
#include "filters/align/align.h"
#include "filters/align/warp.h"
#include "filters/resample/regrid.h"

namespace reticle {
namespace {

struct Parameters {
    Motion::Model model;
    enum class Along { T, Z } axis;
    int channel;
    enum class Unmatched { Fail, Keep } unmatched;
    Interpolation interpolation;
};

struct Frame {
    Affine transform;              ///< From the first frame's space to this one's.
    std::optional<double> quality; ///< Its correlation; nothing, if it matches no other.
};

/// Follows a series. Each frame is compared with a key frame, and not with the one before, so that errors do not add
/// up. When the specimen has changed too much, the last frame becomes the key.
class Follower {
public:
    explicit Follower(Motion::Model model) : model_(model) {}

    /// Appends its frame to those so far.
    void add(Raster raster, std::vector<Frame>& frames) {
        const Triple reach = 0.4 * raster.toSpace.along(raster.size.spatial());
        const auto own = std::make_shared<const Details>(std::move(raster));
        const Frame frame = key_ ? followed(own, reach) : Frame{};
        if (frame.quality || hasMatched_) {
            hasMatched_ = true;
            frames.push_back(frame);
            return;
        }
        // The first frames may be dark, and hold only noise. Then the series begins with the first two that match.
        if (stranger_ && searched(*stranger_, *own, {}, model_, reach).isSure()) {
            for (Frame& earlier : frames) earlier.quality.reset();
            frames.back().quality = 1;
            key_ = last_ = stranger_;
            hasMatched_ = true;
            frames.push_back(followed(own, reach));
        } else if (!key_ && refined(*own, *own, {}, model_).isSure()) {
            // A blank frame correlates not even with itself.
            key_ = last_ = own;
            frames.push_back({{}, 1});
        } else {
            stranger_ = key_ ? own : nullptr;
            frames.emplace_back();
        }
    }

private:
    Frame followed(const std::shared_ptr<const Details>& own, const Triple& reach) {
        Match match = matched(*own, reach);
        if (key_ != last_ && (!match.isSure() || match.correlation < 0.7 * firstQuality_)) {
            key_ = last_;
            toKey_ = toLast_;
            firstQuality_ = lastQuality_ = 1;
            match = matched(*own, reach);
        }
        if (!match.isSure()) return {toLast_};
        if (key_ == last_) firstQuality_ = match.correlation;
        last_ = own;
        lastQuality_ = match.correlation;
        toLast_ = match.transform * toKey_;
        return {toLast_, match.correlation};
    }

    /// The search is slow, so it is left out where the frame lies about where the last one did.
    Match matched(const Details& own, const Triple& reach) const {
        const Affine start = toLast_ * toKey_.inverse();
        const Match near = refined(*key_, own, start, model_);
        if (near.isSure() && near.correlation > 0.8 * lastQuality_) return near;
        const Match far = searched(*key_, own, start, model_, reach);
        return far.isSure() && (!near.isSure() || far.correlation > near.correlation + 0.02) ? far : near;
    }

    Motion::Model model_;
    std::shared_ptr<const Details> key_, last_;
    std::shared_ptr<const Details> stranger_; ///< The latest frame, as long as none has matched the key.
    bool hasMatched_ = false;
    Affine toKey_, toLast_;
    double firstQuality_ = 1, lastQuality_ = 1;
};

/// Its second input is the reduced channel.
class Stabilise final : public TableOperation {
public:
    Stabilise(const Parameters& parameters, const ImageInfo& input, Reduced reduced)
        : parameters_(parameters), input_(input), reduced_(std::move(reduced)), space_(squareSpaceOf(input)) {}

    ImageInfo output() const override { return warped(input_, parameters_.interpolation); }
    Box inputBox(size_t, const Box&) const override { return {}; }
    Tolerance tolerance() const override { return warpTolerance; }

    void compute(Context& context, std::span<const View>, const View& output) const override {
        const Size& size = input_.size;
        forEachCell(output.box, {size.x, size.y, isAlongZ() ? 1 : size.z, size.c}, context.progress(),
                    [&](const Box& part) {
                        const Index index = isAlongZ() ? part.z.begin : part.t.begin;
                        const Frame frame = (*framesAt(context, part.t.begin))[index];
                        if (!frame.quality && parameters_.unmatched == Parameters::Unmatched::Fail && frameCount() > 1)
                            throw UsageError(TR("filters",
                                                "The frame at %1 = %2 matches no other. Choose another channel, or "
                                                "have such frames moved as the last[[ (unmatched=keep)]]."),
                                             isAlongZ() ? "z" : "t", index);
                        const Affine toInput =
                            frame.transform == Affine{} ? Affine{} : space_.inverse() * frame.transform * space_;
                        warp(context, 0, input_, toInput, parameters_.interpolation, output.crop(part));
                    });
    }

    std::optional<Message> warning(Index) const override {
        if (frameCount() > 1) return std::nullopt;
        return TR("filters", "There is only one frame, so nothing is stabilised. For a stack, choose the axis z.");
    }

    Table columns() const override {
        Table table{{{"t", TR("filters", "The time point, from 0.")}}};
        if (isAlongZ()) table.add({"plane", TR("filters", "The plane, from 0.")});
        for (const char* name : {"x", "y", "z"})
            if (*name != 'z' || (!isAlongZ() && input_.size.z > 1))
                table.add({.name = name,
                           .help = TR("filters", "Where its centre lies in the first frame, from that one's centre."),
                           .unit = "px",
                           .hasGaps = true});
        table.add(
            {.name = "degrees", .help = TR("filters", "How far it is turned, from x towards y."), .hasGaps = true});
        table.add({.name = "correlation",
                   .help = TR("filters", "How well it matches. A frame that matches none has no numbers."),
                   .hasGaps = true});
        return table;
    }

    Table table(Context& context, Index time) const override {
        Table table = columns();
        const auto frames = framesAt(context, time);
        const Triple centre = space_(0.5 * (input_.size.spatial() - Triple{1, 1, 1}));
        for (Index index = isAlongZ() ? 0 : time; index < (isAlongZ() ? frameCount() : time + 1); ++index) {
            const auto& [transform, quality] = (*frames)[index];
            const Affine back = transform.inverse();
            const Triple shift = space_.inverse().along(back(centre) - centre);
            const std::map<std::string, double> values{
                {"x", shift[0]},
                {"y", shift[1]},
                {"z", shift[2]},
                {"correlation", quality.value_or(0)},
                {"degrees", std::atan2(back.steps[0][1], back.steps[0][0]) * 180 / std::numbers::pi}};
            for (Table::Column& column : table.columns)
                column.values.push_back(!values.contains(column.name) ? double(column.name == "t" ? time : index)
                                        : quality ? std::round(values.at(column.name) * 1e4) / 1e4 + 0
                                                  : NAN);
        }
        return table;
    }

private:
    struct Frames : std::vector<Frame> {
        Index bytes() const { return Index(size() * sizeof(Frame)); }
    };

    bool isAlongZ() const { return parameters_.axis == Parameters::Along::Z; }
    Index frameCount() const { return isAlongZ() ? input_.size.z : input_.size.t; }

    std::shared_ptr<const Frames> framesAt(Context& context, Index time) const {
        const Key key = keyOf("frames", parameters_.model, parameters_.channel, isAlongZ() ? time : -1);
        return context.cacheOnHost(key, [&] {
            Follower follower(parameters_.model);
            Frames frames;
            for (Index index = 0; index < frameCount(); ++index) {
                context.progress().report(double(index) / double(frameCount()));
                follower.add(isAlongZ() ? reduced_.raster(context, 1, Range::at(index), time, space_)
                                        : reduced_.raster(context, 1, {}, index, space_),
                             frames);
            }
            return frames;
        });
    }

    Parameters parameters_;
    ImageInfo input_;
    Reduced reduced_;
    Affine space_;
};

Expression stabilise(const Parameters& parameters, std::span<const Expression> in) {
    const Reduced reduced(in[0], parameters.channel, parameters.axis == Parameters::Along::Z);
    return lastExpression(std::make_shared<Stabilise>(parameters, in[0].image, reduced), {in[0], reduced.expression});
}

} // namespace

Filter stabiliseFilter() {
    return compose<Parameters>(
        {.name = "stabilise",
         .category = Category::Time,
         .otherNames = "stabilize; drift correction; stackreg; align slices",
         .phrase = "correction of drift by normalised correlation",
         .corrects = true,
         .keepsScale = true,
         .label = TR("filters", "Stabilise"),
         .help = TR("filters",
                    "Takes the drift out of a series: aligns each frame with the first. Its table has the drift.")},
        stabilise,
        {{&Parameters::model,
          {.key = "model",
           .label = TR("filters", "Motion"),
           .help = TR("filters", "A rigid motion also turns, about z."),
           .kind = Kind::Choice,
           .initial = "shift",
           .choices = {{"shift", TR("filters", "Translation")}, {"rigid", TR("filters", "Rigid")}}}},
         {&Parameters::axis,
          {.key = "axis",
           .label = TR("filters", "Along"),
           .help = TR("filters", "Whether the frames are the time points, or the planes of each."),
           .kind = Kind::Choice,
           .initial = "t",
           .choices = {{"t", TR("filters", "Time points")}, {"z", TR("filters", "Planes")}}}},
         {&Parameters::channel, alignedChannelParameter()},
         {&Parameters::unmatched,
          {.key = "unmatched",
           .label = TR("filters", "With no match"),
           .help = TR("filters", "What becomes of a frame that matches no other, such as a blank one."),
           .kind = Kind::Choice,
           .initial = "fail",
           .choices = {{"fail", TR("filters", "Report an error")}, {"keep", TR("filters", "Move it as the last")}}}},
         {&Parameters::interpolation, interpolationParameter()}});
}

} // namespace reticle
