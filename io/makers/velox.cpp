// Velox's EMD: an HDF5 with an array of y, x and t for each detector, and beside it a column of JSON for each frame.
#include "io/common/spacing.h"
#include "io/common/unread_formats.h"
#include "io/makers/hdf5_makers.h"
#include "io/makers/tag_tree.h"
#include "io/volumes/hdf5_data_set.h"

namespace reticle::io {
namespace {

const std::vector<std::string> axisNames{"y", "x", "t"};

/// Of the first frame.
Tag metadataOf(const InputFile& file, hid_t root, const std::string& group) {
    constexpr Index longest = 16 << 20;
    if (!hasObject(root, group + "/Metadata")) return {};
    const DataSet data(file, root, group + "/Metadata");
    if (!data.isImage() || data.shape().size() != 2 || data.shape()[0] > longest) return {};
    Header sized;
    const Tile letters = hostTile({{0, 1}, {0, data.shape()[0]}}, SampleType::UInt8);
    data.read(ArrayAxes(file, data.shape(), {"y", "x"}, sized), Encoding::of(letters.type), letters);
    const std::string_view json(reinterpret_cast<const char*>(letters.data), letters.bytes());
    return tagsOfJson(json.substr(0, json.find('\0')));
}

} // namespace

bool isVelox(hid_t root) {
    return hasObject(root, "/Version") && hasObject(root, "/Data") && hasObject(root, "/Application");
}

ReaderPointer openVelox(const InputFile& file, hid_t root, const std::vector<std::string>& names, Header header,
                        const OpenRequest& request, Progress& progress) {
    std::vector<std::string> groups;
    std::vector<Series> all;
    for (const std::string& name : names) {
        progress.check();
        if (!name.starts_with("/Data/") || !name.ends_with("/Data") || name.size() < 12) continue;
        const std::string group = name.substr(0, name.size() - 5);
        const auto data = name.starts_with("/Data/Image/") ? std::make_unique<DataSet>(file, root, name) : nullptr;
        if (!data || !data->isImage() || data->shape().size() != 3) {
            header.partial = true;
            continue;
        }
        const std::vector<Index> shape = data->shape();
        all.push_back({metadataOf(file, root, groups.emplace_back(group))["BinaryResult/Detector"].text,
                       Size{shape[1], shape[0], 1, 1, shape[2]}});
    }
    if (all.empty()) refuseMakersFormat(file, "Velox EMD (spectra)");
    header.format = "Velox EMD";
    header.series = chooseSeries(file.path(), std::move(all), request.series);
    const std::string& group = groups[header.series.chosen];
    const Tag metadata = metadataOf(file, root, group), &result = metadata["BinaryResult"];
    if (result["PixelUnitX"].text == "m")
        setSpacing(file.path(), header, 0, 1e9 * result["PixelSize/width"].number().value_or(0), "nm");
    if (result["PixelUnitY"].text == "m")
        setSpacing(file.path(), header, 1, 1e9 * result["PixelSize/height"].number().value_or(0), "nm");
    if (const auto seconds = metadata["Scan/FrameTime"].number();
        seconds > 0 && header.series.all[header.series.chosen].size->t > 1)
        header.image.calibration.frameSeconds = seconds;
    listTags(metadata, header);
    const auto data = std::make_shared<DataSet>(file, root, group + "/Data");
    return dataSetReader(file, data, axisNames, *data->encoding(), header, progress);
}

} // namespace reticle::io
