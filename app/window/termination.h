#pragma once

#include <functional>

/// Has the event loop call `end` with the signal's number when the program is told to end, as at a log-out. A signal
/// that was ignored at the start stays so. It needs the application.
void whenTerminated(const std::function<void(int)>& end);
