#pragma once

#include "io/common/format.h"

namespace reticle::io {

/// Files whose names differ only in their numbers.
struct NumberedFiles {
    std::string name;                         ///< With # for each number that varies.
    std::vector<std::filesystem::path> files; ///< In the order c, z, t, the fastest first.
    Size size;                                ///< How many of them lie along z, c and t.
    std::vector<Message> warnings;
    std::vector<Axis> gapped;       ///< The axes along which numbers are missing.
    bool saysStack = false;         ///< The names mark every varying number as a plane, a channel or a time point.
    std::optional<Message> failure; ///< Why they cannot be stacked.
};

/// Groups files into sets of two or more by their names alone, the largest set first. A number indexes the axis that
/// the word before it names. Wells and fields start separate sets. Of the other varying numbers, the last is z, and the
/// rest separate sets too.
std::vector<NumberedFiles> numberedSets(const std::vector<std::filesystem::path>& files);

/// Stacks the files, each of which is opened only when it is read. Files that are stacks themselves are time points.
/// Throws NoStack.
ReaderPointer openNumbered(const NumberedFiles& set, const ReaderPointer& first, const OpenRequest& request,
                           Progress& progress);

} // namespace reticle::io
