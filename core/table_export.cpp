#include "core/table_export.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/atomic_file.h"
#include "core/error.h"
#include "core/text.h"

namespace reticle {
namespace {

class CsvWriter final : public Writer {
public:
    CsvWriter(const Export& request, const std::string& file)
        : output_(request.path, request.overwrite), file_(csvText(file)) {
        std::vector<std::string> sentences;
        for (const Message& warning : request.warnings) sentences.push_back(warning.withoutFolders().english());
        if (!sentences.empty()) warnings_ = ',' + csvText(fmt::format("{}", fmt::join(sentences, " ")));
    }

    void add(const Table& table, Job& job) {
        if (written_ == 0) addHeading(table);
        for (size_t row = 0; row < table.rows(); ++row) {
            text_ += file_;
            for (const Table::Column& column : table.columns) addField(column, row);
            text_ += warnings_;
            text_ += "\r\n";
            if (text_.size() > bufferBytes) flush(job);
        }
        flush(job);
    }

    void write(const View&) override { throw std::logic_error("A table holds no pixels."); }
    void finish(Job&) override { output_.commit(); }

private:
    static constexpr size_t bufferBytes = 1 << 20;

    void addHeading(const Table& table) {
        // Without the byte order mark, Excel misreads every letter beyond ASCII.
        text_ = "\uFEFFfile";
        for (const Table::Column& column : table.columns) text_ += ',' + column.name;
        text_ += warnings_.empty() ? "\r\n" : ",warnings\r\n";
    }

    void addField(const Table::Column& column, size_t row) {
        text_ += ',';
        if (column.text)
            text_ += csvText(*column.text);
        else if (std::isnan(column.values[row]))
            text_ += "NaN";
        else if (std::isinf(column.values[row]))
            text_ += column.values[row] > 0 ? "Inf" : "-Inf";
        else
            fmt::format_to(std::back_inserter(text_), "{}", column.values[row]);
    }

    void flush(Job& job) {
        job.check();
        output_.writeAt(written_, text_);
        written_ += std::ssize(text_);
        text_.clear();
    }

    AtomicFile output_;
    std::string file_, warnings_, text_;
    Index written_ = 0;
};

} // namespace

bool namesTable(const std::filesystem::path& path) {
    return lowerCase(path.extension().string()) == ".csv";
}

bool makesTable(const Step& step) {
    return dynamic_cast<const TableOperation*>(step.operation.get()) != nullptr;
}

std::shared_ptr<const Table> tableOf(Engine& engine, const Port& port, Index time, Job& job) {
    std::shared_ptr<const Table> table;
    engine.ask(port, job, [&](Context& context) {
        table = dynamic_cast<const TableOperation&>(*port.step().operation).table(context, time);
    });
    return table;
}

void forEachTable(const Team& team, const Port& port, Job& job, const std::function<void(const Table&)>& visit) {
    team.leader().requireRoom(port);
    const Index times = port.image().size.t;
    for (Index first = 0; first < times; first += Index(team.size())) {
        std::vector<std::shared_ptr<const Table>> tables(std::min(Index(team.size()), times - first));
        const Job::Stage round(job, double(first) / double(times), double(first + std::ssize(tables)) / double(times));
        team.share(std::vector(tables.size(), 1.0), job, [&](size_t member, size_t item, Job& own) {
            tables[item] = tableOf(team[member], port, first + Index(item), own);
        });
        for (const auto& table : tables) visit(*table);
    }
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

std::unique_ptr<Writer> writeTable(const Team& team, const Port& port, const std::string& file, const Export& request,
                                   Job& job) {
    if (!makesTable(port.step()))
        throw UsageError(TR("core", "%1 would hold a table, and %2 makes an image. End the graph with measure."),
                         request.path, port.step().name);
    const auto shortfall = team.leader().shortfall(port);
    Export annotated = request;
    if (shortfall) annotated.warnings.push_back(*shortfall);
    auto writer = std::make_unique<CsvWriter>(annotated, file);
    forEachTable(team, port, job, [&](const Table& table) { writer->add(table, job); });
    if (shortfall) writer->warnings.push_back(*shortfall);
    return writer;
}

} // namespace reticle
