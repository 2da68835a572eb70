#include "core/edit/label_edit.h"

#include <map>

#include <set>

#include "core/base/error.h"
#include "core/edit/flood_fill.h"
#include "core/edit/parting.h"
#include "core/edit/slice_interpolation.h"
#include "core/edit/strokes.h"

namespace reticle {
namespace {

using Runs = std::vector<VoxelRun>;

Runs withLabel(Runs runs, std::uint32_t label) {
    for (VoxelRun& run : runs) run.label = label;
    return runs;
}

class Editing {
public:
    Editing(const EditSubject& subject, const LabelEdit& edit, const Progress& progress)
        : subject_(subject),
          edit_(edit),
          progress_(progress),
          isMask_(subject.image.content == Content::Mask),
          volume_(subject.image.box().with(Axis::T, Range::at(edit.t))) {}

    LabelMap result() const {
        switch (edit_.tool) {
        case LabelTool::Brush: return paint(inRange(brush()), label_);
        case LabelTool::Eraser: return paint(inRange(brush()), 0);
        case LabelTool::Outline: return paint(inRange(runsWithin(edit_.plane, edit_.path, subject_.image)), label_);
        case LabelTool::Fill: return set(withLabel(fill(), label_));
        case LabelTool::Grow: return set(withLabel(grow(), label_));
        case LabelTool::Join: return join();
        case LabelTool::Cut: return cut();
        case LabelTool::Split: return split();
        case LabelTool::Delete: return set(withLabel(objectAt(edit_.clicks.front()), 0));
        case LabelTool::KeepOne: return set(withLabel(runsOf({}), 0)).painted(edit_.t, objectAt(edit_.clicks.front()));
        case LabelTool::Scissors: return scissors();
        case LabelTool::Interpolate: return interpolate();
        }
        return labels_;
    }

private:
    LabelMap set(const Runs& runs) const { return labels_.painted(edit_.t, runs); }

    LabelMap paint(Runs runs, std::uint32_t label) const {
        if (!settings_.sparesOthers) return set(withLabel(std::move(runs), label));
        return labels_.painted(edit_.t, withLabel(std::move(runs), label),
                               [&](std::uint32_t old) { return old == 0 || old == label_; });
    }

    std::uint32_t labelAt(const VoxelIndex& voxel) const { return labels_.at(voxel[0], voxel[1], voxel[2], edit_.t); }
    Runs brush() const { return runsOfBrush(edit_.plane, edit_.path, settings_.diameter, isDeep(), subject_.image); }
    /// Objects that were found plane by plane stay in their planes.
    bool isDeep() const { return settings_.in3d && !subject_.image.planar; }

    /// Those of one label, or of all.
    Runs runsOf(std::optional<std::uint32_t> label) const {
        Runs runs;
        labels_.forEachRun(volume_, [&](const VoxelRun& run) {
            if (label.value_or(run.label) == run.label) runs.push_back(run);
        });
        return runs;
    }

    Runs inRange(Runs runs) const {
        const std::optional<Interval>& range = settings_.range;
        if (!range) return runs;
        std::map<Index, Runs> planes;
        for (const VoxelRun& run : runs)
            if (run.x.size() > 0) planes[run.z].push_back(run);
        runs.clear();
        for (const auto& [z, own] : planes) {
            const Tile values = subject_.values(boundsOf(own).with(Axis::T, volume_.t));
            const auto isWithin = [&](const VoxelIndex& voxel) {
                const double value = values.at(voxel[0], voxel[1], voxel[2], values.box.c.begin, values.box.t.begin);
                return value >= range->low && value <= range->high;
            };
            std::ranges::copy(runsWhere(own, isWithin), std::back_inserter(runs));
        }
        return runs;
    }

    /// The voxels with one of two labels, and with values in a range, that are joined to the seed.
    Runs flood(const VoxelIndex& seed, std::array<std::uint32_t, 2> open, std::optional<Interval> range, bool deep,
               bool diagonal) const {
        const auto testFor = [&](const Box& cell) -> PixelTest {
            const Tile labels = hostTile(cell, SampleType::UInt32);
            labels_.draw(labels);
            return [=, this, values = range ? subject_.values(cell) : Tile()](Index x, Index y) {
                const Index z = cell.z.begin;
                const std::uint32_t label = labels.row<std::uint32_t>(y, z, 0, edit_.t)[x - cell.x.begin];
                const double value = range ? values.at(x, y, z, values.box.c.begin, values.box.t.begin) : 0;
                return (label == open[0] || label == open[1]) &&
                       (!range || (value >= range->low && value <= range->high)) &&
                       (deep || edit_.plane.partOf({Range::at(x), y, z}).size() > 0);
            };
        };
        return floodFill(seed, deep ? volume_ : edit_.plane.within(volume_), diagonal, testFor, progress_);
    }

    Runs fill() const {
        const std::uint32_t old = labelAt(edit_.clicks.front());
        return flood(edit_.clicks.front(), {old, old}, settings_.range, isDeep(), false);
    }

    Runs grow() const {
        const auto [x, y, z] = edit_.clicks.front();
        const Tile clicked = subject_.values({Range::at(x), Range::at(y), Range::at(z), {0, 1}, volume_.t});
        const double value = *reinterpret_cast<const double*>(clicked.data);
        const Interval range =
            settings_.range.value_or(Interval{value - settings_.tolerance, value + settings_.tolerance});
        Runs grown = flood(edit_.clicks.front(), {0, label_}, range, isDeep(), false);
        if (grown.empty())
            throw UsageError(
                TR("core", "Nothing can grow here: the place is another object's, or its value is outside the range."));
        return grown;
    }

    Runs objectAt(const VoxelIndex& voxel) const {
        const std::uint32_t label = labelAt(voxel);
        if (label == 0) throw UsageError(TR("core", "There is no object here. Click on one."));
        return isMask_ ? withLabel(flood(voxel, {1, 1}, std::nullopt, true, true), 1) : runsOf(label);
    }

    LabelMap join() const {
        if (isMask_) throw UsageError(TR("core", "A mask's pieces have no numbers. To join two, paint between them."));
        const std::uint32_t first = objectAt(edit_.clicks.front()).front().label;
        std::set<std::uint32_t> others{edit_.path.empty() ? objectAt(edit_.clicks.back()).front().label : first};
        if (!edit_.path.empty())
            for (const VoxelRun& run : runsOfBrush(edit_.plane, edit_.path, 1, false, subject_.image))
                for (Index x = run.x.begin; x < run.x.end; ++x) others.insert(labelAt({x, run.y, run.z}));
        std::erase_if(others, [&](std::uint32_t label) { return label == 0 || label == first; });
        if (others.empty()) throw UsageError(TR("core", "These are one object already."));
        Runs joined = runsOf({});
        std::erase_if(joined, [&](const VoxelRun& run) { return !others.contains(run.label); });
        return set(withLabel(std::move(joined), first));
    }

    /// The first piece keeps the object's number, and the others get new ones.
    LabelMap withPieces(const LabelMap& labels, Runs pieces, std::uint32_t label) const {
        for (VoxelRun& run : pieces)
            if (run.label > 0) run.label = isMask_ || run.label == 1 ? label : labels.highestLabel() + run.label - 1;
        return labels.painted(edit_.t, pieces);
    }

    LabelMap cut() const {
        LabelMap result = labels_, untried = labels_;
        for (const VoxelRun& run : runsOfBrush(edit_.plane, edit_.path, 1, false, subject_.image))
            for (VoxelIndex voxel{run.x.begin, run.y, run.z}; voxel[0] < run.x.end; ++voxel[0]) {
                if (untried.at(voxel[0], run.y, run.z, edit_.t) == 0) continue;
                const Runs object = objectAt(voxel);
                untried = untried.painted(edit_.t, withLabel(object, 0));
                // An object that the stroke only begins or ends in, beside others, was not meant.
                if (!isOnlyTouched(object))
                    result = withPieces(result, cutAlong(object, edit_.plane, edit_.path, isMask_, progress_),
                                        labelAt(voxel));
            }
        if (result.key() == labels_.key())
            throw UsageError(TR("core", "The stroke parts no object. Draw it right across one."));
        return result;
    }

    bool isOnlyTouched(const Runs& object) const {
        if (isMask_) return false;
        const std::uint32_t own = object.front().label;
        const auto atEnd = [&](Point end) { return labelAt(edit_.plane.voxelAt(end)) == own; };
        if (!atEnd(edit_.path.front()) && !atEnd(edit_.path.back())) return false;
        const Runs line = runsOfBrush(edit_.plane, edit_.path, 1, false, subject_.image);
        return std::ranges::any_of(line, [&](const VoxelRun& run) {
            const std::uint32_t other = labelAt({run.x.begin, run.y, run.z});
            return other != 0 && other != own;
        });
    }

    LabelMap split() const {
        const Runs object = objectAt(edit_.clicks[0]);
        const VoxelIndex second = edit_.clicks[1];
        const auto holdsSecond = [&](const VoxelRun& run) {
            return run.x.contains(second[0]) && run.y == second[1] && run.z == second[2];
        };
        const Runs pieces =
            std::ranges::any_of(object, holdsSecond)
                ? splitBetween(object, {edit_.clicks[0], second}, subject_.image.calibration.proportions(),
                               subject_.distances, isMask_, progress_)
                : Runs();
        if (pieces.empty()) throw UsageError(TR("core", "To split an object, click once in each of its two parts."));
        return withPieces(labels_, pieces, object.front().label);
    }

    LabelMap scissors() const {
        const Lasso lasso(edit_.path);
        const auto isCut = [&](const VoxelIndex& voxel) {
            if (voxel[0] % 64 == 0) progress_.check();
            const auto seen = edit_.project({double(voxel[0]) + 0.5, double(voxel[1]) + 0.5, double(voxel[2]) + 0.5});
            return (seen && lasso.holds(*seen)) != edit_.cutsOutside;
        };
        return set(
            withLabel(runsWhere(runsOf(settings_.sparesOthers ? std::optional(label_) : std::nullopt), isCut), 0));
    }

    LabelMap interpolate() const {
        const Runs between = subject_.image.size.z == 1
                                 ? Runs()
                                 : interpolatedBetweenPlanes(runsOf(label_), edit_.plane.normal().value_or(Axis::Z),
                                                             subject_.image, subject_.distances, progress_);
        if (between.empty())
            throw UsageError(TR("core", "Paint the label in two or more planes first, with empty ones between them."));
        return labels_.painted(edit_.t, withLabel(between, label_), [](std::uint32_t old) { return old == 0; });
    }

    const EditSubject& subject_;
    const LabelEdit& edit_;
    const Progress& progress_;
    const LabelMap& labels_ = subject_.labels;
    const ToolSettings& settings_ = edit_.settings;
    bool isMask_;
    std::uint32_t label_ = isMask_ ? 1 : settings_.label;
    Box volume_;
};

} // namespace

bool LabelEdit::isInstant() const {
    constexpr double largestQuickBall = 40;
    return tool <= LabelTool::Eraser && !settings.range && (!settings.in3d || settings.diameter <= largestQuickBall);
}

LabelMap edited(const EditSubject& subject, const LabelEdit& edit, const Progress& progress) {
    return Editing(subject, edit, progress).result();
}

} // namespace reticle
