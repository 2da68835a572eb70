#include "app/window/termination.h"

#include <sys/eventfd.h>
#include <unistd.h>

#include <QCoreApplication>
#include <QSocketNotifier>
#include <csignal>

namespace {

int wakeUp = -1;
volatile std::sig_atomic_t received = 0;

void noteSignal(int signal) {
    received = signal;
    const eventfd_t one = 1;
    std::ignore = write(wakeUp, &one, sizeof one);
    // A second one ends a program that hangs.
    std::signal(signal, SIG_DFL);
}

} // namespace

void whenTerminated(const std::function<void(int)>& end) {
    wakeUp = eventfd(0, EFD_CLOEXEC);
    if (wakeUp < 0) return;
    auto* notifier = new QSocketNotifier(wakeUp, QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [notifier, end] {
        notifier->setEnabled(false);
        end(received);
    });
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        if (std::signal(signal, noteSignal) == SIG_IGN) std::signal(signal, SIG_IGN);
}
