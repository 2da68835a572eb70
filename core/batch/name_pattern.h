#pragma once

#include <filesystem>
#include <optional>

#include "core/base/attributes.h"

namespace reticle {

/// A pattern for the names of files, such as `{condition}_{well}_w{c}.tif`. With slashes, it takes in their folders.
class NamePattern {
public:
    /// Throws UsageError.
    explicit NamePattern(std::string text);

    /// The text of each field. Throws InputError if the path does not match, or can be read in two ways.
    Attributes match(const std::string& path) const;

    /// The folder above the part of a path that the pattern is for.
    std::filesystem::path folderOf(const std::string& path) const;

private:
    /// The ways to read a name, but no more than two. With `strictly`, wells and numbers hold no separator.
    std::vector<Attributes> readingsOf(const std::string& name, bool strictly) const;

    std::string text_;
    std::vector<std::string> literals_; ///< One before each field, and one after the last.
    std::vector<std::string> fields_;
};

} // namespace reticle
