#include "core/base/text.h"
#include "core/image/parts.h"
#include "filters/common/buffer.h"
#include "filters/measure/tasks.h"
#include "filters/tables/formula.h"
#include "filters/tables/table_node.h"
#include "filters/tables/tables.h"

namespace reticle {
namespace {

struct Parameters {
    std::string condition;
};

class Where final : public TableNode {
public:
    Where(const Parameters& parameters, std::span<const Expression> inputs)
        : TableNode(inputs[0]),
          text_(trimmed(parameters.condition).empty() ? "1" : parameters.condition),
          condition_(text_, inputColumns()) {}

    Table apply(const Table& input) const override { return input.selected(rowsKeptOf(input)); }

    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        if (inputColumns().isSummary || !inputColumns().find("label")) {
            TableNode::compute(context, inputs, output);
            return;
        }
        forEachVolume(output, context.progress(), [&](const View& volume) {
            const auto table = context.table(0, volume.box.t.begin);
            const auto kept =
                context.cacheOnDevice(keyOf("where", text_, volume.box.t), Index(4 * table->rows() + 4), [&] {
                    const std::vector<double>& all = (*table)[numberColumnOf(*table)].values;
                    std::vector<std::uint32_t> labels;
                    for (const size_t row : rowsKeptOf(*table)) labels.push_back(std::uint32_t(all[row]));
                    return Buffer<std::uint32_t>(context.device(), labels);
                });
            context.run(KeepLabelsTask{inputs.front().crop(volume.box), volume, kept->data(), int(kept->size())});
        });
    }

private:
    std::vector<size_t> rowsKeptOf(const Table& table) const {
        const std::vector<double> holds = numbersOf(condition_(table));
        std::vector<size_t> rows;
        for (size_t row = 0; row < holds.size(); ++row)
            if (std::abs(holds[row]) > 0) rows.push_back(row);
        return rows;
    }

    std::string text_;
    Formula condition_;
};

} // namespace

Filter whereFilter() {
    return declareTable<Where, Parameters>(
        {.name = "where",
         .category = Category::Measure,
         .otherNames = "gate; filter rows",
         .phrase = "selection of objects",
         .label = TR("filters", "Keep where"),
         .help = TR("filters", "A gate: keeps the rows for which a condition holds, and only their objects."),
         .inputs = {tableInput()}},
        {{&Parameters::condition,
          {.key = "condition",
           .label = TR("filters", "Condition"),
           .help = TR("filters", "Such as size > 50 and roundness > 0.8. With none, all rows are kept."),
           .kind = Kind::Text,
           .initial = "",
           .role = Role::Formula}}});
}

} // namespace reticle
