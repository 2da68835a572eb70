#pragma once

#include <exception>
#include <stdexcept>

#include "core/base/message.h"

namespace reticle {

/// A failure that the user can understand: it names the file or parameter, the cause and the remedy.
class Error : public std::runtime_error {
public:
    explicit Error(Message message) : std::runtime_error(message.english()), message_(std::move(message)) {}
    template <class... Arguments>
    explicit Error(Text text, const Arguments&... arguments) : Error(Message(text, arguments...)) {}

    const Message& message() const { return message_; }

private:
    Message message_;
};

/// The command, the graph or a parameter is wrong.
struct UsageError : Error {
    using Error::Error;
};

struct InputError : Error {
    using Error::Error;
};

/// The content is in no format that we know, so it may be raw data.
struct UnknownFormat : InputError {
    using InputError::InputError;
};

/// The file names another outside its own folder, and the user has not agreed to that.
struct ReadsOutside : InputError {
    using InputError::InputError;
};

/// A folder's files do not make one image.
struct NoStack : InputError {
    using InputError::InputError;
};

struct NoSuchSeries : UsageError {
    using UsageError::UsageError;
};

struct OutputError : Error {
    using Error::Error;
};

struct DeviceError : Error {
    using Error::Error;
};

/// A failed allocation. The engine retries with smaller tiles.
struct OutOfMemory : Error {
    using Error::Error;
};

struct GpuFull : OutOfMemory {
    GpuFull() : OutOfMemory(TR("core", "The GPU has run out of memory.")) {}
};

/// Even the smallest tile needs more memory than the budget.
struct OverBudget : Error {
    using Error::Error;
};

/// Thrown inside Engine::tryWithoutFullPass() when the result needs a pass over much more than was asked for.
struct NeedsFullPass : Error {
    NeedsFullPass() : Error(TR("core", "It needs a pass over the whole image first.")) {}
};

struct Cancelled : Error {
    Cancelled() : Error(TR("core", "Cancelled.")) {}
};

/// What to tell the user about any exception. One that is no Error is a fault of ours, and says so.
Message explain(const std::exception& exception);

} // namespace reticle
