#pragma once

#include <QString>

#include "core/source/formats.h"

namespace reticle::ui {

/// An image or a folder, as it was when it was last seen.
struct FolderEntry {
    enum class Kind { Folder, Image, Other };

    std::string path;
    Index bytes = 0;
    std::filesystem::file_time_type modified;
    Kind kind = Kind::Other;

    QString name() const { return QString::fromStdString(path.substr(path.rfind('/') + 1)); }
    /// A string that changes whenever the file may have.
    std::string stamp() const;
    bool operator==(const FolderEntry&) const = default;
};

/// Folders first, then files, each in natural order. What `before` knows of a file that has not changed is not looked
/// up again. Throws InputError.
std::vector<FolderEntry> scanFolder(const std::filesystem::path& folder, const Formats& formats,
                                    const std::vector<FolderEntry>& before, Progress& progress);

} // namespace reticle::ui
