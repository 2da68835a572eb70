#pragma once

#include "core/export.h"
#include "core/table.h"

namespace reticle {

bool namesTable(const std::filesystem::path& path);
bool makesTable(const Step& step);

/// Of a step that makesTable().
std::shared_ptr<const Table> tableOf(Engine& engine, const Port& port, Index time, Job& job);

/// Shows `visit` those of all time points, in order.
void forEachTable(const Team& team, const Port& port, Job& job, const std::function<void(const Table&)>& visit);

/// A field of a CSV file, in UTF-8, that no spreadsheet takes for a formula.
std::string csvText(std::string_view text);

/// Writes the rows of all time points as CSV, each beginning with `file`. It appears with Writer::finish().
/// Where there are warnings, each row ends with them. Throws UsageError if the step makes no table.
[[nodiscard]] std::unique_ptr<Writer> writeTable(const Team& team, const Port& port, const std::string& file,
                                                 const Export& request, Job& job);

} // namespace reticle
