#include "io/dicom/mosaic.h"

#include "io/dicom/private_tags.h"

namespace reticle::io {
namespace {

constexpr PrivateTag siemensCount{0x19, "SIEMENS MR HEADER", 0x0A, EVR_US},
    uihCount{0x65, "Image Private Header", 0x50, EVR_DS}, uihTiles{0x65, "Image Private Header", 0x51, EVR_SQ};

/// Tiles fill the rows from the top left. Siemens keeps the grid square, and UIH leaves out its empty rows.
std::vector<Slice> cut(const InputFile& file, const Slice& frame, const std::vector<double>& stated, bool square) {
    if (stated.empty() || stated.front() < 1 || stated.front() > 4096)
        file.failUnsupported(TR("io", "a mosaic that does not say how many slices it holds"));
    const auto count = Index(stated.front()), columns = Index(std::ceil(std::sqrt(double(count))));
    const Index rows = square ? columns : divideUp(count, columns);
    if (frame.kind.width % columns != 0 || frame.kind.height % rows != 0)
        file.failDamaged(TR("io", "its mosaic does not divide into the slices that it states"));
    std::vector<Slice> tiles(count, frame);
    for (Index i = 0; Slice& tile : tiles) {
        tile.kind.width /= columns;
        tile.kind.height /= rows;
        tile.corner = {i % columns * tile.kind.width, i / columns * tile.kind.height};
        ++i;
    }
    return tiles;
}

/// The frame's position is that of one large slice, which has its centre where the first tile has its own.
void placeAboutCentre(DicomFile& file, const Slice& frame, std::vector<Slice>& tiles) {
    DcmDataset& data = file.data();
    const double gap = std::abs(numberOf(data, DCM_SpacingBetweenSlices, numberOf(data, DCM_SliceThickness, 0)));
    if (!frame.position || !frame.directions || !frame.spacing || (gap == 0 && tiles.size() > 1))
        file.input().failUnsupported(TR("io", "a mosaic that does not say where its slices lie"));
    const auto [x, y] = *frame.directions;
    const Slice::Kind& tile = tiles.front().kind;
    const Triple first = *frame.position + double(frame.kind.width - tile.width) / 2 * (*frame.spacing)[0] * x +
                         double(frame.kind.height - tile.height) / 2 * (*frame.spacing)[1] * y;
    const std::vector<double> stated = csaNumbers(data, "SliceNormalVector");
    const bool descends = stated.size() == 3 && dot({stated[0], stated[1], stated[2]}, frame.normal()) < 0;
    for (size_t i = 0; i < tiles.size(); ++i)
        tiles[i].position = first + double(i) * (descends ? -gap : gap) * frame.normal();
}

void placeAsListed(DicomFile& file, std::vector<Slice>& tiles) {
    const auto key = uihTiles.keyIn(file.data());
    const std::vector<DcmItem*> items = key ? itemsOf(file.data(), *key) : std::vector<DcmItem*>();
    for (size_t i = 0; i < tiles.size(); ++i) {
        const auto v = i < items.size() ? numbersOf(*items[i], DCM_ImagePositionPatient) : std::vector<double>();
        if (v.size() != 3) file.input().failUnsupported(TR("io", "a mosaic that does not say where its slices lie"));
        tiles[i].position = {v[0], v[1], v[2]};
    }
}

} // namespace

std::vector<Slice> tilesOf(DicomFile& file, const Slice& frame) {
    DcmDataset& data = file.data();
    const std::string type = textOf(data, DCM_ImageType);
    std::vector<Slice> tiles{frame};
    if (type.find("MOSAIC") != std::string::npos) {
        const std::vector<double> count = siemensCount.numbersIn(data);
        tiles = cut(file.input(), frame, count.empty() ? csaNumbers(data, "NumberOfImagesInMosaic") : count, true);
        placeAboutCentre(file, frame, tiles);
    } else if (type.find("VFRAME") != std::string::npos) {
        tiles = cut(file.input(), frame, uihCount.numbersIn(data), false);
        placeAsListed(file, tiles);
    }
    return tiles;
}

} // namespace reticle::io
