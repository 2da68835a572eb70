#pragma once

#include "io/dicom/slices.h"

namespace reticle::io {

/// Sorts DICOM files into stacks, in the order of their series' numbers. It reads no pixels.
class DicomSeriesList {
public:
    /// Refuses the files if all of their images are damaged.
    DicomSeriesList(const std::vector<std::filesystem::path>& files, Progress& progress);

    std::vector<Series> series() const;
    /// The number of the stack that holds a file.
    std::optional<size_t> numberOf(const std::filesystem::path& file) const;
    /// Refuses a stack if a file that may belong to it is damaged.
    ReaderPointer open(size_t number) const;

private:
    struct Stack {
        std::vector<Slice> slices; ///< In the order z, t.
        Header header;
        std::optional<Message> failure; ///< Why they make no stack.
    };

    std::vector<Stack> stacks_;
    std::vector<DicomSlices> failures_;
};

} // namespace reticle::io
