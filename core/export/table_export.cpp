#include "core/export/table_export.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/engine/engine_pool.h"
#include "core/engine/tables.h"
#include "core/export/stored_table.h"
#include "core/os/atomic_file.h"

namespace reticle {
namespace {

class CsvWriter final : public Writer {
public:
    explicit CsvWriter(const Export& request) : output_(request.path, request.overwrite) {
        std::vector<std::string> sentences;
        for (const Message& warning : request.warnings) sentences.push_back(warning.withoutFolders().english());
        if (!sentences.empty()) warnings_ = ',' + csvText(fmt::format("{}", fmt::join(sentences, " ")));
    }

    void add(const Table& table, Progress& progress) {
        if (written_ == 0) addHeading(table);
        rows = rows.value_or(0) + table.rows();
        for (size_t row = 0; row < table.rows(); ++row) {
            for (const Table::Column& column : table.columns) addField(column, row);
            text_.pop_back();
            text_ += warnings_;
            text_ += "\r\n";
            if (text_.size() > bufferBytes) flush(progress);
        }
        flush(progress);
    }

    void write(const View&) override { throw std::logic_error("A table holds no pixels."); }
    void finish(Progress&) override { output_.commit(); }

private:
    static constexpr size_t bufferBytes = 1 << 20;

    void addHeading(const Table& table) {
        // Without the byte order mark, Excel misreads every letter beyond ASCII.
        text_ = "\uFEFF";
        for (const Table::Column& column : table.columns) text_ += csvText(column.name) + ',';
        text_.pop_back();
        text_ += warnings_.empty() ? "\r\n" : ",warnings\r\n";
    }

    void addField(const Table::Column& column, size_t row) {
        const std::string cell = column.textAt(row);
        // An attribute such as a dose of -2 is a number, and no formula.
        text_ += !column.words || (column.name != fileAttribute && parseNumber(cell)) ? cell : csvText(cell);
        text_ += ',';
    }

    void flush(Progress& progress) {
        progress.check();
        output_.writeAt(written_, text_);
        written_ += std::ssize(text_);
        text_.clear();
    }

    AtomicFile output_;
    std::string warnings_, text_;
    Index written_ = 0;
};

} // namespace

bool namesTable(const std::filesystem::path& path) {
    return lowerCase(path.extension().string()) == ".csv";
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
