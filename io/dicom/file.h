#pragma once

#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcfilefo.h>

#include "io/common/encoding.h"

namespace reticle::io {

/// How the frames of a DICOM file are stored.
struct PixelFormat {
    Index width = 0, height = 0, samples = 1, frames = 1;
    Encoding encoding; ///< Of the cell that a sample lies in.
    int storedBits = 0, highBit = 0;
    std::string photometric;
    bool planar = false;

    Index frameBits() const { return width * height * samples * encoding.bits; }
};

/// A parsed DICOM file, for one thread. Its pixels stay on the disk until they are asked for.
class DicomFile {
public:
    /// A file that is cut or damaged keeps what could be parsed of it, until requireWhole() refuses it.
    explicit DicomFile(InputFile file);
    void requireWhole() const;

    const InputFile& input() const { return input_; }
    DcmDataset& data() { return *parsed_.getDataset(); }

    /// Whether it has pixels, or should have.
    bool isImage();
    /// Refuses a file whose pixels are missing or in a form that we do not read.
    PixelFormat format();
    DcmElement& pixels();

private:
    InputFile input_;
    DcmFileFormat parsed_;
    OFCondition status_;
    bool tooDeep_ = false;
    std::string unknownSyntax_;
};

/// All of an element's values, with their backslashes; empty if it is missing.
std::string textOf(DcmItem& item, const DcmTagKey& tag);
/// None, unless all are finite numbers.
std::vector<double> numbersOf(DcmItem& item, const DcmTagKey& tag);
double numberOf(DcmItem& item, const DcmTagKey& tag, double otherwise);
/// Those of a sequence; none, if it is missing.
std::vector<DcmItem*> itemsOf(DcmItem& item, const DcmTagKey& tag);

/// Enhanced files keep what a frame says in groups: its own, or those that all frames share. Other files have it at
/// their top.
class FrameGroups {
public:
    FrameGroups(DcmItem& data, DcmItem* own) : data_(data), own_(own) {
        data.findAndGetSequenceItem(DCM_SharedFunctionalGroupsSequence, shared_);
    }

    DcmItem& top() const { return data_; }
    /// What has this sequence in it.
    DcmItem& holderOf(const DcmTagKey& group) const {
        for (DcmItem* groups : {own_, shared_})
            if (groups && groups->tagExists(group)) return *groups;
        return data_;
    }
    DcmItem& operator[](const DcmTagKey& group) const {
        DcmItem* item = nullptr;
        DcmItem& holder = holderOf(group);
        return &holder != &data_ && holder.findAndGetSequenceItem(group, item).good() ? *item : data_;
    }
    DcmItem* own() const { return own_; }

private:
    DcmItem& data_;
    DcmItem *own_, *shared_ = nullptr;
};

} // namespace reticle::io
