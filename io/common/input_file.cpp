#include "io/common/input_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/units.h"

namespace reticle::io {

namespace {

class DiskFile final : public ByteSource {
public:
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    explicit DiskFile(std::filesystem::path path)
        : path_(std::move(path)), descriptor_(open(path_.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
        if (descriptor_ < 0) fail(errno);
    }
    ~DiskFile() override { close(descriptor_); }
    DiskFile(const DiskFile&) = delete;
    DiskFile& operator=(const DiskFile&) = delete;

    Index size() const {
        struct stat status{};
        if (fstat(descriptor_, &status) != 0) fail(errno);
        if (S_ISDIR(status.st_mode))
            throw InputError(TR("io", "Cannot open %1: it is a folder. Name an image file in it."), path_);
        if (!S_ISREG(status.st_mode))
            throw InputError(TR("io", "Cannot open %1: it is a device or a pipe. Save the image as a file first."),
                             path_);
        if (status.st_size == 0)
            throw InputError(TR("io", "Cannot open %1: the file is empty. Copy or export it again."), path_);
        return status.st_size;
    }

    bool hasRandomAccess() const override { return true; }

    Index readSome(Index offset, std::span<std::byte> into, Progress*) const override {
        Index done = 0;
        while (done < std::ssize(into)) {
            const ssize_t count = pread(descriptor_, &into[done], into.size() - done, offset + done);
            if (count == 0) break;
            if (count < 0 && errno != EINTR) fail(errno);
            done += std::max<ssize_t>(count, 0);
        }
        return done;
    }

private:
    [[noreturn]] void fail(int error) const {
        if (error == ENOENT)
            throw InputError(TR("io", "Cannot open %1: there is no such file. Check the name."), path_);
        throw InputError(TR("io", "Cannot read %1: %2. Check the file's permissions and its disk."), path_,
                         std::generic_category().message(error));
    }

    std::filesystem::path path_;
    int descriptor_;
};

class MemoryBytes final : public ByteSource {
public:
    explicit MemoryBytes(Tile tile) : tile_(std::move(tile)) {}

    Index readSome(Index offset, std::span<std::byte> into, Progress*) const override {
        const Index count = std::clamp<Index>(tile_.bytes() - offset, 0, std::ssize(into));
        if (count > 0) std::copy_n(tile_.data + offset, count, into.begin());
        return count;
    }

private:
    Tile tile_;
};

} // namespace

InputFile::InputFile(std::filesystem::path path) : path_(std::move(path)) {
    const auto file = std::make_shared<DiskFile>(path_);
    size_ = file->size();
    content_ = file;
    readStart();
}

InputFile::InputFile(std::filesystem::path path, std::shared_ptr<const ByteSource> content, Index size)
    : path_(std::move(path)), content_(std::move(content)), size_(size) {
    readStart();
}

InputFile::InputFile(std::filesystem::path path, const Tile& bytes)
    : InputFile(std::move(path), std::make_shared<MemoryBytes>(bytes), bytes.bytes()) {}

void InputFile::readStart() {
    start_.resize(std::min<Index>(size_, 4096));
    start_.resize(content_->readSome(0, std::as_writable_bytes(std::span(start_)), nullptr));
}

Index InputFile::readSome(Index offset, std::span<std::byte> into, Progress* progress) const {
    // A header's fields are read one by one, and need no call of the system each.
    if (into.size() > 16 || offset < 0 || offset > std::ssize(start_) - std::ssize(into))
        return content_->readSome(offset, into, progress);
    std::ranges::copy(std::as_bytes(std::span(start_)).subspan(offset, into.size()), into.begin());
    return std::ssize(into);
}

void InputFile::read(Index offset, std::span<std::byte> into, Progress* progress) const {
    require(offset, std::ssize(into));
    if (readSome(offset, into, progress) != std::ssize(into)) failCut();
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

void InputFile::requireEnd(Index end, Progress& progress) const {
    require(0, end);
    if (!content_->reaches(end, progress)) failCut();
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

} // namespace reticle::io
