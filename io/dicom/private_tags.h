#pragma once

#include "io/dicom/file.h"

namespace reticle::io {

/// A vendor's private element. Its tag in a file depends on the block that the private creator has reserved.
struct PrivateTag {
    Uint16 group;
    std::string_view creator;
    Uint8 element;
    DcmEVR type; ///< Files with implicit types do not state it.

    std::optional<DcmTagKey> keyIn(DcmItem& item) const;
    std::vector<double> numbersIn(DcmItem& item) const;
};

/// A field of the CSA image header, which Siemens packs into one element. The layout is as NiBabel documents it.
std::vector<double> csaNumbers(DcmItem& data, std::string_view name);

} // namespace reticle::io
