#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>

#include "core/image_info.h"
#include "core/message.h"

namespace reticle::io {

/// An open file, which copies share and several threads may read. Every failure is an InputError that names it.
class InputFile {
public:
    explicit InputFile(std::filesystem::path path);

    const std::filesystem::path& path() const { return path_; }
    const std::string& identity() const { return identity_; }
    Index size() const { return size_; }
    int descriptor() const;

    /// The first bytes, to tell the format by.
    std::string_view start() const { return start_; }

    void read(Index offset, std::span<std::byte> into) const;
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
    /// Refuses to decode more at once than the computer can hold.
    void requireMemory(Index bytes) const;
    /// As limits::checkedBytes.
    Index checkedBytes(const Size& size, SampleType type) const;

    [[noreturn]] void failCut() const;
    [[noreturn]] void failDamaged(const Message& cause) const;
    /// `feature` completes "Reticle does not read ...".
    [[noreturn]] void failUnsupported(const Message& feature) const;

private:
    struct Descriptor;
    [[noreturn]] void failSystem(int error) const;

    std::filesystem::path path_;
    std::shared_ptr<const Descriptor> descriptor_;
    std::string identity_, start_;
    Index size_ = 0;
};

} // namespace reticle::io
