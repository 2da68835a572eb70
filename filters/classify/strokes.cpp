#include "filters/classify/strokes.h"

#include "core/base/error.h"
#include "core/operation/drawing.h"
#include "filters/common/metric.h"

namespace reticle {
namespace {

UsageError nothingToLearn() {
    return UsageError(TR("filters", "Paint strokes of each class, or choose a stored classifier."));
}

} // namespace

Teaching::Teaching(std::span<const Expression> inputs)
    : stored_(std::dynamic_pointer_cast<const Classifier>(inputs[0].model)) {
    if (inputs[0].model && !stored_) throw UsageError(TR("filters", "That file is no classifier."));
    if (stored_) legend_ = stored_->legend;
    if (inputs.size() < 2 || inputs[1].isBlank) {
        if (!stored_) throw nothingToLearn();
        return;
    }
    const Expression& strokes = inputs[1];
    if (strokes.image.content != Content::Labels)
        throw UsageError(TR("filters", "The strokes must be labels, whose numbers are the classes."));
    Size size = strokes.image.size;
    size.c = inputs[0].image.size.c;
    requireSameSize(inputs[0].image.size, size, {Axis::T});
    box_ = strokes.image.box().with(Axis::C, {0, 1});
    if (const auto& own = strokes.image.legend)
        for (const auto& [label, entry] : own->entries()) legend_ = legend_.with(label, entry);
    if (const auto& drawn = strokes.drawnFrom; !strokes.operation && drawn && drawn->painting && !drawn->isPreview)
        painted_ = drawn->painting->labels;
}

Input Teaching::input() {
    return {"strokes", TR("filters", "Strokes"), Content::Labels};
}

Parameter Teaching::modelParameter() {
    return {.key = "model",
            .label = TR("filters", "Classifier"),
            .help = TR("filters",
                       "One that has been trained and stored. An image's new strokes add to it, for that image."),
            .kind = Kind::Text,
            .initial = "",
            .role = Role::File};
}

LabelMap Teaching::strokes(Context& context) const {
    if (painted_) return painted_->get();
    context.announcePass(box_);
    LabelMap all;
    context.scan(1, box_, {LabelMap::side, LabelMap::side},
                 [&](const Tile& tile) { all = all.with(context.device().download(tile)); });
    return all;
}

void Teaching::forEachBlock(Context& context,
                            const std::function<void(const Box&, std::span<const VoxelRun>)>& visit) const {
    if (box_.empty()) return;
    const Progress::Stage uncounted(context.progress(), 0, 0);
    const LabelMap all = strokes(context);
    for (Index t = 0; t < box_.t.end; ++t) {
        std::map<std::array<Index, 3>, std::vector<VoxelRun>> blocks;
        all.forEachRun(box_.with(Axis::T, Range::at(t)), [&](const VoxelRun& run) {
            blocks[{run.z / 16, run.y / LabelMap::side, run.x.begin / LabelMap::side}].push_back(run);
        });
        for (const auto& [place, runs] : blocks) {
            const auto boxOf = [t](const VoxelRun& run) {
                return Box{run.x, Range::at(run.y), Range::at(run.z), {0, 1}, Range::at(t)};
            };
            Box bounds = boxOf(runs.front());
            for (const VoxelRun& run : runs) bounds = hull(bounds, boxOf(run));
            visit(bounds, runs);
        }
    }
}

RandomForest Teaching::forestWith(const std::vector<Example>& examples, Progress& progress) const {
    if (!stored_ && examples.empty()) throw nothingToLearn();
    const Progress::Stage uncounted(progress, 0, 0);
    if (!stored_) return RandomForest::grownFrom(examples, progress);
    const auto all = withNewer(stored_->examples, examples);
    return all ? RandomForest::grownFrom(*all, progress) : stored_->forest;
}

} // namespace reticle
