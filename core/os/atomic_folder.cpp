#include "core/os/atomic_folder.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>

namespace reticle {

namespace fs = std::filesystem;

AtomicFolder::AtomicFolder(fs::path result) : place_(std::move(result)) {
    place_.makeFolders();
    std::error_code error;
    // Until it is marked, another run may take it for abandoned and remove it.
    do {
        fs::create_directory(path(), error);
        if (error) place_.fail(error.value());
        folder_ = FileDescriptor(open(path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
        if (!folder_ && errno != ENOENT) place_.fail(errno);
        if (folder_) StagedPath::markInUse(folder_);
    } while (!folder_ || !fs::exists(path(), error));
}

AtomicFolder::~AtomicFolder() {
    std::error_code ignored;
    fs::remove_all(path(), ignored);
}

void AtomicFolder::put(const fs::path& name, std::string_view content) const {
    const fs::path place = path() / name;
    const auto create = [&] {
        return FileDescriptor(open(place.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    };
    FileDescriptor file = create();
    if (!file && errno == ENOENT) {
        std::error_code error;
        fs::create_directories(place.parent_path(), error);
        if (error) place_.fail(error.value());
        file = create();
    }
    if (!file) place_.fail(errno);
    if (const int error = file.writeAt(0, std::as_bytes(std::span(content)))) place_.fail(error);
    // Only a hint: the disk starts now rather than in flush(), which reports what has gone wrong.
    if (content.size() >= 32 << 10) std::ignore = sync_file_range(file.number(), 0, 0, SYNC_FILE_RANGE_WRITE);
    if (const int error = file.close()) place_.fail(error);
}

void AtomicFolder::commit(bool overwrite) {
    flush();
    const char *from = path().c_str(), *to = place_.target.c_str();
    if (access(to, F_OK) != 0) {
        if (std::rename(from, to) != 0) place_.fail(errno == ENOTEMPTY ? EEXIST : errno);
        return;
    }
    if (!overwrite) place_.fail(EEXIST);
    // The old result takes the hidden name, and goes with it.
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_EXCHANGE) == 0) return;
    // NFS cannot exchange.
    const std::string aside = path().string() + ".old";
    if (errno != EINVAL || std::rename(to, aside.c_str()) != 0) place_.fail(errno);
    if (std::rename(from, to) != 0) {
        const int error = errno;
        std::ignore = std::rename(aside.c_str(), to);
        place_.fail(error);
    }
    place_.temporary = aside;
}

void AtomicFolder::commitFiles() {
    std::error_code error;
    std::vector<fs::path> files(fs::directory_iterator(path(), error), {});
    std::ranges::sort(files, std::greater());
    for (const fs::path& file : files)
        if (!error) fs::rename(file, place_.target.parent_path() / file.filename(), error);
    if (error) place_.fail(error.value());
}

void AtomicFolder::flush() const {
    // If the folder was removed meanwhile, later files have made a new one, which lacks the earlier.
    struct stat held{}, named{};
    if (fstat(folder_.number(), &held) != 0 || stat(path().c_str(), &named) != 0 || held.st_ino != named.st_ino)
        place_.fail(ENOENT);
    // One call for the whole disk is far quicker than one for each of many small files.
    if (syncfs(folder_.number()) != 0) place_.fail(errno);
}

} // namespace reticle
