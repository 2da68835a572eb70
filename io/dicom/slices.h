#pragma once

#include <tuple>

#include "core/source/formats.h"
#include "io/dicom/value_map.h"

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
    /// The sort key among slices at the same position, or with none.
    struct Order {
        double timePoint = 0;
        std::string acquired; ///< The date and the time.
        double trigger = 0, instance = 0;

        auto operator<=>(const Order&) const = default;
    } order;
    double acquisition = 0;
    /// What makes one volume of a series differ from the next, such as the weight and direction of diffusion.
    std::vector<double> contrast;
    std::optional<std::array<Triple, 2>> directions; ///< Of x and y.
    std::optional<Triple> position;
    std::optional<std::array<double, 2>> spacing; ///< Along x and y, in mm.
    std::optional<double> seconds;
    bool isCine = false; ///< The frames of its file follow each other in time.
    /// In a segmentation, which leaves out its empty slices: the gap between slices, or 0 if it states none.
    std::optional<double> segmentGap;
    std::array<Index, 2> corner{}; ///< Of a mosaic's tile, in its frame.
    ValueMap values;
    bool blank = false; ///< It stands for a slice that was left out.

    Triple normal() const;
};

/// What a file adds to its folder.
struct DicomSlices {
    std::vector<Slice> slices;
    std::string seriesId;
    std::optional<Message> failure; ///< Why it cannot be read.
};

/// A file that is no image, such as a report, has no slices.
DicomSlices slicesOf(const std::filesystem::path& path);

/// Where that fails, text shows with marks for what is no UTF-8.
void convertText(DicomFile& file);

} // namespace reticle::io
