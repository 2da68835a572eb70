#include "core/os/subprocess.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <memory>
#include <system_error>
#include <thread>

namespace reticle {
namespace {

void check(int error) {
    if (error != 0) throw std::system_error(error, std::generic_category());
}

std::array<int, 2> makePipe(Subprocess::Takes takes) {
    std::array<int, 2> ends{};
    // Writing to a socket can be kept from raising SIGPIPE, which would end this program.
    const int status = takes == Subprocess::Takes::Input
                           ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data())
                           : pipe2(ends.data(), O_CLOEXEC);
    check(status == 0 ? 0 : errno);
    return ends;
}

int checked(int descriptor) {
    check(descriptor >= 0 ? 0 : errno);
    return descriptor;
}

} // namespace

Subprocess::Subprocess(const std::vector<std::string>& command, Takes takes)
    : Subprocess(command, takes, makePipe(takes)) {}

// The errors go to a file in memory: a second pipe would stall the program once it was full.
Subprocess::Subprocess(const std::vector<std::string>& command, Takes takes, std::array<int, 2> pipe)
    : ours_(pipe[0]), errors_(checked(memfd_create("errors", MFD_CLOEXEC))) {
    const FileDescriptor theirs(pipe[1]);
    posix_spawn_file_actions_t actions;
    check(posix_spawn_file_actions_init(&actions));
    const std::unique_ptr<posix_spawn_file_actions_t, int (*)(posix_spawn_file_actions_t*)> owner(
        &actions, posix_spawn_file_actions_destroy);
    const bool fed = takes == Takes::Input;
    check(posix_spawn_file_actions_addopen(&actions, fed ? STDOUT_FILENO : STDIN_FILENO, "/dev/null", O_RDWR, 0));
    check(posix_spawn_file_actions_adddup2(&actions, theirs.number(), fed ? STDIN_FILENO : STDOUT_FILENO));
    check(posix_spawn_file_actions_adddup2(&actions, errors_.number(), STDERR_FILENO));
    std::vector<char*> arguments;
    for (const std::string& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);
    check(posix_spawnp(&id_, arguments.front(), &actions, nullptr, arguments.data(), environ));
}

Subprocess::~Subprocess() {
    if (id_ == 0) return;
    kill(id_, SIGKILL);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) continue;
}

size_t Subprocess::readSome(std::span<std::byte> into, Progress& progress) {
    constexpr int pauseMilliseconds = 50;
    for (pollfd waiting{ours_.number(), POLLIN};;) {
        const bool ready = poll(&waiting, 1, pauseMilliseconds) > 0;
        progress.check();
        if (!ready) continue;
        const ssize_t count = ::read(ours_.number(), into.data(), into.size());
        if (count >= 0) return count;
        check(errno == EINTR ? 0 : errno);
    }
}

bool Subprocess::read(std::span<std::byte> into, Progress& progress) {
    for (size_t count = 1; count > 0 && !into.empty(); into = into.subspan(count)) count = readSome(into, progress);
    return into.empty();
}

std::string Subprocess::readAll(Progress& progress) {
    std::string text;
    std::array<char, 1 << 14> part{};
    while (const size_t count = readSome(std::as_writable_bytes(std::span(part)), progress))
        text.append(part.data(), count);
    return text;
}

bool Subprocess::write(std::span<const std::byte> bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = send(ours_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR) return false;
        bytes = bytes.subspan(std::max<ssize_t>(count, 0));
    }
    return true;
}

bool Subprocess::finish(Progress& progress) {
    check(shutdown(ours_.number(), SHUT_WR) == 0 || errno == ENOTSOCK ? 0 : errno);
    int status = -1;
    while (waitpid(id_, &status, WNOHANG) == 0) {
        progress.check();
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    id_ = 0;
    progress.check();
    return status == 0;
}

std::string Subprocess::complaints() const {
    std::string text(4096, '\0');
    text.resize(std::max<ssize_t>(pread(errors_.number(), text.data(), text.size(), 0), 0));
    return text;
}

} // namespace reticle
