#pragma once

#include <functional>

#include "core/base/text.h"
#include "io/common/encoding.h"

namespace reticle::io {

/// Applies netCDF's attributes for packed and missing values, which HDF5 and Zarr arrays carry alike.
/// `attribute` gives one as text, or nothing.
inline Encoding withPacking(Encoding encoding, const std::function<std::string(const char*)>& attribute) {
    if (lowerCase(attribute("_Unsigned")) == "true" && encoding.number == Encoding::Number::Signed)
        encoding.number = Encoding::Number::Unsigned;
    encoding.slope = parseNumber(attribute("scale_factor")).value_or(1);
    encoding.intercept = parseNumber(attribute("add_offset")).value_or(0);
    for (const char* name : {"_FillValue", "missing_value"})
        if (const auto missing = parseNumber(attribute(name))) encoding.setMissing(*missing);
    return encoding;
}

} // namespace reticle::io
