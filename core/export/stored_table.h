#pragma once

#include "core/export/export.h"
#include "core/operation/table.h"

namespace reticle {

/// A table with its types and units, as CBOR. A batch keeps each image's rows so until it summarises them.
struct StoredTable {
    /// Throws InputError.
    static StoredTable read(const std::filesystem::path& path);

    Table table;
    std::vector<std::string> warnings;
};

/// The file appears with Writer::finish().
[[nodiscard]] std::unique_ptr<Writer> storeTable(const Table& table, const Export& request);

} // namespace reticle
