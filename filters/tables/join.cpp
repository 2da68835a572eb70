#include "core/base/error.h"
#include "filters/tables/table_node.h"
#include "filters/tables/tables.h"

namespace reticle {
namespace {

struct Parameters {
    std::string prefix;
};

class Join final : public TableOperation {
public:
    Join(const Parameters& parameters, std::span<const Expression> inputs)
        : prefix_(parameters.prefix), image_(inputs[0].image), columns_(*inputs[0].columns) {
        for (const Expression& input : inputs)
            if (input.columns->isSummary || !input.columns->find("label"))
                throw UsageError(TR("filters", "It needs a table with a row for each object."));
        if (const Index times = inputs[1].image.size.t; times != image_.size.t && times != 1)
            throw UsageError(TR("filters", "Its inputs have %1 and %2 time points."), image_.size.t, times);
        columns_ = joined(columns_, *inputs[1].columns);
    }

    ImageInfo output() const override { return image_; }
    Box inputBox(size_t port, const Box& box) const override { return port == 0 ? box : Box{}; }
    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        context.device().copy(inputs.front(), output);
    }

    Table columns() const override { return columns_; }
    Table table(Context& context, Index time) const override {
        const auto own = context.table(0, time);
        return joined(*own, *context.table(1, time));
    }

private:
    Table joined(Table table, const Table& other) const {
        std::vector<size_t> rows;
        const std::vector<double>& numbers = other[numberColumnOf(other)].values;
        for (const double number : table[numberColumnOf(table)].values) {
            const auto found = std::ranges::lower_bound(numbers, number);
            rows.push_back(found != numbers.end() && *found == number ? size_t(found - numbers.begin()) : other.rows());
        }
        // The image's attributes, the time and the label come first, and are the same in both.
        const auto shared = size_t(&other["label"] - other.columns.data()) + 1;
        Table matched = other.selected(rows);
        for (Table::Column& column : std::span(matched.columns).subspan(shared)) {
            column.name = prefix_ + column.name;
            column.hasGaps = true;
            table.add(std::move(column));
        }
        return table;
    }

    std::string prefix_;
    ImageInfo image_;
    Table columns_;
};

} // namespace

Filter joinFilter() {
    return declareTable<Join, Parameters>(
        {.name = "join",
         .category = Category::Measure,
         .otherNames = "merge tables",
         .phrase = "joining of two tables by object",
         .label = TR("filters", "Join tables"),
         .help =
             TR("filters",
                "Adds another table's columns to the row of the same object, such as its cytoplasm's to a nucleus."),
         .inputs = {tableInput(), tableInput("other", TR("filters", "Other table"))}},
        {{&Parameters::prefix,
          {.key = "prefix",
           .label = TR("filters", "Prefix"),
           .help = TR("filters", "It goes before the names of the other table's columns."),
           .kind = Kind::Text,
           .initial = "other_"}}});
}

} // namespace reticle
