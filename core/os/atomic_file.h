#pragma once

#include <atomic>
#include <cstddef>
#include <filesystem>
#include <span>
#include <string_view>

#include "core/base/box.h"
#include "core/os/staged_path.h"

namespace reticle {

/// A file that is written under a temporary name and takes its real one only in commit(), so that a reader finds
/// the old file or the whole new one. Every failure is an OutputError that names the file and the cause.
class AtomicFile {
public:
    /// Makes missing folders.
    AtomicFile(std::filesystem::path path, bool overwrite);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    /// Claims the space now, so that a full disk is found before the work rather than after it.
    void reserve(Index bytes);
    void writeAt(Index offset, std::span<const std::byte> bytes);
    void writeAt(Index offset, std::string_view text) { writeAt(offset, std::as_bytes(std::span(text))); }
    /// What has not been written reads as zeros.
    void readAt(Index offset, std::span<std::byte> into) const;
    /// For another program to write the content.
    const std::filesystem::path& temporaryPath() const { return place_.temporary; }
    void commit();

    bool isScratch = false; ///< It will not be committed, so nothing need reach the disk.

private:
    StagedPath place_;
    bool overwrite_;
    FileDescriptor file_;
    std::atomic<Index> unsynced_ = 0;
};

} // namespace reticle
