#pragma once

#include "io/dicom/slices.h"
#include "io/plugin_formats.h"

namespace reticle::io {

class DicomSeriesList final : public DicomStacks {
public:
    DicomSeriesList(const std::vector<std::filesystem::path>& files, Progress& progress);

    std::vector<Series> series() const override;
    std::optional<size_t> numberOf(const std::filesystem::path& file) const override;
    ReaderPointer open(size_t number) const override;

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
