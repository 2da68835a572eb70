#pragma once

#include "core/export/export.h"

namespace reticle {

inline const FileKind transformKind{TR("core", "ITK transform"), {".tfm"}};

bool namesTransform(const std::filesystem::path& path);

/// Writes what a `register` node has found as ITK's text. The file appears with Writer::finish(). Throws UsageError for
/// any other step.
[[nodiscard]] std::unique_ptr<Writer> writeTransform(Engine& engine, const StepOutput& stepOutput,
                                                     const Export& request, Progress& progress);

} // namespace reticle
