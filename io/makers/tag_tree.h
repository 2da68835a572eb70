#pragma once

#include "core/source/reader.h"
#include "io/common/input_file.h"

namespace reticle::io {

/// A tree of named values, into which each maker's kind of metadata is read.
struct Tag {
    /// No tree is deeper.
    static constexpr int deepest = 64;

    /// The first child of this name, or of each name along a path such as `a/b`. One that is missing is empty.
    const Tag& operator[](std::string_view path) const;
    /// The children of one name.
    std::vector<const Tag*> all(std::string_view childName) const;
    /// The first of this name at any depth, or an empty one.
    const Tag& find(std::string_view wanted) const;

    explicit operator bool() const { return !name.empty() || !text.empty() || !children.empty(); }
    /// A comma may be the decimal mark.
    std::optional<double> number() const;
    /// Its number if that is whole and not absurd.
    Index integer(Index otherwise = 0) const;

    std::string name, text;
    std::vector<Tag> children;
    Range bytes; ///< Where an array lies in the file, which is not read with the tree.
};

/// The root element, with attributes as children and no prefixes in the names. Refuses what is no XML.
Tag tagsOfXml(const InputFile& file, std::string_view xml);
/// `[Section]` and `Key=Value` lines, in UTF-8 or in UTF-16 with its mark. Quotes round a value are dropped.
Tag tagsOfIni(std::string_view text);
/// Empty for what is no JSON.
Tag tagsOfJson(std::string_view json);

/// Adds the values to the header's metadata, each under its path, up to some thousands.
void listTags(const Tag& tree, Header& header);

/// A colour map from black to this colour.
std::vector<Rgb> rampTo(int red, int green, int blue);
/// The same for a plain colour's English name, or else none.
std::vector<Rgb> rampNamed(std::string_view name);

} // namespace reticle::io
