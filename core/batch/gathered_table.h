#pragma once

#include <filesystem>
#include <set>
#include <span>
#include <vector>

#include "core/base/hash.h"
#include "core/base/progress.h"
#include "core/operation/table.h"

namespace reticle {

/// One CSV file with the rows of many inputs. Until it is complete, each input's rows lie in a hidden folder beside it,
/// where a run that is resumed finds them.
class GatheredTable {
public:
    explicit GatheredTable(std::filesystem::path path);

    bool isUnfinished() const;
    /// The path of one input's partial table. The key must cover all that its rows depend on.
    std::filesystem::path partFor(const Key& key, std::string_view ending) const;
    void removeParts() const;

    /// Writes the parts' rows in order. It has every column that any part has, empty where one lacks it.
    void write(std::span<const std::filesystem::path> parts, bool overwrite, Progress& progress) const;
    /// The inputs that the written table has rows of, as csvText() spells them.
    std::set<std::string> inputs() const;
    /// The written table's first rows. Throws InputError.
    Table read(size_t mostRows, Progress& progress) const;

private:
    std::filesystem::path path_, folder_;
};

} // namespace reticle
