#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/base/text.h"
#include "io/common/array_axes.h"
#include "io/common/packing.h"
#include "io/common/raw.h"
#include "io/common/spacing.h"
#include "io/common/unread_formats.h"
#include "io/plugin_formats.h"
#include "io/volumes/hdf5_sources.h"

namespace reticle::io {
namespace {

class DataSet {
public:
    DataSet(const InputFile& file, hid_t parent, const std::string& name)
        : file_(file), handle_(file, H5Dopen2(parent, name.c_str(), H5P_DEFAULT)), type_(file, H5Dget_type(handle_)) {}

    std::vector<Index> shape() const {
        const Hdf5Handle space(file_, H5Dget_space(handle_));
        std::array<hsize_t, H5S_MAX_RANK> lengths{};
        return {lengths.begin(),
                lengths.begin() + checked(file_, H5Sget_simple_extent_dims(space, lengths.data(), nullptr))};
    }

    /// As stored, if it is a number. h5py stores booleans as an enumeration.
    std::optional<Encoding> encoding() const {
        using enum Encoding::Number;
        const H5T_class_t kind = H5Tget_class(type_);
        if (kind != H5T_INTEGER && kind != H5T_FLOAT && kind != H5T_ENUM) return std::nullopt;
        const Encoding encoding{kind == H5T_FLOAT ? Float : (H5Tget_sign(type_) == H5T_SGN_2 ? Signed : Unsigned),
                                int(8 * std::bit_ceil(std::min<size_t>(H5Tget_size(type_), 16)))};
        return encoding.readable() ? std::optional(encoding) : std::nullopt;
    }

    bool isImage() const { return encoding() && shape().size() >= 2 && std::ranges::count(shape(), 0) == 0; }
    std::vector<std::string> attribute(const std::string& name) const { return attributeOf(file_, handle_, name); }

    /// From HDF5's own labels, from ilastik's tags, or from its marks of a colour image.
    std::vector<std::string> axisNames() const {
        std::vector<std::string> names = attribute("DIMENSION_LABELS");
        if (const auto tags = attribute("axistags"); names.empty() && tags.size() == 1)
            if (const auto json = nlohmann::json::parse(tags.front(), nullptr, false); json.contains("axes"))
                for (const auto& axis : json["axes"])
                    names.push_back(axis.contains("key") && axis["key"].is_string() ? axis["key"].get<std::string>()
                                                                                    : "");
        if (!isColour()) return names;
        if (joined(attribute("INTERLACE_MODE")) == "INTERLACE_PLANE") return {"c", "y", "x"};
        return {"y", "x", "c"};
    }

    std::optional<InputFile> externalBytes() const { return externalBytesOf(file_, handle_); }
    bool isBigEndian() const { return H5Tget_order(type_) == H5T_ORDER_BE; }

    bool isColour() const { return joined(attribute("IMAGE_SUBCLASS")) == "IMAGE_TRUECOLOR"; }

    void describe(const ArrayAxes& axes, Header& header) const {
        for (const std::string& name : attributeNamesOf(file_, handle_))
            if (const auto values = attribute(name); !values.empty())
                header.metadata.emplace_back(name, joined(values));
        // Fiji's and ilastik's custom, in the order z, y, x.
        const std::vector<std::string> spacing = attribute("element_size_um");
        for (size_t axis = 0; axis < spacing.size() && spacing.size() <= 3; ++axis)
            setSpacing(file_.path(), header, axis, parseNumber(spacing[spacing.size() - 1 - axis]).value_or(0), "um");
        header.image.rgb = isColour() && header.image.size.c == 3;

        const Hdf5Handle properties(file_, H5Dget_create_plist(handle_));
        requireSources(file_, handle_);
        header.chunk = RawLayout::chunk(header.image.size);
        if (H5Pget_layout(properties) != H5D_CHUNKED || H5Pget_nfilters(properties) == 0) return;
        std::vector<hsize_t> chunk(axes.rank());
        checked(file_, H5Pget_chunk(properties, int(chunk.size()), chunk.data()));
        header.chunk = axes.sizeOf({chunk.begin(), chunk.end()});
        file_.requireMemory(file_.checkedBytes(header.chunk, header.image.type));
    }

    void read(const ArrayAxes& axes, Encoding encoding, const View& into) const {
        std::vector<hsize_t> first, lengths;
        for (size_t dimension = 0; dimension < axes.rank(); ++dimension) {
            first.push_back(axes.rangeOf(dimension, into.box).begin);
            lengths.push_back(axes.rangeOf(dimension, into.box).size());
        }
        auto lock = lockHdf5();
        const Hdf5Handle native(file_, H5Tget_native_type(type_, H5T_DIR_ASCEND));
        encoding.bits = int(8 * H5Tget_size(native));
        const Tile samples = hostTile({{0, into.box.count() * encoding.bits / 8}, {0, 1}}, SampleType::UInt8);
        const Hdf5Handle stored(file_, H5Dget_space(handle_));
        const Hdf5Handle wanted(file_, H5Screate_simple(int(lengths.size()), lengths.data(), nullptr));
        checked(file_, H5Sselect_hyperslab(stored, H5S_SELECT_SET, first.data(), nullptr, lengths.data(), nullptr));
        checked(file_, H5Dread(handle_, native, wanted, stored, H5P_DEFAULT, samples.data));
        lock.unlock();
        if (encoding.type() != into.type) file_.failUnsupported(TR("io", "this type of number"));
        decodeBlock(file_, encoding, samples.data, into.box, axes.fastestFirst(), into);
    }

private:
    InputFile file_;
    Hdf5Handle handle_, type_;
};

bool has(const std::vector<std::string>& names, std::string_view name) {
    return std::ranges::count(names, name) > 0;
}

/// These keep their channels, times and scales where a plain reading would not find them.
void refuseMakers(const InputFile& file, const std::vector<std::string>& names) {
    if (has(names, "/DataSet/ResolutionLevel 0")) refuseMakersFormat(file, "Imaris");
    if (has(names, "/Version") && has(names, "/Data") && has(names, "/Application"))
        refuseMakersFormat(file, "Velox EMD");
}

bool isBigDataViewer(const std::vector<std::string>& names) {
    return has(names, "/s00/resolutions") && has(names, "/s00/subdivisions");
}

std::optional<Series> seriesAt(const InputFile& file, hid_t root, const std::string& name) {
    try {
        if (H5Iget_type(Hdf5Handle(file, H5Oopen(root, name.c_str(), H5P_DEFAULT))) != H5I_DATASET) return std::nullopt;
        const DataSet data(file, root, name);
        if (!data.isImage()) return std::nullopt;
        Header sized;
        return Series{name, ArrayAxes(file, data.shape(), data.axisNames(), sized).sizeOf(data.shape())};
    } catch (const InputError&) {
        // Choosing it will tell why, and the others can still be chosen.
        return Series{name};
    }
}

std::vector<Series> imagesIn(const InputFile& file, hid_t root, const std::vector<std::string>& names,
                             Progress& progress) {
    std::vector<Series> images;
    const bool hasTables = isBigDataViewer(names);
    for (const std::string& name : names) {
        progress.check();
        if (hasTables && (name.ends_with("/resolutions") || name.ends_with("/subdivisions"))) continue;
        if (const auto series = seriesAt(file, root, name)) images.push_back(*series);
    }
    std::ranges::stable_partition(images, [](const Series& series) { return series.size.has_value(); });
    if (images.empty())
        throw InputError(TR("io", "Cannot open %1: it holds no array of numbers with two or more axes."), file.path());
    return images;
}

ReaderPointer open(const InputFile& file, const OpenRequest& request, Progress& progress) {
    const auto lock = lockHdf5();
    const std::vector<std::string> sources = confinedSources(file, request, progress);
    // The file stays open as long as its data set does.
    const Hdf5Handle root(file, H5Fopen(file.path().c_str(), H5F_ACC_RDONLY, H5P_DEFAULT));
    const std::vector<std::string> names = namesIn(file, root);
    refuseMakers(file, names);
    const bool lacksSlash =
        !request.series.empty() && !parseInteger(request.series) && !request.series.starts_with('/');
    Header header{.format = "HDF5",
                  .series = chooseSeries(file.path(), imagesIn(file, root, names, progress),
                                         lacksSlash ? '/' + request.series : request.series)};
    const auto data = std::make_shared<DataSet>(file, root, header.series.all[header.series.chosen].name);
    if (!data->isImage()) file.failUnsupported(TR("io", "this type of number"));
    const ArrayAxes axes(file, data->shape(), data->axisNames(), header);

    Encoding encoding = withPacking(*data->encoding(), [&](const char* name) { return joined(data->attribute(name)); });
    // Java has no unsigned numbers, so BigDataViewer stores its own as signed ones.
    if (isBigDataViewer(names) && encoding.number == Encoding::Number::Signed && encoding.bits == 16)
        encoding.number = Encoding::Number::Unsigned;
    header.namedFiles = sources;

    header.storedType = encoding.name();
    file.checkedBytes(header.image.size, header.image.type = encoding.type());
    data->describe(axes, header);

    if (const auto bytes = data->externalBytes()) {
        encoding.bigEndian = data->isBigEndian();
        return rawReader(*bytes, header, RawLayout::dense(encoding, 0, header.image.size, axes.fastestFirst()),
                         progress);
    }
    const Size& chunk = header.chunk;
    // Pieces of whole chunks bound the memory, and leave room for cancelling.
    const Size piece{roundUp(header.image.size.x, chunk.x),
                     roundUp(divideUp(1 << 22, header.image.size.x * chunk.z), chunk.y), chunk.z, roundUp(4, chunk.c),
                     chunk.t};
    return readerOf(header, [=](const View& into, Progress& progress) {
        for (const Box& cell : cellsOver(into.box, piece)) {
            progress.check();
            data->read(axes, encoding, into.crop(cell));
        }
    });
}

} // namespace

RETICLE_PLUGIN const Hdf5Plugin reticlePlugin{open};

} // namespace reticle::io
