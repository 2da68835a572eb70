#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/base/box.h"
#include "core/base/hash.h"
#include "core/base/sample_type.h"
#include "core/image/affine.h"
#include "core/image/legend.h"

namespace reticle {

/// What the values mean. A picture is ready to be seen: float32 from 0 to 1.
enum class Content { Intensity, Picture, Mask, Labels };

/// What a patient's coordinates refer to, in the order of NIfTI's codes.
enum class Space { Scanner, Aligned, Talairach, Mni, Template };

/// How stored planes are turned for display, where no orientation in a patient says so.
struct Turn {
    bool transposed = false;             ///< The image's x runs down the screen.
    bool flipsX = false, flipsY = false; ///< That axis of the image runs to the left, or upwards.

    /// From the orientation tag of TIFF and EXIF, whose values are 1 to 8.
    static Turn ofTag(int tag);
    int tag() const;

    bool operator==(const Turn&) const = default;
};

/// Where an image's voxels lie in the world, and when. The affine is kept in parts, as ITK keeps it, since a file may
/// state some and not others.
struct Calibration {
    std::array<std::optional<double>, 3> spacing; ///< Along x, y and z, where the file states it; above 0.
    std::string unit;                             ///< From canonicalUnit(); empty where the file names none.
    std::optional<double> frameSeconds;
    Orientation directions = unitAxes; ///< Unit vectors. In a sheared image they are not at right angles.
    Triple origin{};                   ///< The centre of the first voxel.
    /// If set, the world is a patient's: its axes point to the left, posterior and superior (LPS, as in DICOM).
    std::optional<Space> patient;
    Turn turn;
    /// Along an axis with no spacing, the world counts the file's pixels, and a voxel is this many long.
    Triple pitch{1, 1, 1};

    Affine toWorld() const;
    /// The spacing to draw with: an axis that has none gets that of x, or 1.
    Triple proportions() const;
    bool hasSpacing() const { return spacing[0] || spacing[1] || spacing[2]; }
    bool isSheared() const;
    /// Whether it says more of the image's place than the spacing does.
    bool isPlaced() const {
        return patient || origin != Triple{} || directions != unitAxes || pitch != Triple{1, 1, 1};
    }
    /// The same lengths in another unit; unchanged, if its own is no known length.
    Calibration in(const std::string& otherUnit) const;

    bool operator==(const Calibration&) const = default;
};

struct ImageInfo;

/// The grid of the file that an image was made from. It decides how the images of two files meet.
struct FileGrid {
    Key id; ///< All zeros for an image that lies nowhere, such as a camera's picture.
    Size size;
    Calibration calibration;

    /// A FITS file's cards that place this grid on the sky, of 80 letters each. They hold for no other grid.
    std::string skyCards;

    /// An image on this very grid.
    ImageInfo image() const;

    bool operator==(const FileGrid&) const = default;
};

struct Channel {
    std::string name;
    std::vector<Rgb> colours; ///< The file's own colour map, evenly spaced from low to high; may be empty.

    /// Whether the map is darker at its high end, as an X-ray film's is.
    bool isInverted() const;
    /// Whether the colours change gradually, as a map for intensities does and a palette of classes does not.
    bool isRamp() const;

    bool operator==(const Channel&) const = default;
};

/// All that is known of an image before a pixel is read.
struct ImageInfo {
    Size size;
    SampleType type = SampleType::UInt8;
    Content content = Content::Intensity;
    bool rgb = false;     ///< The first three channels are red, green and blue.
    bool alpha = false;   ///< The last channel is opacity.
    bool indexed = false; ///< The values, 0 to colours.size() - 1, index the first channel's colours.
    bool planar = false;  ///< Its objects were found in each plane by itself.
    Calibration calibration;
    std::vector<Channel> channels; ///< May be shorter than size.c.
    /// The alpha of full opacity, where a filter has changed the type and left alpha's numbers alone.
    std::optional<double> formerOpaque;
    bool premultiplied = false; ///< The colours are multiplied by alpha already, as in EXR.
    bool blended = false; ///< A filter has computed the values from others, so they cannot be the numbers of objects.

    /// For RGB with other primaries than the screen's: the weights that make its red, green and blue of Rec. 709.
    std::optional<std::array<Triple, 3>> toRec709;
    bool points = false;          ///< Its objects are single voxels, which are drawn as marks.
    std::optional<Legend> legend; ///< Of labels that can have names.
    FileGrid file;                ///< The plan fills it in.

    double opaque() const { return formerOpaque.value_or(fullScale(type).high); }
    Box box() const { return Box::whole(size); }
    Index colourChannels() const { return size.c - (alpha ? 1 : 0); }
    /// Whether the values are names, of which no mean can be taken.
    bool isCategorical() const { return indexed || content == Content::Labels || content == Content::Mask; }
    Channel channel(Index index) const { return size_t(index) < channels.size() ? channels[index] : Channel{}; }

    /// The channels that make one colour with `index`: all three of RGB, else just itself.
    Range colourGroup(Index index) const { return rgb && index < 3 ? Range{0, 3} : Range::at(index); }
    bool operator==(const ImageInfo&) const = default;
};

} // namespace reticle
