#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>

#include "core/base/message.h"
#include "core/base/progress.h"
#include "core/image/image_info.h"
#include "core/image/tile.h"

namespace reticle::io {

/// The bytes behind an InputFile. Several threads may read them.
class ByteSource {
public:
    virtual ~ByteSource() = default;
    /// Returns the number of bytes read. `progress`, if given, may cancel a long wait.
    virtual Index readSome(Index offset, std::span<std::byte> into, Progress* progress) const = 0;
    /// Whether reading is as quick in any order, so that several threads gain by it.
    virtual bool hasRandomAccess() const { return false; }
    /// Whether the content extends to `end`, where its length is not known beforehand.
    virtual bool reaches(Index /*end*/, Progress& /*progress*/) const { return true; }
};

/// An open file, which copies share and several threads may read. Every failure is an InputError that names it.
class InputFile {
public:
    explicit InputFile(std::filesystem::path path);
    /// What a file holds in a packed or scattered form. Its size may be an upper bound.
    InputFile(std::filesystem::path path, std::shared_ptr<const ByteSource> content, Index size);
    /// The same, for the bytes of a host tile.
    InputFile(std::filesystem::path path, const Tile& bytes);

    const std::filesystem::path& path() const { return path_; }
    Index size() const { return size_; }
    bool hasRandomAccess() const { return content_->hasRandomAccess(); }

    /// The first bytes, to tell the format by.
    std::string_view start() const { return start_; }

    Index readSome(Index offset, std::span<std::byte> into, Progress* progress = nullptr) const;
    void read(Index offset, std::span<std::byte> into, Progress* progress = nullptr) const;
    std::string bytes(Index offset, Index count) const;
    std::string wholeContent() const { return bytes(0, size_); }

    /// A number in this computer's byte order.
    template <class T>
    T valueAt(Index offset) const {
        T value{};
        read(offset, std::as_writable_bytes(std::span(&value, 1)));
        return value;
    }

    /// Refuses a file that ends before these bytes do.
    void require(Index offset, Index count) const;
    /// As require(0, end), but also for content whose size is only a bound; that may take time.
    void requireEnd(Index end, Progress& progress) const;
    /// Refuses to decode more at once than the computer can hold.
    void requireMemory(Index bytes) const;
    /// As limits::checkedBytes.
    Index checkedBytes(const Size& size, SampleType type) const;

    [[noreturn]] void failCut() const;
    [[noreturn]] void failDamaged(const Message& cause) const;
    /// `feature` completes "Reticle does not read ...".
    [[noreturn]] void failUnsupported(const Message& feature) const;

private:
    void readStart();

    std::filesystem::path path_;
    std::shared_ptr<const ByteSource> content_;
    std::string start_;
    Index size_ = 0;
};

} // namespace reticle::io
