#pragma once

#include "io/common/format.h"
#include "io/common/plugin.h"
#include "io/makers/volume_set.h"

/// What the readers in plugins export. A file is recognised without them, as far as that can be done.
namespace reticle::io {

/// DICOM files, sorted into stacks in the order of their series' numbers.
class DicomStacks {
public:
    virtual ~DicomStacks() = default;
    virtual std::vector<Series> series() const = 0;
    /// The number of the stack that holds a file.
    virtual std::optional<size_t> numberOf(const std::filesystem::path& file) const = 0;
    /// Refuses a stack if a file that may belong to it is damaged.
    virtual ReaderPointer open(size_t number) const = 0;
};

struct DicomPlugin {
    static constexpr auto name = "dicom";
    decltype(InputFormat::open) open;
    /// It reads no pixels, and refuses the files if all of their images are damaged.
    std::unique_ptr<DicomStacks> (*sort)(const std::vector<std::filesystem::path>& files, Progress& progress);
};

struct FitsPlugin {
    static constexpr auto name = "fits";
    decltype(InputFormat::open) open;
};

struct Hdf5Plugin {
    static constexpr auto name = "hdf5";
    decltype(InputFormat::open) open;
    OpenArray (*bigDataViewerArrays)(const InputFile& file, const OpenRequest& request, Progress& progress);
};

struct SlidePlugin {
    static constexpr auto name = "slides";
    decltype(InputFormat::open) open;
    bool (*isSlide)(const InputFile& file);
};

struct NetworkPlugin {
    static constexpr auto name = "networks";
    /// A BioImage.IO package, as a zip or as its description beside its files; or an ONNX file.
    std::shared_ptr<const Model> (*open)(const InputFile& file, Progress& progress);
};

struct ZipPlugin {
    static constexpr auto name = "zip";
    struct Entry {
        std::string name, bytes;
    };
    /// Visits the wanted entries in their order. It refuses the file if they hold more than `mostBytes` in all.
    void (*unpack)(const InputFile& file, Index mostBytes,
                   const std::function<bool(const std::filesystem::path&)>& isWanted,
                   const std::function<void(const Entry&)>& visit);
    std::string (*pack)(std::span<const Entry> entries);
};

} // namespace reticle::io
