#include "core/export/stored_table.h"

#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/os/atomic_file.h"

namespace reticle {
namespace {

using nlohmann::json;

class BytesWriter final : public Writer {
public:
    BytesWriter(const Export& request, const std::string& bytes) : output_(request.path, request.overwrite) {
        output_.writeAt(0, bytes);
    }

    void write(const View&) override { throw std::logic_error("A table holds no pixels."); }
    void finish(Progress&) override { output_.commit(); }

private:
    AtomicFile output_;
};

Table::Column columnOf(const json& stored) {
    Table::Column column{.name = stored.at("name"), .unit = stored.at("unit"), .hasGaps = stored.at("gaps")};
    const json::binary_t& bytes = stored.at("values").get_binary();
    column.values.resize(bytes.size() / sizeof(double));
    if (!column.values.empty()) std::memcpy(column.values.data(), bytes.data(), column.values.size() * sizeof(double));
    if (stored.contains("words")) column.words = stored["words"].get<std::vector<std::string>>();
    return column;
}

bool isWhole(const Table& table) {
    return std::ranges::all_of(table.columns, [&](const Table::Column& column) {
        const auto isIndex = [&](double value) {
            return std::isnan(value) || (value >= 0 && value < double(column.words->size()));
        };
        return column.values.size() == table.rows() && (!column.words || std::ranges::all_of(column.values, isIndex));
    });
}

} // namespace

StoredTable StoredTable::read(const std::filesystem::path& path) {
    const Message damage(TR("core", "%1 is damaged. Remove it, and resume."), path);
    try {
        std::ifstream file(path, std::ios::binary);
        const json stored = json::from_cbor(file);
        StoredTable read{{.images = stored.at("images").get<std::vector<Attributes>>()},
                         stored.at("warnings").get<std::vector<std::string>>()};
        for (const json& column : stored.at("columns")) read.table.columns.push_back(columnOf(column));
        if (!isWhole(read.table)) throw InputError(damage);
        return read;
    } catch (const json::exception&) {
        throw InputError(damage);
    }
}

std::unique_ptr<Writer> storeTable(const Table& table, const Export& request) {
    json stored{{"columns", json::array()}, {"warnings", json::array()}};
    stored["images"] = table.images;
    for (const Message& warning : request.warnings) stored["warnings"].push_back(warning.withoutFolders().english());
    for (const Table::Column& column : table.columns) {
        const auto* first = reinterpret_cast<const std::uint8_t*>(column.values.data());
        json& entry = stored["columns"].emplace_back(
            json{{"name", column.name}, {"unit", column.unit}, {"gaps", column.hasGaps}});
        entry["values"] = json::binary(std::vector(first, first + column.values.size() * sizeof(double)));
        if (column.words) entry["words"] = *column.words;
    }
    std::string bytes;
    json::to_cbor(stored, bytes);
    return std::make_unique<BytesWriter>(request, bytes);
}

} // namespace reticle
