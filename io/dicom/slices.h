#pragma once

#include <tuple>

#include "core/files.h"
#include "io/input_file.h"

namespace reticle::io {

/// One frame of a DICOM file, with all that places it in a series.
struct Slice {
    /// What the slices of one stack have in common.
    struct Kind {
        std::string study; ///< Its patient and its date.
        double seriesNumber = 0;
        std::string seriesId, name;
        std::string variant; ///< What else sets stacks of one series apart, such as the echo.
        Index width = 0, height = 0, samples = 0;
        std::string storedType;

        auto operator<=>(const Kind&) const = default;
    };

    Kind kind;
    std::filesystem::path path;
    Index frame = 0;
    std::string instanceId;
    /// Among slices at one place, or with none.
    std::tuple<double, std::string, double, double> order;

    std::optional<std::array<Triple, 2>> directions; ///< Of x and y.
    std::optional<Triple> position;
    std::optional<std::array<double, 2>> spacing; ///< Along x and y, in mm.
    double slope = 1, intercept = 0;
    SampleType type = SampleType::UInt8; ///< Holds every value that it may have.
};

/// What a file adds to its folder.
struct DicomSlices {
    std::vector<Slice> slices;
    std::string seriesId;
    std::optional<Message> failure; ///< Why it cannot be read.
};

/// A file that is no image, such as a report, has no slices.
DicomSlices slicesOf(const std::filesystem::path& path);

/// What the first file of a stack says of it: colours, metadata, warnings and, if no positions do, how it lies.
void describeStack(const Slice& first, Header& header);

} // namespace reticle::io
