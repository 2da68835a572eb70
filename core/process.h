#pragma once

#include <sys/types.h>

#include <array>
#include <span>
#include <string>
#include <vector>

#include "core/descriptor.h"
#include "core/job.h"

namespace reticle {

/// Another program, whose output we read or whose input we write. No shell sees its arguments. It is ended with the
/// object.
class Process {
public:
    /// The input is a socket, so a program may also answer through it.
    enum class Takes { Nothing, Input };

    /// Throws std::system_error if it cannot be started.
    explicit Process(const std::vector<std::string>& command, Takes takes = Takes::Nothing);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Says whether there was that much.
    bool read(std::span<std::byte> into, Job& job);
    std::string readAll(Job& job);
    /// Says whether it took all of that.
    bool write(std::span<const std::byte> bytes) const;
    /// Ends its input, waits for it, and says whether it succeeded.
    bool finish(Job& job);
    /// The start of what it has written to its standard error.
    std::string complaints() const;

private:
    Process(const std::vector<std::string>& command, Takes takes, std::array<int, 2> pipe);
    size_t readSome(std::span<std::byte> into, Job& job);

    Descriptor ours_, errors_;
    pid_t id_ = 0; ///< 0 once it has been waited for.
};

} // namespace reticle
