#include "core/operation/table.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/base/text.h"

namespace reticle {
namespace {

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

    Table pixelPairs(Context& context, Index time, Index most) const override {
        return inner_->pixelPairs(context, time, most);
    }

    ImageInfo output() const override { return inner_->output(); }
    Box inputBox(size_t port, const Box& box) const override { return inner_->inputBox(port, box); }
    Size grain() const override { return inner_->grain(); }
    Index scratchBytes(const Box& box) const override { return inner_->scratchBytes(box); }
    bool cachesItself() const override { return inner_->cachesItself(); }
    Tolerance tolerance() const override { return inner_->tolerance(); }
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

bool Table::Column::holdsClasses() const {
    return words && std::ranges::any_of(*words, [](const auto& word) { return !word.empty() && !parseNumber(word); });
}

std::string Table::Column::heading() const {
    return name + (channel.empty() ? "" : " · " + channel) + (unit.empty() ? "" : " (" + unit + ')');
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

Table Table::selected(std::span<const size_t> rows) const {
    Table part{{}, images, isSummary};
    for (const Column& all : columns) {
        Column& column = part.columns.emplace_back(all.withoutRows());
        column.values.resize(rows.size());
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

std::vector<double> numbersOf(Table::Column column) {
    if (!column.words) return std::move(column.values);
    std::vector<double> spelt;
    for (const std::string& word : *column.words) {
        const std::optional<double> number = parseNumber(word);
        if (!number && !word.empty()) throw UsageError(TR("core", "“%1” is text, and a number is needed."), word);
        spelt.push_back(number.value_or(NAN));
    }
    for (double& value : column.values) value = std::isnan(value) ? value : spelt[size_t(value)];
    return std::move(column.values);
}

void TableGatherer::add(const Table& part) {
    const size_t before = table.rows(), after = before + part.rows();
    for (const Table::Column& more : part.columns) {
        auto own = std::ranges::find(table.columns, more.name, &Table::Column::name);
        if (own == table.columns.end()) {
            own = table.columns.insert(own, more.withoutRows());
            if (own->words) own->words->clear();
            own->values.reserve(expectedRows_);
            own->values.assign(before, NAN);
            own->hasGaps = more.hasGaps || before > 0;
        }
        addValues(*own, more);
    }
    for (Table::Column& column : table.columns) {
        column.hasGaps = column.hasGaps || column.values.size() < after;
        column.values.resize(after, NAN);
    }
    table.images.insert(table.images.end(), part.images.begin(), part.images.end());
    table.isSummary = part.isSummary;
}

void TableGatherer::addValues(Table::Column& column, const Table::Column& more) {
    column.hasGaps = column.hasGaps || more.hasGaps;
    column.mixesUnits = column.mixesUnits || more.mixesUnits || column.unit != more.unit;
    if (column.channel != more.channel) column.channel.clear();
    if (column.words.has_value() != more.words.has_value())
        throw UsageError(TR("core", "The column %1 holds numbers for some images, and text for others."), column.name);
    if (!column.words) {
        column.values.insert(column.values.end(), more.values.begin(), more.values.end());
        return;
    }
    std::vector<double> indices;
    for (const std::string& word : *more.words) {
        const auto [entry, isNew] = indices_[column.name].try_emplace(word, double(column.words->size()));
        if (isNew) column.words->push_back(word);
        indices.push_back(entry->second);
    }
    for (const double value : more.values) column.values.push_back(std::isnan(value) ? value : indices[size_t(value)]);
}

std::shared_ptr<const TableOperation> withAttributes(std::shared_ptr<const TableOperation> operation,
                                                     Attributes attributes) {
    return std::make_shared<WithAttributes>(std::move(operation), std::move(attributes));
}

} // namespace reticle
