#include "core/batch/gathered_table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <ranges>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/os/atomic_file.h"

namespace reticle {
namespace {

namespace fs = std::filesystem;
using Fields = std::vector<std::string>;

/// They keep their quotes.
Fields fieldsOf(std::string_view row) {
    Fields fields(1);
    for (bool quoted = false; const char letter : row) {
        quoted = quoted != (letter == '"');
        if (letter == ',' && !quoted)
            fields.emplace_back();
        else
            fields.back() += letter;
    }
    return fields;
}

/// Reads a CSV file of ours.
class Rows {
public:
    explicit Rows(const fs::path& path) : path_(path), file_(path, std::ios::binary) {
        if (!file_) fail();
    }

    /// Without its ending. Line breaks within quotes stay.
    bool next(std::string& row) {
        row.clear();
        for (bool quoted = false; std::getline(file_, line_); row += '\n') {
            row += line_;
            quoted = quoted != (std::ranges::count(line_, '"') % 2 == 1);
            if (quoted) continue;
            if (row.ends_with('\r')) row.pop_back();
            return true;
        }
        if (file_.bad()) fail();
        return false;
    }

    bool next(Fields& fields) {
        std::string row;
        const bool found = next(row);
        fields = fieldsOf(row);
        return found;
    }

private:
    [[noreturn]] void fail() const {
        throw InputError(TR("core", "Cannot read %1: %2."), path_, std::generic_category().message(errno));
    }

    fs::path path_;
    std::ifstream file_;
    std::string line_;
};

/// The number in one of our cells, where an empty one is NaN.
std::optional<double> numberIn(const std::string& cell) {
    if (cell.empty() || cell == "NaN") return NAN;
    if (cell == "Inf" || cell == "-Inf") return cell == "Inf" ? INFINITY : -INFINITY;
    return parseNumber(cell);
}

std::string unquoted(const std::string& field) {
    return field.size() > 1 && field.starts_with('"') ? replaced(field.substr(1, field.size() - 2), "\"\"", "\"")
                                                      : field;
}

/// A column that is new goes before the next one that is not.
Fields columnsOf(std::span<const fs::path> parts) {
    Fields all, own;
    for (const fs::path& part : parts) {
        Rows(part).next(own);
        auto place = all.end();
        for (const std::string& name : std::views::reverse(own))
            if (const auto known = std::ranges::find(all, name); known != all.end())
                place = known;
            else
                place = all.insert(place, name);
    }
    return all;
}

} // namespace

GatheredTable::GatheredTable(fs::path path)
    : path_(std::move(path)),
      folder_(path_.parent_path() /
              fmt::format(".reticle-{:016x}.rows", Key{}.with(path_.filename().string()).words[0])) {}

bool GatheredTable::isUnfinished() const {
    std::error_code unreadable;
    return fs::directory_iterator(folder_, unreadable) != fs::directory_iterator();
}

fs::path GatheredTable::partFor(const Key& key, std::string_view ending) const {
    return folder_ / fmt::format("{:016x}{}", fmt::join(key.words, ""), ending);
}

void GatheredTable::removeParts() const {
    std::error_code error;
    fs::remove_all(folder_, error);
    if (error && isUnfinished()) StagedPath(path_).fail(error.value());
}

void GatheredTable::write(std::span<const fs::path> parts, bool overwrite, Progress& progress) const {
    AtomicFile file(path_, overwrite);
    std::string text;
    Index written = 0;
    const auto flush = [&] {
        progress.check();
        file.writeAt(written, text);
        written += std::ssize(text);
        text.clear();
    };
    const auto add = [&](std::string_view row) {
        text.append(row).append("\r\n");
        if (text.size() > 1 << 20) flush();
    };
    const Fields columns = columnsOf(parts);
    add(fmt::to_string(fmt::join(columns, ",")));
    for (const fs::path& part : parts) {
        Rows rows(part);
        Fields fields, row(columns.size());
        rows.next(fields);
        std::vector<size_t> places;
        for (const std::string& name : fields) places.push_back(std::ranges::find(columns, name) - columns.begin());
        const bool hasAll = fields == columns;
        for (std::string line; rows.next(line);) {
            if (hasAll && line.find('"') == std::string::npos &&
                std::ranges::count(line, ',') + 1 == std::ssize(columns)) {
                add(line);
                continue;
            }
            fields = fieldsOf(line);
            if (fields.size() != places.size())
                throw InputError(TR("core", "%1 is damaged. Remove it, and resume."), part);
            for (size_t field = 0; field < fields.size(); ++field) row[places[field]] = fields[field];
            add(fmt::to_string(fmt::join(row, ",")));
        }
    }
    flush();
    file.commit();
}

std::set<std::string> GatheredTable::inputs() const {
    std::set<std::string> present;
    Rows rows(path_);
    Fields fields;
    for (rows.next(fields); rows.next(fields);) present.insert(fields.front());
    return present;
}

Table GatheredTable::read(size_t mostRows, Progress& progress) const {
    Table table;
    Fields fields;
    const auto forEachCell = [&](const auto& visit) {
        Rows rows(path_);
        rows.next(fields);
        for (size_t row = 0; row < mostRows && rows.next(fields); ++row) {
            progress.check();
            fields.resize(table.columns.size());
            for (size_t index = 0; index < fields.size(); ++index) visit(index, table.columns[index], fields[index]);
        }
    };
    Rows(path_).next(fields);
    for (const std::string& name : fields) table.columns.push_back({unquoted(replaced(name, "\uFEFF", ""))});
    forEachCell([](size_t, Table::Column& column, const std::string& cell) {
        if (!column.words && !numberIn(cell)) column.words.emplace();
        column.hasGaps = column.hasGaps || cell.empty();
    });
    std::map<std::pair<size_t, std::string>, double> words;
    forEachCell([&](size_t index, Table::Column& column, const std::string& cell) {
        if (!column.words) {
            column.values.push_back(numberIn(cell).value_or(NAN));
            return;
        }
        const auto [word, isNew] = words.try_emplace({index, cell}, double(column.words->size()));
        if (isNew) column.words->push_back(unquoted(cell));
        column.values.push_back(word->second);
    });
    return table;
}

} // namespace reticle
