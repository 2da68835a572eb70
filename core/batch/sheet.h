#pragma once

#include <map>

#include "core/base/attributes.h"

namespace reticle {

/// A spreadsheet's CSV file that gives images more attributes, such as the dose of each well.
class Sheet {
public:
    /// The header is the first row that has one of the `known` attributes, in any case, beside another name. Those
    /// are the columns that images are matched by. Throws InputError.
    Sheet(const std::string& text, std::string name, const std::vector<std::string>& known);

    /// Adds the other columns of the image's row. Throws InputError if it has none.
    void addTo(Attributes& image) const;

private:
    using Row = std::vector<std::string>;

    void takeRows(std::vector<Row> rows, size_t header, char separator);

    std::string name_;
    std::vector<std::pair<size_t, std::string>> keys_, others_; ///< Each column's index and name.
    std::map<Row, Row> rows_;
};

} // namespace reticle
