#include "io/volumes/hdf5_data_set.h"

#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "io/common/raw.h"
#include "io/common/spacing.h"

namespace reticle::io {

std::vector<Index> DataSet::shape() const {
    const Hdf5Handle space(file_, H5Dget_space(handle_));
    std::array<hsize_t, H5S_MAX_RANK> lengths{};
    return {lengths.begin(),
            lengths.begin() + checked(file_, H5Sget_simple_extent_dims(space, lengths.data(), nullptr))};
}

std::optional<Encoding> DataSet::encoding() const {
    using enum Encoding::Number;
    const H5T_class_t kind = H5Tget_class(type_);
    if (kind != H5T_INTEGER && kind != H5T_FLOAT && kind != H5T_ENUM) return std::nullopt;
    const Encoding encoding{kind == H5T_FLOAT ? Float : (H5Tget_sign(type_) == H5T_SGN_2 ? Signed : Unsigned),
                            int(8 * std::bit_ceil(std::min<size_t>(H5Tget_size(type_), 16)))};
    return encoding.readable() ? std::optional(encoding) : std::nullopt;
}

std::vector<std::string> DataSet::axisNames() const {
    std::vector<std::string> names = attribute("DIMENSION_LABELS");
    if (const auto tags = attribute("axistags"); names.empty() && tags.size() == 1)
        if (const auto json = nlohmann::json::parse(tags.front(), nullptr, false); json.contains("axes"))
            for (const auto& axis : json["axes"])
                names.push_back(axis.contains("key") && axis["key"].is_string() ? axis["key"].get<std::string>() : "");
    if (!isColour()) return names;
    if (joined(attribute("INTERLACE_MODE")) == "INTERLACE_PLANE") return {"c", "y", "x"};
    return {"y", "x", "c"};
}

void DataSet::describe(const ArrayAxes& axes, Header& header) const {
    for (const std::string& name : attributeNamesOf(file_, handle_))
        if (const auto values = attribute(name); !values.empty()) header.metadata.emplace_back(name, joined(values));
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

void DataSet::read(const ArrayAxes& axes, Encoding encoding, const View& into) const {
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

bool DataSet::isColour() const {
    return joined(attribute("IMAGE_SUBCLASS")) == "IMAGE_TRUECOLOR";
}

ReaderPointer dataSetReader(const InputFile& file, const std::shared_ptr<const DataSet>& data,
                            const std::vector<std::string>& axisNames, Encoding encoding, Header header,
                            Progress& progress) {
    const ArrayAxes axes(file, data->shape(), axisNames, header);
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

bool hasObject(hid_t root, const std::string& path) {
    for (size_t end = 0; end != std::string::npos;)
        if (end = path.find('/', end + 1); H5Lexists(root, path.substr(0, end).c_str(), H5P_DEFAULT) <= 0) return false;
    return true;
}

} // namespace reticle::io
