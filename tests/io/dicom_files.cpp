#include "tests/io/dicom_files.h"

#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcpixel.h>
#include <dcmtk/dcmdata/dcpixseq.h>
#include <dcmtk/dcmdata/dcpxitem.h>
#include <dcmtk/dcmdata/dcrleerg.h>
#include <dcmtk/dcmdata/dcuid.h>
#include <dcmtk/dcmjpeg/djencode.h>
#include <dcmtk/dcmjpls/djencode.h>
#include <fmt/format.h>
#include <openjpeg.h>

namespace reticle::test {
namespace {

void check(const OFCondition& result) {
    if (result.bad()) throw std::runtime_error(result.text());
}

} // namespace

Dicom::Dicom(const std::vector<std::uint16_t>& samples) {
    static int made = 0;
    set(DCM_SOPClassUID, UID_CTImageStorage).set(DCM_SOPInstanceUID, fmt::format("1.2.3.{}", ++made));
    set(DCM_SeriesInstanceUID, "1.2.4").set(DCM_SeriesNumber, "1").set(DCM_Modality, "CT");
    set(DCM_Rows, "1").set(DCM_Columns, std::to_string(samples.size())).set(DCM_SamplesPerPixel, "1");
    set(DCM_BitsAllocated, "16").set(DCM_BitsStored, "16").set(DCM_HighBit, "15").set(DCM_PixelRepresentation, "0");
    set(DCM_PhotometricInterpretation, "MONOCHROME2");
    check(file_.getDataset()->putAndInsertUint16Array(DCM_PixelData, samples.data(), samples.size()));
}

Dicom& Dicom::set(const DcmTagKey& tag, const std::string& value) {
    const bool isTable = tag.getGroup() == 0x28 && (tag.getElement() & 0xFF00) == 0x1100;
    check(file_.getDataset()->putAndInsertString(isTable ? DcmTag(tag, EVR_US) : DcmTag(tag), value.c_str()));
    return *this;
}

Dicom& Dicom::set(int frame, const DcmTagKey& group, const DcmTagKey& tag, const std::string& value) {
    DcmItem *groups = nullptr, *item = nullptr;
    check(file_.getDataset()->findOrCreateSequenceItem(
        frame < 0 ? DCM_SharedFunctionalGroupsSequence : DCM_PerFrameFunctionalGroupsSequence, groups,
        std::max(frame, 0)));
    check(groups->findOrCreateSequenceItem(group, item));
    check(item->putAndInsertString(tag, value.c_str()));
    return *this;
}

Dicom& Dicom::setBytes(const std::string& samples) {
    check(file_.getDataset()->putAndInsertUint8Array(DCM_PixelData, reinterpret_cast<const Uint8*>(samples.data()),
                                                     samples.size()));
    return set(DCM_BitsAllocated, "8").set(DCM_BitsStored, "8").set(DCM_HighBit, "7");
}

Dicom& Dicom::at(double z, double y) {
    return set(DCM_ImageOrientationPatient, R"(1\0\0\0\1\0)")
        .set(DCM_ImagePositionPatient, fmt::format(R"(7\{}\{})", y, z));
}

Dicom& Dicom::setStream(const std::string& stream, E_TransferSyntax syntax) {
    auto sequence = std::make_unique<DcmPixelSequence>(DCM_PixelSequenceTag);
    check(sequence->insert(new DcmPixelItem(DCM_PixelItemTag)));
    DcmOffsetList offsets;
    std::vector<Uint8> bytes(stream.begin(), stream.end());
    check(sequence->storeCompressedFrame(offsets, bytes.data(), bytes.size(), 0));
    auto pixels = std::make_unique<DcmPixelData>(DCM_PixelData);
    pixels->putOriginalRepresentation(syntax, nullptr, sequence.release());
    check(file_.getDataset()->insert(pixels.release(), true));
    return *this;
}

std::string Dicom::content(E_TransferSyntax syntax) {
    DcmRLEEncoderRegistration::registerCodecs();
    DJEncoderRegistration::registerCodecs();
    DJLSEncoderRegistration::registerCodecs();
    const Folder folder;
    check(file_.chooseRepresentation(syntax, nullptr));
    check(file_.saveFile((folder / "a").c_str(), syntax));
    return contentOf(folder / "a");
}

std::string jpeg2000Of(const std::vector<std::uint16_t>& samples) {
    const Folder folder;
    opj_image_cmptparm_t shape{.dx = 1, .dy = 1, .w = OPJ_UINT32(samples.size()), .h = 1, .prec = 16};
    const std::shared_ptr<opj_image_t> image(opj_image_create(1, &shape, OPJ_CLRSPC_GRAY), opj_image_destroy);
    std::tie(image->x1, image->y1) = std::tie(shape.w, shape.h);
    std::ranges::copy(samples, image->comps->data);
    opj_cparameters_t parameters;
    opj_set_default_encoder_parameters(&parameters);
    parameters.numresolution = parameters.tcp_numlayers = parameters.cp_disto_alloc = 1;
    const std::shared_ptr<opj_codec_t> codec(opj_create_compress(OPJ_CODEC_J2K), opj_destroy_codec);
    std::shared_ptr<opj_stream_t> stream(opj_stream_create_default_file_stream((folder / "a").c_str(), OPJ_FALSE),
                                         opj_stream_destroy);
    if (!opj_setup_encoder(codec.get(), &parameters, image.get()) ||
        !opj_start_compress(codec.get(), image.get(), stream.get()) || !opj_encode(codec.get(), stream.get()) ||
        !opj_end_compress(codec.get(), stream.get()))
        throw std::runtime_error("OpenJPEG failed.");
    stream.reset();
    return contentOf(folder / "a");
}

} // namespace reticle::test
