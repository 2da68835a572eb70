#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/base/attributes.h"
#include "core/base/message.h"
#include "core/base/progress.h"
#include "core/image/image_info.h"
#include "core/image/tile.h"
#include "core/source/raw_format.h"

namespace reticle {

struct Model;
struct Region;
struct TileScan;

/// One of the images in a file or a folder.
struct Series {
    std::string name;
    std::optional<Size> size;
    Attributes attributes; ///< What the file says of it, such as its well.
};

struct SeriesList {
    std::vector<Series> all; ///< May be empty if there is only one.
    size_t chosen = 0;

    bool offersChoice() const { return all.size() > 1; }
    /// The first few, with their numbers.
    std::string text() const;
};

/// `wanted` is a number from 0 or a name; left empty, it is the first. Throws NoSuchSeries.
SeriesList chooseSeries(const std::filesystem::path& path, std::vector<Series> all, const std::string& wanted);

/// What a reader learns from a file's header.
struct Header {
    ImageInfo image;
    std::string format;     ///< Such as `OME-TIFF`.
    std::string storedType; ///< NumPy's name for the samples as stored, which image.type may differ from.
    /// What must be decoded together, such as a compressed strip. The engine asks for whole chunks.
    Size chunk;
    std::string graph; ///< The JSON of the graph that made the file, if Reticle saved it.
    std::vector<Message> warnings;
    SeriesList series;
    std::vector<std::pair<std::string, std::string>> metadata; ///< What else the file says, in its own words.
    bool spansFiles = false; ///< The image includes files beside the one that was named.
    bool looseFiles = false; ///< It is stacked from a folder that may well hold separate images.
    bool partial = false;    ///< The file holds pixels that belong to no series, such as a channel that is left out.
    /// The other files that this one names, such as a header's data file.
    std::vector<std::string> namedFiles;
    /// A pixel size that the file states, but that is more likely a print resolution. It is not applied.
    std::optional<Calibration> offered;
    /// The contrast ranges that the file suggests, such as DICOM's windows, each with its name.
    std::vector<std::pair<std::string, Interval>> windows;
    bool hasSiblings = false;  ///< It is one slice of a series, whose other files may lie beside it.
    std::string madeBy;        ///< The filters that a result has been through, where its file is marked with them.
    bool holdsRegions = false; ///< The file has ROIs beside its pixels.
    /// Of a file that was opened for its regions. Its image then means nothing.
    std::shared_ptr<const std::vector<Region>> regions;
    std::shared_ptr<const Model> model;       ///< Likewise.
    std::shared_ptr<const TileScan> tileScan; ///< If the image is put together from tiles.
};

class Reader;
using ReaderPointer = std::shared_ptr<const Reader>;

class Reader {
public:
    virtual ~Reader() = default;
    virtual const Header& header() const = 0;

    /// Fills a host view of the image's type, for any box inside the image. Several threads may call it at once.
    /// Throws InputError, naming the file.
    virtual void read(const View& into, Progress& progress) const = 0;

    /// The next level of the file's pyramid, if it has one.
    virtual ReaderPointer coarser() const { return nullptr; }
};

/// The tiles of one image, for stitching them more exactly than the stage has placed them.
struct TileScan {
    std::vector<Triple> corners; ///< In the image's pixels.
    std::function<ReaderPointer(size_t)> open;
};

using ReadFunction = std::function<void(const View& into, Progress& progress)>;

/// An empty header.storedType stands for the image's type.
ReaderPointer readerOf(Header header, ReadFunction read, ReaderPointer coarser = nullptr);
/// The same pixels under another description.
ReaderPointer withHeader(const ReaderPointer& reader, Header header);

/// Files that are the channels, planes and time points of one image.
struct FileStack {
    std::vector<std::string> files; ///< In the order c, z, t, the fastest first.
    Size size;                      ///< How many of them lie along z, c and t.
    std::vector<std::string> channelNames;

    bool operator==(const FileStack&) const = default;
};

struct OpenRequest {
    std::string name;             ///< A file, a folder or a sample.
    std::string series;           ///< As chooseSeries() takes it.
    std::optional<RawFormat> raw; ///< Takes the place of whatever the file says of itself.
    std::string nameFilter;       ///< Of a folder, only the files that pass it count.
    bool allowOutside = false;    ///< The file may name others outside its own folder.
    bool asLabels = false;        ///< Reads the stored indices as a label image, and not as palette colours.
    std::string seriesOf;         ///< Of a folder's DICOM series, opens the one that holds this file.
    FileStack stack;              ///< If it has files, the name is its first.
    Attributes attributes;        ///< The source gets them.
    bool asRegions = false;       ///< Reads the file's regions, and not its pixels.
    bool asModel = false;         ///< Reads a classifier or a network.
};

struct FileName {
    std::string path, series;
    bool asLabels = false, asRegions = false, asModel = false;

    auto operator<=>(const FileName&) const = default;
};

/// Which image of which file, however it was named.
struct ImageId {
    std::string path;   ///< Resolved.
    std::string series; ///< Its number, if the file holds several.
    std::string nameFilter;

    auto operator<=>(const ImageId&) const = default;
};

/// A file that a node of the graph names.
struct OtherFile {
    std::string identity;
    ReaderPointer reader; ///< Missing if there is an error.
    Message error;
    bool readsOutside = false; ///< The error is a ReadsOutside.
};
using OtherFiles = std::map<FileName, OtherFile>;

/// An opened image.
struct Source {
    std::string name;     ///< The path, or the name of a sample.
    std::string identity; ///< A string that changes whenever the pixels may have, for cache keys.
    ReaderPointer reader;
    OtherFiles others; ///< The other files that have been opened for the graph.
    ImageId id;
    Attributes attributes; ///< They become columns of its tables.
};

/// A source's name with no folder and no ending: `cells` for `data/cells.ome.tif`, and `ct` for `sample:ct`.
std::string baseName(const std::string& name);

/// The source's image, with its `file` filled in.
ImageInfo describe(const Source& source);

} // namespace reticle
