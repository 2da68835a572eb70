#pragma once

#include <cstddef>
#include <span>
#include <tuple>
#include <utility>

#include "core/base/box.h"

namespace reticle {

/// An open file, or none. The calls return 0, or the errno of their failure.
class FileDescriptor {
public:
    explicit FileDescriptor(int number = -1) : number_(number) {}
    ~FileDescriptor() { std::ignore = close(); }
    FileDescriptor(FileDescriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    FileDescriptor& operator=(FileDescriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }

    explicit operator bool() const { return number_ >= 0; }
    int number() const { return number_; }

    /// Claims the space now, where the file system can.
    [[nodiscard]] int reserve(Index bytes) const;
    [[nodiscard]] int writeAt(Index offset, std::span<const std::byte> bytes) const;
    /// What has not been written reads as zeros.
    [[nodiscard]] int readAt(Index offset, std::span<std::byte> into) const;
    [[nodiscard]] int close();

private:
    int number_;
};

} // namespace reticle
