#include "filters/edit/edit_labels.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/image/alignment.h"
#include "core/image/geometry.h"
#include "core/operation/drawing.h"
#include "filters/common/channel_operation.h"
#include "filters/label/label.h"
#include "filters/module.h"
#include "filters/pointwise/pointwise.h"

namespace reticle {
namespace {

enum class Start { Labels, Nothing };

struct Parameters {
    std::optional<Start> start;
};

/// The labels before anyone has edited them.
class PassLabels final : public Operation {
public:
    explicit PassLabels(ImageInfo image) : image_(std::move(image)) {}

    ImageInfo output() const override { return image_; }
    bool cachesItself() const override { return true; }
    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        context.device().copy(inputs.front(), output);
    }

private:
    ImageInfo image_;
};

class DrawPainted final : public Operation {
public:
    /// `toPainted` leads from the image's voxels to the painting's, where those are others.
    DrawPainted(ImageInfo image, Painting painting, std::optional<Affine> toPainted, bool isOutdated)
        : image_(std::move(image)), painting_(std::move(painting)), toPainted_(toPainted), isOutdated_(isOutdated) {}

    ImageInfo output() const override { return image_; }
    Box inputBox(size_t, const Box&) const override { return {}; }
    bool cachesItself() const override { return true; }

    std::optional<Message> warning(Index) const override {
        if (!isOutdated_) return std::nullopt;
        return Message(
            TR("filters", "The labels were edited by hand, and do not follow later changes of the nodes before."));
    }

    void compute(Context& context, std::span<const View>, const View& output) const override {
        const LabelMap labels = painting_.labels.get();
        context.load(output, [&](const View& host) { (toPainted_ ? sampled(labels, host.box) : labels).draw(host); });
    }

private:
    LabelMap sampled(const LabelMap& labels, const Box& box) const {
        const Tile nearest = hostTile(box, SampleType::UInt32);
        forEachRow(box, [&](Index y, Index z, Index c, Index t) {
            for (Index x = box.x.begin; x < box.x.end; ++x) {
                const Triple at = (*toPainted_)({double(x), double(y), double(z)});
                nearest.row<std::uint32_t>(y, z, c, t)[x - box.x.begin] =
                    labels.at(std::lround(at[0]), std::lround(at[1]), std::lround(at[2]), t);
            }
        });
        return LabelMap().with(nearest);
    }

    ImageInfo image_;
    Painting painting_;
    std::optional<Affine> toPainted_;
    bool isOutdated_;
};

ImageInfo emptyOn(const ImageInfo& input, bool isMask) {
    ImageInfo image = isMask ? maskOf(input) : labelsOf(input);
    image.size.c = 1;
    image.channels.clear();
    if (!isMask) image.legend.emplace();
    return image;
}

/// They stay on the grid that they were painted on, whatever the input's is now.
Expression painted(const Expression& input, const Drawing& drawing) {
    const Painting& painting = *drawing.painting;
    const ImageInfo file = input.image.file.image();
    if (file.size.spatial() != painting.fileSize.spatial())
        throw UsageError(TR("filters",
                            "Its labels were edited on an image of %1, and this one is %2. Restore that image, or "
                            "discard the edits."),
                         shapeText(painting.fileSize), shapeText(file.size));
    ImageInfo image = emptyOn(input.image, painting.isMask);
    image.planar = painting.planar;
    if (!painting.isMask) image.legend = painting.legend;
    const Affine toFile = transformBetween(input.image, file).value_or(Affine{});
    std::optional<Affine> toPainted;
    if (drawing.isPreview) {
        toPainted = painting.toFile.inverse() * toFile;
    } else {
        image.size = painting.size;
        if (toFile != painting.toFile) image.calibration = calibrationOf(painting.toFile, file.calibration);
    }
    return lastExpression(std::make_shared<DrawPainted>(image, painting, toPainted, drawing.isOutdated), {input});
}

Expression unedited(const Expression& input, Start start) {
    const bool isMask = input.image.content == Content::Mask;
    if (start == Start::Nothing)
        return lastExpression(
            std::make_shared<DrawPainted>(emptyOn(input.image, false), Painting(), std::nullopt, false), {input});
    if (input.image.size.c > 1)
        throw UsageError(TR("filters", "The labels have %1 channels. Choose one first[[, with channel]]."),
                         input.image.size.c);
    ImageInfo image = emptyOn(input.image, isMask);
    image.planar = input.image.planar;
    if (!isMask && input.image.legend) image.legend = input.image.legend;
    return lastExpression(std::make_shared<PassLabels>(image),
                          {isMask ? converted(input, image.type) : asLabels(input)});
}

Expression editLabels(const Parameters& parameters, std::span<const Expression> in) {
    const Content content = in[0].image.content;
    const Start start = parameters.start.value_or(
        content == Content::Mask || content == Content::Labels ? Start::Labels : Start::Nothing);
    Expression result = in[0].drawing ? painted(in[0], *in[0].drawing) : unedited(in[0], start);
    result.isBlank = in[0].drawing ? in[0].drawing->painting->labels.key() == Key{} : start == Start::Nothing;
    result.automatic["start"] = std::string(start == Start::Labels ? "labels" : "nothing");
    return result;
}

} // namespace

Module editLabelsModule() {
    Filter filter = compose<Parameters>(
        {.name = "edit_labels",
         .category = Category::Segment,
         .otherNames = "paint brush; segment editor; correct",
         .phrase = "editing of labels by hand",
         .label = TR("filters", "Edit labels"),
         .help = TR("filters",
                    "Holds the labels that you paint or correct by hand. An image with no edits passes through."),
         .inputs = {labelsInput()}},
        editLabels,
        {{&Parameters::start,
          {.key = "start",
           .label = TR("filters", "Start from"),
           .help = TR("filters",
                      "What is there before the first edit. By default it is the input if that is labels or a mask, "
                      "and else nothing."),
           .kind = Kind::Choice,
           .initial = Auto{},
           .choices = {{"labels", TR("filters", "The input, as labels")}, {"nothing", TR("filters", "Nothing")}}}}});
    filter.isPainted = true;
    return {{filter}};
}

} // namespace reticle
