#pragma once

#include <array>
#include <bit>
#include <string>

#include "core/base/box.h"

namespace reticle::io {

/// The header of MRC2014, in this computer's byte order.
struct MrcHeader {
    /// The first word of each group, counted from 0.
    enum Name {
        Counts = 0,
        Mode = 3,
        Starts = 4,
        Intervals = 7,
        CellLengths = 10,
        CellAngles = 13,
        AxisOrder = 16,
        Least = 19,
        Greatest = 20,
        Mean = 21,
        SpaceGroup = 22,
        ExtendedBytes = 23,
        Version = 27,
        ImodStamp = 38,
        ImodFlags = 39,
        Origin = 49,
        Stamp = 52,
        MachineStamp = 53,
        Deviation = 54,
        LabelCount = 55,
    };
    static constexpr Index firstStandard = 20140, volumeSeries = 401;
    /// The format has no field for an orientation, so three labels that begin like this hold the axes' directions.
    static constexpr std::string_view axisLabel = "Reticle LPS axis ";

    Index integer(Name name, size_t index = 0) const { return std::bit_cast<std::int32_t>(words[name + index]); }
    double real(Name name, size_t index = 0) const { return std::bit_cast<float>(words[name + index]); }
    void setInteger(Name name, Index value, size_t index = 0) { words[name + index] = std::uint32_t(value); }
    void setReal(Name name, double value, size_t index = 0) {
        words[name + index] = std::bit_cast<std::uint32_t>(float(value));
    }

    std::array<std::uint32_t, 56> words{};
    std::array<std::array<char, 80>, 10> labels{};
};

static_assert(sizeof(MrcHeader) == 1024);

} // namespace reticle::io
