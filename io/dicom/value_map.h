#pragma once

#include <map>

#include "io/dicom/file.h"

namespace reticle::io {

/// What the stored values of a frame stand for.
struct ValueMap {
    /// A straight line or a table, for some of the stored values.
    struct Piece {
        double slope = 1, intercept = 0;
        Interval range{-HUGE_VAL, HUGE_VAL};
        /// Its first entry is for `first`, and its ends stand for all that lies beyond them.
        std::shared_ptr<const std::vector<double>> table;
        double first = 0;
    };

    std::vector<Piece> pieces{1};
    SampleType type = SampleType::UInt8; ///< Holds every value that may come out.

    /// NaN, for a value that no piece covers.
    double operator()(double stored) const {
        for (const Piece& piece : pieces)
            if (stored >= piece.range.low && stored <= piece.range.high)
                return piece.table ? (*piece.table)[size_t(
                                         std::clamp(stored - piece.first, 0.0, double(piece.table->size() - 1)))]
                                   : stored * piece.slope + piece.intercept;
        return NAN;
    }
};

/// Reads the maps of one file's frames. As in dcm2niix, a real-world mapping outranks Philips's scale slope, and that
/// the rescale slope; but CT and PET keep the units of their rescale slope.
class ValueMaps {
public:
    ValueMaps(const InputFile& file, const PixelFormat& format) : file_(file), format_(format) {}
    ValueMap of(const FrameGroups& groups);

private:
    double scaleOf(DcmItem& item, const DcmTagKey& tag, double otherwise) const;
    double storedValue(double stated) const;
    ValueMap::Piece modalityTable(DcmItem& item);
    std::vector<ValueMap::Piece> realWorld(const FrameGroups& groups);
    ValueMap::Piece rescaled(const FrameGroups& groups) const;
    SampleType typeOf(const ValueMap& map) const;

    const InputFile& file_;
    const PixelFormat& format_;
    /// Frames share the tables that the file has for all of them.
    std::map<const DcmItem*, std::shared_ptr<const std::vector<double>>> tables_;
};

} // namespace reticle::io
