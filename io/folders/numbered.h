#pragma once

#include "io/format.h"

namespace reticle::io {

/// Files whose names differ only in their numbers.
struct NumberedFiles {
    std::string name;                         ///< With # for each number that varies.
    std::vector<std::filesystem::path> files; ///< In the order c, z, t, the fastest first.
    Size size;                                ///< How many of them lie along z, c and t.
    std::vector<Message> warnings;
    bool regular = true; ///< No number is missing, and none is in doubt.
};

/// Sorts files into sets of two or more by their names alone, the largest set first.
/// One number that varies is z. Of several, those that follow z, c, ch, w or t are these axes, and the others part
/// sets.
std::vector<NumberedFiles> numberedSets(const std::vector<std::filesystem::path>& files);

/// Stacks the files, each of which is opened only when it is read. Files that are stacks themselves are time points.
ReaderPointer openNumbered(const NumberedFiles& set, const ReaderPointer& first, Job& job);

} // namespace reticle::io
