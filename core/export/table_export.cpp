#include "core/export/table_export.h"

#include <fmt/compile.h>
#include <fmt/ranges.h>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/engine/engine_pool.h"
#include "core/engine/tables.h"
#include "core/export/stored_table.h"
#include "core/os/atomic_file.h"
#include "core/os/facts.h"

namespace reticle {
namespace {

/// Writes the cells of a column as fields.
class Fields {
public:
    explicit Fields(const Table::Column& column) : column_(column) {
        // An attribute such as a dose of -2 is a number, and no formula.
        for (const std::string& word : column.words.value_or(std::vector<std::string>()))
            words_.push_back(column.name != fileAttribute && parseNumber(word) ? word : csvText(word));
    }

    void append(size_t row, std::string& text) const {
        const double value = column_.values[row];
        std::array<char, 32> digits;
        if (!std::isfinite(value))
            text += column_.textAt(row);
        else if (column_.words)
            text += words_[size_t(value)];
        else if (value >= 1 && value < 1e9 && value == int(value))
            text.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), int(value)));
        else
            text.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), value));
    }

private:
    const Table::Column& column_;
    std::vector<std::string> words_;
};

class CsvWriter final : public Writer {
public:
    explicit CsvWriter(const Export& request) : output_(request.path, request.overwrite) {
        std::vector<std::string> sentences;
        for (const Message& warning : request.warnings) sentences.push_back(warning.withoutFolders().english());
        if (!sentences.empty()) warnings_ = ',' + csvText(fmt::format("{}", fmt::join(sentences, " ")));
    }

    void add(const Table& table, Progress& progress) {
        if (!rows) addHeading(table);
        rows = rows.value_or(0) + table.rows();
        const std::vector<Fields> columns(table.columns.begin(), table.columns.end());
        const size_t each = divideUp(blockCells, std::ssize(columns)), together = each * 4 * coreCount();
        for (size_t first = 0; first < table.rows(); first += together) {
            std::vector<std::string> blocks(divideUp(Index(std::min(together, table.rows() - first)), Index(each)));
            inParallel(blocks.size(), progress, [&](size_t block) {
                const size_t begin = first + block * each;
                blocks[block] = linesOf(columns, begin, std::min(begin + each, table.rows()));
            });
            for (const std::string& block : blocks) append(block);
        }
    }

    void write(const View&) override { throw std::logic_error("A table holds no pixels."); }
    void finish(Progress&) override {
        output_.writeAt(written_, text_);
        output_.commit();
    }

private:
    static constexpr size_t bufferBytes = 1 << 18, blockCells = 1 << 14;

    void addHeading(const Table& table) {
        // Without the byte order mark, Excel misreads every letter beyond ASCII.
        text_ = "\uFEFF";
        for (const Table::Column& column : table.columns) text_ += csvText(column.name) + ',';
        text_.pop_back();
        text_ += warnings_.empty() ? "\r\n" : ",warnings\r\n";
    }

    std::string linesOf(std::span<const Fields> columns, size_t begin, size_t end) const {
        std::string text;
        for (size_t row = begin; row < end; ++row) {
            for (const Fields& column : columns) {
                column.append(row, text);
                text += ',';
            }
            text.pop_back();
            text.append(warnings_).append("\r\n");
        }
        return text;
    }

    void append(std::string_view lines) {
        text_ += lines;
        if (text_.size() < bufferBytes) return;
        output_.writeAt(std::exchange(written_, written_ + std::ssize(text_)), text_);
        text_.clear();
    }

    AtomicFile output_;
    std::string warnings_, text_;
    Index written_ = 0;
};

} // namespace

bool namesTable(const std::filesystem::path& path) {
    return endingOf(path) == ".csv";
}

std::string csvText(std::string_view text) {
    // A file's name may be in an older encoding. Its bytes are then spelt out, as in Gr\xf6\xdfe, so names stay apart.
    if (recoded(text, "UTF-8", "UTF-8") != text) {
        std::string spelt;
        for (const unsigned char byte : text)
            spelt += byte < 128 ? std::string(1, char(byte)) : fmt::format("\\x{:02x}", byte);
        return csvText(spelt);
    }
    // OWASP's advice. Some spreadsheets skip blanks before they look for a formula.
    const size_t first = text.find_first_not_of(' ');
    const bool formula =
        first != std::string_view::npos && std::string_view("=+-@\t\r\n").find(text[first]) != std::string_view::npos;
    if (!formula && text.find_first_of(",;\"\t\r\n") == std::string_view::npos) return std::string(text);
    std::string field = formula ? "\"'" : "\"";
    for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
    return field + '"';
}

std::unique_ptr<Writer> writeTable(const EnginePool& engines, const StepOutput& stepOutput, const Export& request,
                                   Progress& progress) {
    if (!makesTable(stepOutput.step()))
        throw UsageError(TR("core", "%1 would hold a table, and %2 makes an image. End the graph with measure."),
                         request.path, stepOutput.step().name);
    const auto warning = engines.leader().warning(stepOutput);
    Export annotated = request;
    if (warning) annotated.warnings.push_back(*warning);
    std::unique_ptr<Writer> writer;
    if (request.path.extension() == storedTableEnding) {
        TableGatherer all;
        forEachTable(engines, stepOutput, progress, [&](const Table& table) { all.add(table); });
        writer = storeTable(all.table, annotated);
        writer->rows = all.table.rows();
    } else {
        auto rows = std::make_unique<CsvWriter>(annotated);
        forEachTable(engines, stepOutput, progress, [&](const Table& table) { rows->add(table, progress); });
        writer = std::move(rows);
    }
    if (warning) writer->warnings.push_back(*warning);
    return writer;
}

std::unique_ptr<Writer> writeTable(const Table& table, const Export& request, Progress& progress) {
    auto writer = std::make_unique<CsvWriter>(request);
    writer->add(table, progress);
    return writer;
}

} // namespace reticle
