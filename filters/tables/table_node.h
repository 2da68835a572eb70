#pragma once

#include "core/operation/filter.h"
#include "core/operation/table.h"

namespace reticle {

inline Input tableInput(std::string key = "table", Text label = TR("filters", "Table")) {
    return {.key = std::move(key), .label = label, .wants = Content::Labels, .unplaced = true, .isTable = true};
}

/// The column with the numbers that a table's objects have in its image. Its rows ascend by them.
inline const char* numberColumnOf(const Table& table) {
    return table.find("parent_track") ? "track" : "label";
}

/// Makes a table from that of its first input, and passes on that input's image.
class TableNode : public TableTransform {
public:
    ImageInfo output() const override { return image_; }
    Box inputBox(size_t port, const Box& box) const override { return port == 0 ? box : Box{}; }
    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        context.device().copy(inputs.front(), output);
    }

    Table columns() const override { return apply(*columns_); }
    Table table(Context& context, Index time) const override { return apply(*context.table(0, time)); }

protected:
    explicit TableNode(const Expression& input) : image_(input.image), columns_(input.columns) {}

    const Table& inputColumns() const { return *columns_; }

private:
    ImageInfo image_;
    std::shared_ptr<const Table> columns_;
};

/// One that takes the rows of all time points at once.
class SummaryNode : public TableNode {
public:
    Table table(Context& context, Index) const override {
        TableGatherer all;
        const size_t times = inputColumns().isSummary ? 1 : output().size.t;
        for (size_t time = 0; time < times; ++time) {
            const auto stage = context.progress().part(time, times);
            all.add(*context.table(0, Index(time)));
        }
        return apply(all.table);
    }

protected:
    using TableNode::TableNode;
};

/// Completes a filter whose table is made by Op(parameters, the inputs).
template <class Op, class Parameters>
Filter declareTable(Filter filter, const std::vector<Field<Parameters>>& fields) {
    const auto make = [](const Parameters& parameters, std::span<const Expression> inputs) {
        return lastExpression(std::make_shared<const Op>(parameters, inputs), {inputs.begin(), inputs.end()});
    };
    filter.tabular = true;
    return compose(std::move(filter), make, fields);
}

} // namespace reticle
