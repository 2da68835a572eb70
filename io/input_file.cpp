#include "io/input_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/error.h"
#include "core/limits.h"
#include "core/units.h"

namespace reticle::io {

struct InputFile::Descriptor {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    explicit Descriptor(const char* path) : number(open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {}
    ~Descriptor() {
        if (number >= 0) close(number);
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    int number;
};

InputFile::InputFile(std::filesystem::path path)
    : path_(std::move(path)), descriptor_(std::make_shared<Descriptor>(path_.c_str())) {
    struct stat status{};
    if (descriptor() < 0 || fstat(descriptor(), &status) != 0) failSystem(errno);
    if (S_ISDIR(status.st_mode))
        throw InputError(TR("io", "Cannot open %1: it is a folder. Name an image file in it."), path_);
    if (!S_ISREG(status.st_mode))
        throw InputError(TR("io", "Cannot open %1: it is a device or a pipe. Save the image as a file first."), path_);
    size_ = status.st_size;
    if (size_ == 0) throw InputError(TR("io", "Cannot open %1: the file is empty. Copy or export it again."), path_);

    identity_ = fmt::format("{} {} {} {}.{:09}", std::filesystem::absolute(path_).string(), status.st_ino, size_,
                            status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
    start_ = bytes(0, std::min<Index>(size_, 4096));
}

int InputFile::descriptor() const {
    return descriptor_->number;
}

void InputFile::read(Index offset, std::span<std::byte> into) const {
    require(offset, Index(into.size()));
    while (!into.empty()) {
        const ssize_t count = pread(descriptor(), into.data(), into.size(), offset);
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) failSystem(errno);
        if (count == 0) failCut();
        into = into.subspan(count);
        offset += count;
    }
}

std::string InputFile::bytes(Index offset, Index count) const {
    require(offset, count);
    if (count > 1 << 20) requireMemory(count);
    std::string result(count, '\0');
    read(offset, std::as_writable_bytes(std::span(result)));
    return result;
}

void InputFile::require(Index offset, Index count) const {
    if (offset < 0 || count < 0 || offset > size_ || count > size_ - offset) failCut();
}

void InputFile::requireMemory(Index bytes) const {
    // The other half is for the copies that decoders and filters make.
    if (const Index memory = limits::hostMemory(); bytes > memory / 2)
        throw InputError(TR("io",
                            "Cannot open %1: %2 of it must be decoded at once, and this computer has %3. Convert "
                            "it to an uncompressed or tiled file, which is read in parts."),
                         path_, formatBytes(bytes), formatBytes(memory));
}

Index InputFile::checkedBytes(const Size& size, SampleType type) const {
    try {
        return limits::checkedBytes(size, type);
    } catch (const InputError& error) {
        throw InputError(TR("io", "Cannot open %1. %2 If its header is damaged, copy or export it again."), path_,
                         error.message());
    }
}

void InputFile::failCut() const {
    throw InputError(TR("io",
                        "Cannot read %1: the file is cut short, or its header claims more than it holds. Copy or "
                        "export it again."),
                     path_);
}

void InputFile::failDamaged(const Message& cause) const {
    throw InputError(TR("io", "Cannot read %1: the file is damaged or cut short (%2). Copy or export it again."), path_,
                     cause);
}

void InputFile::failUnsupported(const Message& feature) const {
    throw InputError(TR("io", "Cannot open %1: Reticle does not read %2. Export the image as a single OME-TIFF file."),
                     path_, feature);
}

void InputFile::failSystem(int error) const {
    if (error == ENOENT) throw InputError(TR("io", "Cannot open %1: there is no such file. Check the name."), path_);
    throw InputError(TR("io", "Cannot read %1: %2. Check the file's permissions and its disk."), path_,
                     std::generic_category().message(error));
}

} // namespace reticle::io
