#pragma once

#include <sys/types.h>

#include <array>
#include <span>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/os/file_descriptor.h"

namespace reticle {

/// Another program, whose output we read or whose input we write. No shell sees its arguments. It is ended with the
/// object.
class Subprocess {
public:
    /// The input is a socket, so a program may also answer through it.
    enum class Takes { Nothing, Input };

    /// Throws std::system_error if it cannot be started.
    explicit Subprocess(const std::vector<std::string>& command, Takes takes = Takes::Nothing);
    ~Subprocess();
    Subprocess(const Subprocess&) = delete;
    Subprocess& operator=(const Subprocess&) = delete;

    /// Fills `into` from the program's output; false if that ends first.
    bool read(std::span<std::byte> into, Progress& progress);
    std::string readAll(Progress& progress);
    /// Writes to the program's input; false if not all bytes were taken.
    bool write(std::span<const std::byte> bytes) const;
    /// Ends its input, waits for it, and says whether it succeeded.
    bool finish(Progress& progress);
    /// The start of what it has written to its standard error.
    std::string complaints() const;

private:
    Subprocess(const std::vector<std::string>& command, Takes takes, std::array<int, 2> pipe);
    size_t readSome(std::span<std::byte> into, Progress& progress);

    FileDescriptor ours_, errors_;
    pid_t id_ = 0; ///< 0 once it has been waited for.
};

} // namespace reticle
