#include "core/batch/sheet.h"

#include <algorithm>
#include <regex>
#include <span>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/source/reader.h"

namespace reticle {
namespace {

using Row = std::vector<std::string>;

/// As RFC 4180 has it, with any line ending. The cells are trimmed.
std::vector<Row> rowsOf(std::string_view text, char separator) {
    std::vector<Row> rows{{""}};
    bool quoted = false;
    for (size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at], next = at + 1 < text.size() ? text[at + 1] : '\0';
        std::string& cell = rows.back().back();
        if (quoted && letter == '"' && next == '"')
            cell += text[at++];
        else if (letter == '"' && (quoted || trimmed(cell).empty()))
            quoted = !quoted;
        else if (!quoted && letter == separator)
            rows.back().emplace_back();
        else if (!quoted && (letter == '\n' || (letter == '\r' && next != '\n')))
            rows.push_back({""});
        else
            cell += letter;
    }
    for (Row& row : rows)
        for (std::string& cell : row)
            cell = std::string(trimmed(replaced(replaced(cell, "\u00A0", " "), "\u202F", " ")));
    return rows;
}

/// What is the same in `B07` and `b7`, since spreadsheets drop leading zeros.
std::string matchKey(const std::string& column, const std::string& text) {
    if (column == fileAttribute) return baseName(text);
    std::string key;
    bool inNumber = false;
    for (size_t at = 0; at < text.size(); ++at) {
        const auto isDigit = [&](size_t index) {
            return index < text.size() && text[index] >= '0' && text[index] <= '9';
        };
        if (!inNumber && text[at] == '0' && isDigit(at + 1)) continue;
        inNumber = isDigit(at) || (inNumber && text[at] == '.');
        key += text[at];
    }
    return lowerCase(key);
}

/// Gives a column's numbers a decimal point. A comma before three digits may also part thousands, unless another cell
/// or the file's semicolons tell.
void readNumbers(std::vector<Row>& rows, size_t first, size_t column, char separator, const std::string& name) {
    static const std::regex withComma(R"([-+]?\d*,\d+([eE][-+]?\d+)?)"),
        blankGroups(R"([-+]?[1-9]\d{0,2}( \d{3})+([.,]\d+)?)"), commaGroups(R"([-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?)"),
        pointGroups(R"([-+]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?)");
    const auto is = [&](const Row& row, const std::regex& form) {
        return row[column].size() < 64 && std::regex_match(row[column], form);
    };
    const std::span data = std::span(rows).subspan(first);
    for (Row& row : data)
        if (is(row, blankGroups)) std::erase(row[column], ' ');
    const bool hasDecimalComma =
        std::ranges::any_of(data, [&](const Row& row) { return is(row, withComma) && !is(row, commaGroups); });
    const bool hasDecimalPoint = std::ranges::any_of(data, [&](const Row& row) {
        return row[column].find('.') != std::string::npos && (parseNumber(row[column]) || is(row, commaGroups)) &&
               !is(row, pointGroups);
    });
    const bool commaIsDecimal = hasDecimalComma || (separator == ';' && !hasDecimalPoint);
    for (size_t line = first + 1; Row& row : data) {
        std::string& cell = row[column];
        const bool isUnclear =
            hasDecimalComma == hasDecimalPoint &&
            (separator == ';' ? is(row, pointGroups) && parseNumber(cell) : is(row, commaGroups) && is(row, withComma));
        if (isUnclear)
            throw InputError(TR("core",
                                "In row %1 of %2, “%3” may be a whole number or a fraction. Write it without a mark "
                                "for thousands, or with another number of decimals."),
                             line, name, cell);
        if (commaIsDecimal && is(row, pointGroups)) std::erase(cell, '.');
        if ((commaIsDecimal || !is(row, commaGroups)) && is(row, withComma)) cell = replaced(cell, ",", ".");
        if (is(row, commaGroups)) std::erase(cell, ',');
        ++line;
    }
}

/// Spells `Treated` and `treated.` as an earlier `treated`, or they would be three conditions. Symbols such as `Aa` and
/// `aa` stay apart.
void spellWordsAlike(std::span<Row> rows, size_t column) {
    static const std::regex words("[A-Za-z][a-z]{3}[a-z .]*");
    std::map<std::string, std::string> spellings;
    for (Row& row : rows)
        if (std::string& cell = row[column]; cell.size() < 64 && std::regex_match(cell, words))
            cell =
                spellings.try_emplace(lowerCase(cell.substr(0, cell.size() - cell.ends_with('.'))), cell).first->second;
}

} // namespace

Sheet::Sheet(const std::string& text, std::string name, const std::vector<std::string>& known)
    : name_(std::move(name)) {
    if (recoded(text, "UTF-8", "UTF-8") != text || text.find('\0') != std::string::npos)
        throw InputError(TR("core", "%1 is no text in UTF-8. Save it as “CSV UTF-8”."), name_);
    const auto knownAs = [&](const std::string& cell) { return std::ranges::find(known, lowerCase(cell), lowerCase); };
    // A title may name an attribute too, so the widest header wins.
    size_t widest = 1, header = 0;
    char separator = 0;
    const std::string_view content = std::string_view(text).substr(text.starts_with("\uFEFF") ? 3 : 0);
    for (const char candidate : {',', ';', '\t', '|'})
        for (size_t index = 0; const Row& row : rowsOf(content, candidate)) {
            const size_t width = row.size() - std::ranges::count(row, "");
            if (width > widest &&
                std::ranges::any_of(row, [&](const std::string& cell) { return knownAs(cell) != known.end(); }))
                std::tie(widest, header, separator) = std::tuple(width, index, candidate);
            ++index;
        }
    if (separator == 0)
        throw InputError(TR("core", "%1 has no header with one of %2, and another column beside it."), name_,
                         joined(known));
    std::vector<Row> rows = rowsOf(content, separator);
    for (size_t index = 0; index < rows[header].size(); ++index) {
        const std::string& heading = rows[header][index];
        if (heading.empty()) continue;
        if (std::ranges::count(rows[header], lowerCase(heading), lowerCase) > 1)
            throw InputError(TR("core", "%1 has two columns named “%2”. Rename one."), name_, heading);
        if (const auto attribute = knownAs(heading); attribute != known.end())
            keys_.emplace_back(index, *attribute);
        else
            others_.emplace_back(index, heading);
    }
    takeRows(std::move(rows), header, separator);
}

void Sheet::takeRows(std::vector<Row> rows, size_t header, char separator) {
    const size_t width = rows[header].size();
    for (size_t index = header + 1; index < rows.size(); ++index) {
        Row& row = rows[index];
        if (row.size() > width &&
            std::any_of(row.begin() + Index(width), row.end(), [](const auto& cell) { return !cell.empty(); }))
            throw InputError(TR("core",
                                "Row %1 of %2 has more cells than its header. Put a number with a decimal comma in "
                                "quotation marks."),
                             index + 1, name_);
        row.resize(width);
    }
    for (size_t column = 0; column < width; ++column) readNumbers(rows, header + 1, column, separator, name_);
    for (const auto& [column, heading] : others_) spellWordsAlike(std::span(rows).subspan(header + 1), column);
    for (size_t index = header + 1; index < rows.size(); ++index) {
        Row key, values;
        for (const auto& [column, attribute] : keys_) key.push_back(matchKey(attribute, rows[index][column]));
        for (const auto& [column, heading] : others_) values.push_back(rows[index][column]);
        if (std::ranges::all_of(key, &std::string::empty)) continue;
        if (rows_.try_emplace(key, values).first->second != values)
            throw InputError(TR("core", "Row %1 of %2 gives other values for %3 than an earlier one."), index + 1,
                             name_, rows[index][keys_.front().first]);
    }
}

void Sheet::addTo(Attributes& image) const {
    Row key;
    std::vector<std::string> words;
    for (const auto& [column, attribute] : keys_) {
        const std::string text = attributeOf(image, attribute).value_or("");
        key.push_back(matchKey(attribute, text));
        words.push_back(std::string(attribute).append(" ").append(text));
    }
    const auto row = rows_.find(key);
    if (row == rows_.end()) throw InputError(TR("core", "%1 has no row for %2."), name_, joined(words));
    for (size_t index = 0; index < others_.size(); ++index)
        image.emplace_back(others_[index].second, row->second[index]);
}

} // namespace reticle
