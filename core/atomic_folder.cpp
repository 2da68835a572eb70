#include "core/atomic_folder.h"

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <fstream>

namespace reticle {

namespace fs = std::filesystem;

AtomicFolder::AtomicFolder(fs::path result) : place_(std::move(result)) {
    place_.makeFolders();
    std::error_code error;
    fs::create_directory(path(), error);
    if (error) place_.fail(error.value());
}

AtomicFolder::~AtomicFolder() {
    std::error_code ignored;
    fs::remove_all(path(), ignored);
}

void AtomicFolder::put(const fs::path& name, std::string_view content) const {
    std::error_code error;
    fs::create_directories((path() / name).parent_path(), error);
    if (error) place_.fail(error.value());
    std::ofstream file(path() / name, std::ios::binary);
    file << content;
    file.close();
    if (!file) place_.fail(errno);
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
    const std::vector<fs::path> files(fs::directory_iterator(path(), error), {});
    for (const fs::path& file : files)
        if (!error) fs::rename(file, place_.target.parent_path() / file.filename(), error);
    if (error) place_.fail(error.value());
}

void AtomicFolder::flush() const {
    // One call for the whole disk is far quicker than one for each of many small files.
    const std::unique_ptr<DIR, decltype([](DIR* folder) { closedir(folder); })> folder(opendir(path().c_str()));
    if (!folder || syncfs(dirfd(folder.get())) != 0) place_.fail(errno);
}

} // namespace reticle
