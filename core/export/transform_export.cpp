#include "core/export/transform_export.h"

#include <fmt/ranges.h>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/engine/tables.h"
#include "core/os/atomic_file.h"
#include "core/os/facts.h"

namespace reticle {
namespace {

class TransformWriter final : public Writer {
public:
    explicit TransformWriter(const Export& request) : file(request.path, request.overwrite) {}

    void write(const View&) override { throw std::logic_error("A transform holds no pixels."); }
    void finish(Progress&) override { file.commit(); }

    AtomicFile file;
};

} // namespace

bool namesTransform(const std::filesystem::path& path) {
    return endingOf(path) == transformKind.endings.front();
}

std::unique_ptr<Writer> writeTransform(Engine& engine, const StepOutput& stepOutput, const Export& request,
                                       Progress& progress) {
    const ImageInfo& image = stepOutput.image();
    if (!makesTable(stepOutput.step()) || !stepOutput.step().columns->find("xx") || image.size.t > 1)
        throw UsageError(TR("core", "%1 would hold a transform, which only the registration of one time point gives."),
                         request.path);
    auto writer = std::make_unique<TransformWriter>(request);
    const auto table = tableOf(engine, stepOutput, 0, progress);
    const std::string_view axes = image.size.z > 1 || image.calibration.patient ? "xyz" : "xy";
    // The matrix comes by rows, and then the shift.
    std::vector<double> numbers;
    for (const char row : axes)
        for (const char column : axes) numbers.push_back((*table)[std::string{row, column}].values.front());
    for (const char row : axes) numbers.push_back((*table)[std::string{row, '0'}].values.front());
    writer->file.writeAt(
        0, fmt::format("#Insight Transform File V1.0\n#Transform 0\nTransform: AffineTransform_double_{0}_{0}\n"
                       "Parameters: {1}\nFixedParameters: {2}\n",
                       axes.size(), fmt::join(numbers, " "), axes.size() == 3 ? "0 0 0" : "0 0"));
    return writer;
}

} // namespace reticle
