#pragma once

#include "core/source/formats.h"
#include "io/common/spacing.h"
#include "io/tiff/file.h"
#include "io/tiff/tags.h"

namespace reticle::io {

/// The image that a TIFF file holds.
struct TiffStack {
    /// Takes pages of one shape as the planes of z.
    TiffStack(const InputFile& file, const TiffTags& tags, std::vector<TiffPage> planes, std::string format);

    /// Arranges the pages as a hyperstack: channels vary fastest, then z, then time. A page may hold several samples.
    void arrange(Index channels, Index depth, Index frames);

    Header header;
    std::vector<TiffPage> pages;
    Encoding encoding;
    std::array<Axis, 5> axes = allAxes; ///< What the header's x, y, z, c and t really are.
};

/// The reduced copies of a stack among a file's pages or in their sub-directories, the finest first.
std::vector<TiffStack> levelsOf(const InputFile& file, const TiffStack& stack, const std::vector<TiffPage>& pages,
                                Progress& progress);

void warnOfPagesLeftOut(const InputFile& file, Index count, Header& header);

/// The length of a pixel by the tag for x or y, in the unit that the file names elsewhere.
std::optional<double> pixelLength(const TiffTags& tags, std::uint16_t resolutionTag);

/// Applies the resolution tags, or only offers them where they are more likely a printer's.
void calibrateByResolution(const TiffTags& tags, Header& header);

/// Some files give only their first plane a directory, and let the others follow it.
void addPlanesWithoutPages(const InputFile& file, Index count, std::vector<TiffPage>& pages);

/// A LUT with an entry for each stored value of this many bits.
std::shared_ptr<const std::vector<float>> tableOf(int bits, const std::function<double(double)>& valueOf);

/// 256 colours for the formats that want that many.
std::vector<Rgb> fullColourMap(const std::vector<Rgb>& colours, bool indexed);
TiffField colourMapField(const std::vector<Rgb>& colours);

// Several conventions say what the pages mean.

TiffStack plainStack(const InputFile& file, const TiffTags& tags, const std::vector<TiffPage>& pages);

/// As tifffile writes arrays, with their shape in JSON. Nothing, if the pages are not described so.
std::optional<TiffStack> shapedStack(const InputFile& file, const std::vector<TiffPage>& pages,
                                     const std::string& series, TiffTags& tags);

/// Gives a plain stack the axes, the scale and the values that an instrument's own tags state. Refuses the file by its
/// maker's name where they are not understood.
void applyMakersTags(const InputFile& file, const TiffTags& tags, TiffStack& stack);
void applyLsmTag(const InputFile& file, const TiffTags& tags, TiffStack& stack);
/// An LSM's pages, for each of its stage positions and tiles.
std::vector<std::vector<TiffPage>> lsmFieldsOf(const InputFile& file, const TiffTags& tags,
                                               std::vector<TiffPage> pages);
void applyStkTags(const InputFile& file, const TiffTags& tags, TiffStack& stack);
/// Does nothing to another program's file.
void applyScanImageSettings(const InputFile& file, const TiffTags& tags, TiffStack& stack);

bool isImageJ(const TiffTags& tags);
/// One of ImageJ's calibration curves, by its number and its coefficients. Nothing for a curve that ImageJ ignores.
std::function<double(double)> imageJCurve(Index number, const std::array<double, 5>& coefficients);
TiffStack imageJStack(const InputFile& file, const TiffTags& tags, const std::vector<TiffPage>& pages);
/// `samples` channels share a page.
TiffTags imageJTags(const WriteRequest& request, Index samples);
/// The overlay and the selection, each as a .roi file.
std::vector<std::string_view> imageJRoisIn(const TiffTags& tags);

bool isOme(const TiffTags& tags);
/// Each image that the XML lists is a series, and may lie in other files.
TiffStack omeStack(const InputFile& file, const TiffTags& tags, const std::vector<TiffPage>& pages,
                   const OpenRequest& request, Progress& progress);
TiffTags omeTags(const ImageInfo& image, Index samples);

// Our own notes hold the exact description and the graph, which neither convention has room for.

/// Call it last: the notes remember what the other tags said.
void addNotes(TiffTags& tags, const ImageInfo& image, const std::string& graph);
void applyNotes(const InputFile& file, const TiffTags& tags, Header& header);

} // namespace reticle::io
