#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/image_info.h"
#include "core/job.h"
#include "core/message.h"
#include "core/tile.h"

namespace reticle {

/// What a reader learns from a file's header.
struct Header {
    ImageInfo image;
    std::string format;     ///< Such as `OME-TIFF`.
    std::string storedType; ///< NumPy's name for the samples as stored, which image.type may differ from.
    /// What must be decoded together, such as a compressed strip. The engine asks for whole chunks.
    Size chunk;
    std::string graph; ///< The JSON of the graph that made the file, if Reticle saved it.
    std::vector<Message> warnings;
};

class Reader {
public:
    virtual ~Reader() = default;
    virtual const Header& header() const = 0;

    /// Fills a host view of the image's type, for any box inside the image. Several threads may call it at once.
    /// Throws InputError, naming the file.
    virtual void read(const View& into, Job& job) const = 0;
};

/// An opened image.
struct Source {
    std::string name;     ///< The path, or the name of a sample.
    std::string identity; ///< Changes whenever the pixels may have: the path, size and time of a file.
    std::shared_ptr<const Reader> reader;
};

/// A source's name with no folder and no ending: `cells` for `data/cells.ome.tif`, and `ct` for `sample:ct`.
std::string baseName(const std::string& name);

struct WriteRequest {
    std::filesystem::path path;
    ImageInfo image;
    std::string graph; ///< JSON to embed, where the format has room for it.
    bool overwrite = false;
};

/// Nothing appears under the file's name before finish(), and a writer that ends without it leaves nothing behind.
class Writer {
public:
    virtual ~Writer() = default;

    /// Takes the image as host views of its type: disjoint boxes of any shape, in any order.
    virtual void write(const View& part) = 0;
    virtual void finish() = 0;
};

struct FileKind {
    Text label;
    std::vector<std::string> endings; ///< With their dots, the usual one first.
};

/// An image that the program makes up.
struct Sample {
    std::string name; ///< Opens like a path: `sample:nuclei`.
    Text label, help;
};

/// The formats that a program offers.
struct Formats {
    std::function<Source(const std::string& name, Job&)> open;
    /// Throws OutputError at once if the format cannot hold the image, or the file may not be replaced.
    std::function<std::unique_ptr<Writer>(const WriteRequest&)> create;
    std::vector<FileKind> readable, writable;
    std::vector<Sample> samples;
};

} // namespace reticle
