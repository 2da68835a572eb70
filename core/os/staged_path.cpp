#include "core/os/staged_path.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <map>
#include <random>

#include "core/base/error.h"
#include "core/base/hash.h"

namespace reticle {

namespace fs = std::filesystem;

namespace {

/// How the temporary names of a result begin.
std::string prefixFor(const fs::path& target) {
    return fmt::format(".reticle-{:016x}", Key{}.with(target.filename().string()).words[0]);
}

bool removeIfAbandoned(const fs::path& temporary) {
    const FileDescriptor file(open(temporary.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    std::error_code error;
    return file && flock(file.number(), LOCK_SH | LOCK_NB) == 0 && fs::remove_all(temporary, error) > 0 && !error;
}

} // namespace

fs::path resolved(const fs::path& name) {
    std::error_code error;
    const fs::path place = fs::weakly_canonical(fs::absolute(name, error), error);
    return error ? name : place.has_filename() ? place : place.parent_path();
}

StagedPath::StagedPath(fs::path name) : name(std::move(name)) {
    // Resolved, so that a symbolic link keeps pointing at the result.
    std::error_code error;
    target = fs::weakly_canonical(fs::absolute(this->name, error), error);
    if (error) fail(error.value());
    std::random_device random;
    temporary = target.parent_path() / fmt::format("{}-{:08x}{:08x}.part", prefixFor(target), random(), random());
}

void StagedPath::markInUse(const FileDescriptor& temporary) {
    // Where there are no locks, nothing counts as abandoned either.
    std::ignore = flock(temporary.number(), LOCK_EX);
}

std::vector<bool> StagedPath::removeAbandoned(std::span<const fs::path> results) {
    std::map<fs::path, std::map<std::string, size_t>> folders;
    for (size_t index = 0; const fs::path& result : results) {
        const fs::path target = resolved(result);
        folders[target.parent_path()][prefixFor(target)] = index++;
    }
    std::vector<bool> found(results.size());
    for (const auto& [folder, prefixes] : folders) {
        std::error_code unreadable;
        for (fs::directory_iterator entry(folder, unreadable); entry != fs::directory_iterator();
             entry.increment(unreadable)) {
            const std::string name = entry->path().filename();
            const auto owner = prefixes.find(name.substr(0, name.rfind('-')));
            if (owner != prefixes.end() && name.ends_with(".part") && removeIfAbandoned(entry->path()))
                found[owner->second] = true;
        }
    }
    return found;
}

StagedPath::~StagedPath() {
    for (const fs::path& folder : madeFolders_) rmdir(folder.c_str());
}

void StagedPath::makeFolders() {
    for (fs::path folder = target.parent_path(); access(folder.c_str(), F_OK) != 0 && errno == ENOENT;
         folder = folder.parent_path())
        madeFolders_.push_back(folder);
    std::error_code error;
    fs::create_directories(target.parent_path(), error);
    if (error) fail(error == std::errc::file_exists ? ENOTDIR : error.value());
}

void StagedPath::fail(int error) const {
    if (error == EEXIST)
        throw OutputError(TR("core", "%1 exists already. Choose another name[[, or replace it with --overwrite]]."),
                          name);
    if (error == ENOSPC || error == EDQUOT)
        throw OutputError(TR("core", "Cannot write %1: the disk is full. Make room, or choose another disk."), name);
    throw OutputError(TR("core", "Cannot write %1: %2. Choose another place."), name,
                      std::generic_category().message(error));
}

} // namespace reticle
