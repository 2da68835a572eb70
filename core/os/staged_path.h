#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "core/os/file_descriptor.h"

namespace reticle {

/// The place that a name stands for, whether or not anything is there; the name itself, if that cannot be told.
std::filesystem::path resolved(const std::filesystem::path& name);

/// A result's final path, and a hidden temporary path beside it to write to first.
class StagedPath {
public:
    explicit StagedPath(std::filesystem::path name);
    /// Removes the folders that it made, if they are still empty.
    ~StagedPath();
    StagedPath(const StagedPath&) = delete;
    StagedPath& operator=(const StagedPath&) = delete;

    /// Locks the open temporary file or folder against removeAbandoned(), until it is closed or the program ends.
    static void markInUse(const FileDescriptor& temporary);
    /// Removes the temporary files and folders of these results that killed programs have left, and says for each
    /// result whether there were any.
    static std::vector<bool> removeAbandoned(std::span<const std::filesystem::path> results);

    void makeFolders();
    /// Throws an OutputError for this errno.
    [[noreturn]] void fail(int error) const;

    std::filesystem::path name; ///< As the user gave it.
    std::filesystem::path target, temporary;

private:
    std::vector<std::filesystem::path> madeFolders_; ///< The innermost first.
};

} // namespace reticle
