#pragma once

#include "core/export/export.h"
#include "core/operation/table.h"

namespace reticle {

bool namesTable(const std::filesystem::path& path);

/// A field of a CSV file, in UTF-8, that no spreadsheet takes for a formula.
std::string csvText(std::string_view text);

/// The ending of a file that holds a table with its types, for the batch that made it to read back.
inline constexpr std::string_view storedTableEnding = ".table";

/// Writes the rows of all time points as CSV, or as a stored table. It appears with Writer::finish().
/// Where there are warnings, each row ends with them. Throws UsageError if the step makes no table.
[[nodiscard]] std::unique_ptr<Writer> writeTable(const EnginePool& engines, const StepOutput& stepOutput,
                                                 const Export& request, Progress& progress);
/// The same for a table that is there already, as CSV.
[[nodiscard]] std::unique_ptr<Writer> writeTable(const Table& table, const Export& request, Progress& progress);

} // namespace reticle
