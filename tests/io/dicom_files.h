#pragma once

#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcfilefo.h>

#include "tests/io/files.h"

namespace reticle::test {

/// Writes a DICOM file with DCMTK. It begins as one row of unsigned 16-bit samples.
class Dicom {
public:
    explicit Dicom(const std::vector<std::uint16_t>& samples);

    Dicom& set(const DcmTagKey& tag, const std::string& value);
    /// In the group of one frame, or with -1 of all.
    Dicom& set(int frame, const DcmTagKey& group, const DcmTagKey& tag, const std::string& value);
    Dicom& setBytes(const std::string& samples);
    /// On an axial plane, at this height.
    Dicom& at(double z, double y = 0);
    /// Replaces the pixels by one compressed frame.
    Dicom& setStream(const std::string& stream, E_TransferSyntax syntax);

    std::string content(E_TransferSyntax syntax = EXS_LittleEndianExplicit);

private:
    DcmFileFormat file_;
};

/// A lossless code stream of one row of 16 bits.
std::string jpeg2000Of(const std::vector<std::uint16_t>& samples);

} // namespace reticle::test
