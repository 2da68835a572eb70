#include "core/base/text.h"
#include "filters/tables/formula.h"
#include "filters/tables/table_node.h"
#include "filters/tables/tables.h"

namespace reticle {
namespace {

struct Parameters {
    std::string name, formula;
};

class Compute final : public TableNode {
public:
    Compute(const Parameters& parameters, std::span<const Expression> inputs)
        : TableNode(inputs[0]), name_(trimmed(parameters.name)), formula_(parameters.formula, inputColumns()) {}

    Table apply(const Table& input) const override {
        Table::Column column = formula_(input);
        column.name = name_;
        column.help = TR("filters", "It is computed by a formula.");
        Table table = input;
        table.add(std::move(column));
        return table;
    }

private:
    std::string name_;
    Formula formula_;
};

} // namespace

Filter computeFilter() {
    return declareTable<Compute, Parameters>(
        {.name = "compute",
         .category = Category::Measure,
         .otherNames = "formula; calculate math",
         .phrase = "a computed column",
         .label = TR("filters", "Compute a column"),
         .help = TR("filters", "Adds a column to a table, such as a ratio or a class, by a formula of its others."),
         .inputs = {tableInput()}},
        {{&Parameters::name,
          {.key = "name",
           .label = TR("filters", "Name"),
           .help = TR("filters", "That of the new column."),
           .kind = Kind::Text,
           .initial = "result"}},
         {&Parameters::formula,
          {.key = "formula",
           .label = TR("filters", "Formula"),
           .help = TR("filters", "Such as mean_c1/mean_c0, or if(size > 50, \"large\", \"small\")."),
           .kind = Kind::Text,
           .initial = "0",
           .role = Role::Formula}}});
}

} // namespace reticle
