#include <unistd.h>

#include <csignal>
#include <iostream>

#include "app/cli/commands.h"
#include "app/toolkit.h"

namespace {

reticle::Progress progress;

/// Cancelling through the Progress, rather than exiting, removes the unfinished output.
void interrupt(int) {
    progress.cancel(); // NOLINT(bugprone-signal-handler): it only stores an atomic.
}

} // namespace

int main(int argc, char** argv) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        if (std::signal(signal, interrupt) == SIG_IGN) std::signal(signal, SIG_IGN);
    // A limit on file size then fails the write, as a full disk does.
    std::signal(SIGXFSZ, SIG_IGN);
    const reticle::Toolkit toolkit = reticle::builtInToolkit();
    return reticle::cli::execute({toolkit, std::cout, std::cerr, progress, isatty(STDERR_FILENO) == 1},
                                 {argv + 1, argv + argc});
}
