#include "tests/support/test_filters.h"

#include <numeric>
#include <thread>

namespace reticle::test {
namespace {

class Simple : public Operation {
public:
    using Compute = std::function<void(Context&, std::span<const View>, const View&)>;

    Simple(ImageInfo image, Size grain, Compute compute)
        : image_(std::move(image)), grain_(grain), compute_(std::move(compute)) {}

    ImageInfo output() const override { return image_; }
    Size grain() const override { return grain_; }
    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        compute_(context, inputs, output);
    }

private:
    ImageInfo image_;
    Size grain_;
    Compute compute_;
};

Filter simpleFilter(const char* name, std::vector<Input> inputs, bool wholeLines, const Simple::Compute& compute) {
    return {.name = name,
            .label = {"", name},
            .inputs = std::move(inputs),
            .bind = [=](const Values&, std::span<const Expression> in) {
                const ImageInfo& image = in.front().image;
                return lastExpression(std::make_shared<Simple>(image, Size{wholeLines ? image.size.x : 1}, compute),
                                      {in.begin(), in.end()});
            }};
}

} // namespace

Filter subtractFilter() {
    return simpleFilter("subtract", {{"minuend", {"", "Minuend"}}, {"subtrahend", {"", "Subtrahend"}}}, false,
                        [](Context&, std::span<const View> in, const View& out) {
                            forEachRow(out.box, [&](Index y, Index z, Index c, Index t) {
                                const float* first = in[0].row<float>(y, z, c, t);
                                std::transform(first, first + out.box.x.size(), in[1].row<float>(y, z, c, t),
                                               out.row<float>(y, z, c, t), std::minus());
                            });
                        });
}

Filter runningSumFilter() {
    return simpleFilter("running_sum", Filter().inputs, true, [](Context&, std::span<const View> in, const View& out) {
        forEachRow(out.box, [&](Index y, Index z, Index c, Index t) {
            const float* row = in[0].row<float>(y, z, c, t);
            std::partial_sum(row, row + out.box.x.size(), out.row<float>(y, z, c, t));
        });
    });
}

Filter gatedFilter(const std::atomic<bool>& open) {
    return simpleFilter("gated", Filter().inputs, false,
                        [&open](Context& context, std::span<const View> in, const View& out) {
                            while (!open) {
                                context.progress().check();
                                std::this_thread::sleep_for(std::chrono::milliseconds(2));
                            }
                            context.device().copy(in[0], out);
                        });
}

} // namespace reticle::test
