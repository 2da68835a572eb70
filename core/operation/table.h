#pragma once

#include "core/base/attributes.h"
#include "core/operation/operation.h"

namespace reticle {

/// A row for each object at one time point, or for each group of a summary. It is stored by columns.
struct Table {
    struct Column {
        std::string name;
        Text help;
        std::string unit;           ///< As people read it.
        bool adds = false;          ///< Whether summing the column makes sense.
        std::vector<double> values; ///< In a column of texts, each is an index into `words`, or NaN for none.
        std::optional<std::vector<std::string>> words;
        bool hasGaps = false;    ///< NaN stands for an empty cell.
        bool mixesUnits = false; ///< It has rows of images whose units differ.
        std::string channel;     ///< The name of the channel that it measures, if that has one.

        /// The same text in so many rows.
        static Column ofText(std::string name, Text help, std::string word, size_t rows);
        /// The value that stands for a text, which is added to the words if it is new.
        double valueFor(const std::string& word);
        Column withoutRows() const { return {name, help, unit, adds, {}, words, hasGaps, mixesUnits, channel}; }
        /// Whether it holds texts that are not all numbers, such as positive and negative.
        bool holdsClasses() const;
        /// Its name, with its channel's and its unit.
        std::string heading() const;
        /// A cell with all its digits.
        std::string textAt(size_t row) const;
    };

    std::vector<Column> columns;
    /// The attributes, with `t`, of each image and time point that the rows come from, even if it gave none.
    std::vector<Attributes> images;
    bool isSummary = false; ///< It is of all time points at once.

    /// The column of this name or, failing that, of this name in another case.
    const Column* find(std::string_view name) const;
    /// Throws UsageError, suggesting the nearest name.
    const Column& operator[](std::string_view name) const;
    size_t rows() const { return columns.empty() ? 0 : columns.front().values.size(); }
    Index bytes() const { return Index(rows() * columns.size() * sizeof(double)); }

    /// Throws UsageError if the name is empty or taken.
    void add(Column column);

    /// These rows, in this order. One past the last gives empty cells.
    Table selected(std::span<const size_t> rows) const;

    /// Whether each row is an object, with a label and a bounding box. They are in the order of their labels.
    bool hasObjects() const { return !isSummary && find("label") && find("box_x"); }
    std::optional<size_t> rowOf(double label) const;
    /// The bounding box of a row's object.
    Box boundsOf(size_t row) const;
};

/// The values of a column; of one of texts, the numbers that these spell. Throws UsageError for any other text.
std::vector<double> numbersOf(Table::Column column);

/// Puts the rows of many tables below each other. A column that one of them lacks is empty in its rows.
class TableGatherer {
public:
    /// `rows` is how many there will be in all, if that is known.
    explicit TableGatherer(size_t rows = 0) : expectedRows_(rows) {}

    /// Throws UsageError if a column holds numbers in one table and texts in another.
    void add(const Table& part);

    Table table;

private:
    void addValues(Table::Column& column, const Table::Column& more);

    size_t expectedRows_;
    std::map<std::string, std::map<std::string, double>> indices_; ///< Of each column's words.
};

/// An operation whose result is a table. Its image is that of the objects.
class TableOperation : public Operation {
public:
    /// Its table with no rows, which is known before any pixel is read.
    virtual Table columns() const = 0;
    /// The engine caches it.
    virtual Table table(Context& context, Index time) const = 0;
    /// For one that compares two channels, a column for each with up to `most` pixels, evenly spread. Otherwise empty.
    virtual Table pixelPairs(Context& /*context*/, Index /*time*/, Index /*most*/) const { return {}; }
};

/// One whose table follows from its first input's alone, so that it can also be applied to the rows of a whole batch.
class TableTransform : public TableOperation {
public:
    virtual Table apply(const Table& input) const = 0;
};

/// The same operation, with a column for each of an image's attributes before its own. Throws UsageError if two have
/// one name.
std::shared_ptr<const TableOperation> withAttributes(std::shared_ptr<const TableOperation> operation,
                                                     Attributes attributes);

} // namespace reticle
