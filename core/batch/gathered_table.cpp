#include "core/batch/gathered_table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <ranges>

#include "core/base/error.h"
#include "core/os/atomic_file.h"

namespace reticle {
namespace {

namespace fs = std::filesystem;
using Fields = std::vector<std::string>;

/// Reads a CSV file of ours. The fields keep their quotes.
class Rows {
public:
    explicit Rows(const fs::path& path) : path_(path), file_(path, std::ios::binary) {
        if (!file_) fail();
    }

    bool next(Fields& fields) {
        fields.assign(1, {});
        bool quoted = false;
        for (std::string line; std::getline(file_, line);) {
            for (const char letter : line) {
                quoted = quoted != (letter == '"');
                if (letter == ',' && !quoted)
                    fields.emplace_back();
                else if (letter != '\r' || quoted)
                    fields.back() += letter;
            }
            if (!quoted) return true;
            fields.back() += '\n';
        }
        if (file_.bad()) fail();
        return false;
    }

private:
    [[noreturn]] void fail() const {
        throw InputError(TR("core", "Cannot read %1: %2."), path_, std::generic_category().message(errno));
    }

    fs::path path_;
    std::ifstream file_;
};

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
    const auto add = [&](const Fields& row) {
        fmt::format_to(std::back_inserter(text), "{}\r\n", fmt::join(row, ","));
        if (text.size() > 1 << 20) flush();
    };
    const Fields columns = columnsOf(parts);
    add(columns);
    for (const fs::path& part : parts) {
        Rows rows(part);
        Fields fields, row(columns.size());
        rows.next(fields);
        std::vector<size_t> places;
        for (const std::string& name : fields) places.push_back(std::ranges::find(columns, name) - columns.begin());
        while (rows.next(fields)) {
            if (fields.size() != places.size())
                throw InputError(TR("core", "%1 is damaged. Remove it, and resume."), part);
            for (size_t field = 0; field < fields.size(); ++field) row[places[field]] = fields[field];
            add(row);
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

} // namespace reticle
