#pragma once

#include "core/export/export.h"
#include "core/operation/table.h"

namespace reticle {

bool namesTable(const std::filesystem::path& path);

/// A field of a CSV file, in UTF-8, that no spreadsheet takes for a formula.
std::string csvText(std::string_view text);

/// Writes the rows of all time points as CSV, each beginning with `file`. It appears with Writer::finish().
/// Where there are warnings, each row ends with them. Throws UsageError if the step makes no table.
[[nodiscard]] std::unique_ptr<Writer> writeTable(const EnginePool& engines, const StepOutput& stepOutput,
                                                 const std::string& file, const Export& request, Progress& progress);

} // namespace reticle
