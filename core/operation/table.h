#pragma once

#include "core/operation/operation.h"

namespace reticle {

/// Measurements, with a row for each object of one time point.
struct Table {
    struct Column {
        std::string name;
        Text help;
        std::string unit;  ///< As people read it.
        bool adds = false; ///< Whether summing the column makes sense.
        std::vector<double> values;
        std::optional<std::string> text; ///< In place of values: the same word in every row.
    };

    std::vector<Column> columns;

    /// Throws std::out_of_range.
    const Column& operator[](std::string_view name) const;
    size_t rows() const { return columns.empty() ? 0 : columns.front().values.size(); }
    Index bytes() const { return Index(rows() * columns.size() * sizeof(double)); }

    /// Rows are in the order of their labels.
    std::optional<size_t> rowOf(double label) const;
    /// The bounding box of a row's object.
    Box boundsOf(size_t row) const;
};

/// An operation whose result is a table. Its image is that of the objects.
class TableOperation : public Operation {
public:
    virtual std::shared_ptr<const Table> table(Context& context, Index time) const = 0;
};

} // namespace reticle
