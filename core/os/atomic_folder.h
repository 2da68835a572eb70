#pragma once

#include "core/os/atomic_file.h"

namespace reticle {

/// A hidden folder beside a result, in which the result's files are gathered. It goes, with whatever is left in it,
/// when the object does. Every failure is an OutputError that names the result.
class AtomicFolder {
public:
    explicit AtomicFolder(std::filesystem::path result);
    ~AtomicFolder();
    AtomicFolder(const AtomicFolder&) = delete;
    AtomicFolder& operator=(const AtomicFolder&) = delete;

    const std::filesystem::path& path() const { return place_.temporary; }
    /// Writes a whole file, and makes the folders in its name. Several threads may call it.
    void put(const std::filesystem::path& name, std::string_view content) const;

    /// The folder becomes the result, in one step.
    void commit(bool overwrite);
    /// Its files move out, to where the result would lie; the first by name goes last, and so stands for all.
    void commitFiles();

private:
    void flush() const;

    StagedPath place_;
    FileDescriptor folder_;
};

} // namespace reticle
