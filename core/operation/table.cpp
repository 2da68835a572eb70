#include "core/operation/table.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/base/text.h"

namespace reticle {
namespace {

void appendValues(Table::Column& column, const Table::Column& more) {
    column.hasGaps = column.hasGaps || more.hasGaps;
    column.mixesUnits = column.mixesUnits || more.mixesUnits || column.unit != more.unit;
    if (column.words.has_value() != more.words.has_value())
        throw UsageError(TR("core", "The column %1 holds numbers for some images, and text for others."), column.name);
    if (!column.words) {
        column.values.insert(column.values.end(), more.values.begin(), more.values.end());
        return;
    }
    std::vector<double> indices;
    for (const std::string& word : *more.words) indices.push_back(column.valueFor(word));
    for (const double value : more.values) column.values.push_back(std::isnan(value) ? value : indices[size_t(value)]);
}

class WithAttributes final : public TableOperation {
public:
    WithAttributes(std::shared_ptr<const TableOperation> inner, Attributes attributes)
        : inner_(std::move(inner)), attributes_(std::move(attributes)), columns_(marked(inner_->columns())) {}

    Table columns() const override { return columns_; }
    Table table(Context& context, Index time) const override {
        Table table = marked(inner_->table(context, time));
        table.images.emplace_back(attributes_).emplace_back("t", std::to_string(time));
        return table;
    }

    ImageInfo output() const override { return inner_->output(); }
    Box inputBox(size_t port, const Box& box) const override { return inner_->inputBox(port, box); }
    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        inner_->compute(context, inputs, output);
    }
    Values automaticValues(Context& context, Index channel, Index time) const override {
        return inner_->automaticValues(context, channel, time);
    }
    std::optional<Message> warning(Index preparedLimit) const override { return inner_->warning(preparedLimit); }

private:
    Table marked(Table own) const {
        Table table;
        for (const auto& [name, text] : attributes_)
            table.add(Table::Column::ofText(name, TR("core", "An attribute of the image."), text, own.rows()));
        for (Table::Column& column : own.columns) table.add(std::move(column));
        return table;
    }

    std::shared_ptr<const TableOperation> inner_;
    Attributes attributes_;
    Table columns_;
};

} // namespace

Table::Column Table::Column::ofText(std::string name, Text help, std::string word, size_t rows) {
    return {.name = std::move(name),
            .help = help,
            .values = std::vector<double>(rows),
            .words = std::vector{std::move(word)}};
}

double Table::Column::valueFor(const std::string& word) {
    const auto index = std::ranges::find(*words, word) - words->begin();
    if (index == std::ssize(*words)) words->push_back(word);
    return double(index);
}

std::string Table::Column::textAt(size_t row) const {
    const double value = values[row];
    if (std::isnan(value)) return hasGaps || words ? "" : "NaN";
    if (words) return (*words)[size_t(value)];
    if (std::isinf(value)) return value > 0 ? "Inf" : "-Inf";
    return fmt::format("{}", value);
}

const Table::Column* Table::find(std::string_view name) const {
    auto found = std::ranges::find(columns, name, &Column::name);
    if (found == columns.end())
        found =
            std::ranges::find(columns, lowerCase(name), [](const Column& column) { return lowerCase(column.name); });
    return found == columns.end() ? nullptr : &*found;
}

const Table::Column& Table::operator[](std::string_view name) const {
    if (const Column* found = find(name)) return *found;
    std::vector<std::string> names;
    for (const Column& column : columns) names.push_back(column.name);
    throw UsageError(TR("core", "The table has no column “%1”. %2"), name, suggestion(name, names));
}

void Table::add(Column column) {
    if (column.name.empty()) throw UsageError(TR("core", "Give the new column a name."));
    if (std::ranges::count(columns, column.name, &Column::name) > 0 || column.name == "warnings")
        throw UsageError(TR("core", "The table has a column “%1” already. Choose another name."), column.name);
    columns.push_back(std::move(column));
}

void Table::append(const Table& other) {
    const size_t before = rows(), after = before + other.rows();
    for (const Column& more : other.columns) {
        auto own = std::ranges::find(columns, more.name, &Column::name);
        if (own == columns.end()) {
            own = columns.insert(own, more);
            own->values.assign(before, NAN);
            own->hasGaps = more.hasGaps || before > 0;
        }
        appendValues(*own, more);
    }
    for (Column& column : columns) {
        column.hasGaps = column.hasGaps || column.values.size() < after;
        column.values.resize(after, NAN);
    }
    images.insert(images.end(), other.images.begin(), other.images.end());
    isSummary = other.isSummary;
}

Table Table::selected(std::span<const size_t> rows) const {
    Table part{{}, images, isSummary};
    for (const Column& all : columns) {
        Column& column =
            part.columns.emplace_back(Column{all.name, all.help, all.unit, all.adds, std::vector<double>(rows.size()),
                                             all.words, all.hasGaps, all.mixesUnits});
        std::ranges::transform(rows, column.values.begin(),
                               [&](size_t row) { return row < all.values.size() ? all.values[row] : double(NAN); });
    }
    return part;
}

std::optional<size_t> Table::rowOf(double label) const {
    if (isSummary || !find("label")) return std::nullopt;
    const std::vector<double>& labels = (*this)["label"].values;
    const auto found = std::ranges::lower_bound(labels, label);
    return found != labels.end() && *found == label ? std::optional<size_t>(found - labels.begin()) : std::nullopt;
}

Box Table::boundsOf(size_t row) const {
    const auto range = [&](const char* first, const char* length) {
        const auto begin = Index((*this)[first].values[row]);
        return Range{begin, begin + Index((*this)[length].values[row])};
    };
    return {range("box_x", "box_width"), range("box_y", "box_height"), range("box_z", "box_depth")};
}

std::shared_ptr<const TableOperation> withAttributes(std::shared_ptr<const TableOperation> operation,
                                                     Attributes attributes) {
    return std::make_shared<WithAttributes>(std::move(operation), std::move(attributes));
}

} // namespace reticle
