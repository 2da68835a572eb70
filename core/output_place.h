#pragma once

#include <filesystem>
#include <vector>

namespace reticle {

/// Where a result is to lie, and a hidden name beside it to make it under.
class OutputPlace {
public:
    explicit OutputPlace(std::filesystem::path name);
    /// Removes the folders that it made, if they are still empty.
    ~OutputPlace();
    OutputPlace(const OutputPlace&) = delete;
    OutputPlace& operator=(const OutputPlace&) = delete;

    void makeFolders();
    /// Throws an OutputError for this errno.
    [[noreturn]] void fail(int error) const;

    std::filesystem::path name; ///< As the user gave it.
    std::filesystem::path target, temporary;

private:
    std::vector<std::filesystem::path> madeFolders_; ///< The innermost first.
};

} // namespace reticle
