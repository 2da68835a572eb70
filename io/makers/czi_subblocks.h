#pragma once

#include "io/makers/blocks.h"

/// The segments of a Zeiss CZI.
namespace reticle::io {

/// An entry of the directory: a tile of one plane.
struct Subblock {
    /// Its place along the dimension with this letter, or 0.
    Index operator[](char dimension) const { return starts[dimension - 'A']; }
    /// How many of the image's pixels each stored one stands for, along a side.
    double shrinking() const {
        return width >= height ? double(width) / double(storedWidth) : double(height) / double(storedHeight);
    }

    Index position = 0;
    int pixelType = 0, compression = 0;
    std::array<std::int32_t, 26> starts{};
    Index width = 0, height = 0, storedWidth = 0, storedHeight = 0;
};

std::vector<Subblock> subblocksOf(const InputFile& file, Progress& progress);
/// Empty if the file has none.
std::string cziXmlOf(const InputFile& file);
/// In seconds, for each time point; none if the file has none.
std::vector<double> cziTimesOf(const InputFile& file);

/// The samples of a pixel type, with colours in the order red, green, blue.
StoredPlane planeOf(const InputFile& file, int pixelType);

/// `block` is where its stored pixels lie.
void readSubblock(const InputFile& file, const Subblock& subblock, const Box& block, const View& part,
                  Progress& progress);

} // namespace reticle::io
