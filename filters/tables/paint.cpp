#include "core/base/error.h"
#include "core/base/text.h"
#include "core/image/parts.h"
#include "filters/common/buffer.h"
#include "filters/common/channel_operation.h"
#include "filters/pointwise/pointwise.h"
#include "filters/tables/table_node.h"
#include "filters/tables/tables.h"
#include "filters/tables/tasks.h"

namespace reticle {
namespace {

using Entry = PaintLabelsTask::Entry;

struct Parameters {
    std::string column;
    bool labels;
};

/// Classes are counted from 1, in the order in which their formula names them.
std::vector<double> valuesOf(Table::Column column) {
    if (!column.holdsClasses()) return numbersOf(std::move(column));
    for (double& value : column.values) ++value;
    return std::move(column.values);
}

class Paint final : public Operation {
public:
    Paint(const ImageInfo& labels, const std::string& column)
        : image_(withNewValues(labels, SampleType::Float32)), column_(column) {
        image_.content = Content::Intensity;
        image_.points = false;
        image_.channels = {{column}};
    }

    ImageInfo output() const override { return image_; }

    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        forEachVolume(output, context.progress(), [&](const View& volume) {
            const auto table = context.table(0, volume.box.t.begin);
            const auto list = context.cacheOnDevice(
                keyOf("paint", column_, volume.box.t), Index(sizeof(Entry) * (table->rows() + 1)), [&] {
                    const std::vector<double>&labels = (*table)[numberColumnOf(*table)].values,
                          values = valuesOf((*table)[column_]);
                    std::vector<Entry> entries;
                    for (size_t row = 0; row < labels.size(); ++row)
                        entries.push_back({std::uint32_t(labels[row]), float(values[row])});
                    return Buffer<Entry>(context.device(), entries);
                });
            context.run(PaintLabelsTask{inputs.front().crop(volume.box), volume, list->data(), int(list->size())});
        });
    }

private:
    ImageInfo image_;
    std::string column_;
};

Expression paint(const Parameters& parameters, std::span<const Expression> in) {
    const Table& columns = *in[0].columns;
    if (columns.isSummary || !columns.find("label"))
        throw UsageError(TR("filters", "It needs a table with a row for each object."));
    const Table::Column& column = columns[trimmed(parameters.column)];

    const Expression values = expressionOf<Paint>({in[0]}, in[0].image, column.name);
    return parameters.labels ? weightedSum({values}, labelsOf(in[0].image), {{1}}) : values;
}

} // namespace

Filter paintFilter() {
    return compose<Parameters>(
        {.name = "paint",
         .category = Category::Measure,
         .otherNames = "parametric image; heat map",
         .phrase = "an image of each object's value",
         .label = TR("filters", "Paint a column"),
         .help = TR("filters", "Makes an image in which each object has its value from a table, as float32."),
         .inputs = {tableInput()}},
        paint,
        {{&Parameters::column,
          {.key = "column",
           .label = TR("filters", "Column"),
           .help = TR("filters", "The one whose values the objects get."),
           .kind = Kind::Text,
           .initial = "pixels",
           .role = Role::Column}},
         {&Parameters::labels,
          {.key = "labels",
           .label = TR("filters", "As labels"),
           .help = TR("filters", "Rounds the values to labels, so that each class has a colour."),
           .kind = Kind::Switch,
           .initial = false}}});
}

} // namespace reticle
