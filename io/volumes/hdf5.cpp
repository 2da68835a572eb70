#include "core/base/error.h"
#include "core/base/text.h"
#include "io/common/packing.h"
#include "io/makers/hdf5_makers.h"
#include "io/plugin_formats.h"
#include "io/volumes/hdf5_data_set.h"

namespace reticle::io {
namespace {

bool has(const std::vector<std::string>& names, std::string_view name) {
    return std::ranges::count(names, name) > 0;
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
    const Hdf5Root held = openRoot(file);
    const hid_t root = *held;
    if (isImaris(root)) return openImaris(file, held, {.namedFiles = sources}, progress);
    const std::vector<std::string> names = namesIn(file, root);
    if (isVelox(root)) return openVelox(file, root, names, {.namedFiles = sources}, request, progress);
    const bool lacksSlash =
        !request.series.empty() && !parseInteger(request.series) && !request.series.starts_with('/');
    Header header{.format = "HDF5",
                  .series = chooseSeries(file.path(), imagesIn(file, root, names, progress),
                                         lacksSlash ? '/' + request.series : request.series)};
    const auto data = std::make_shared<DataSet>(file, root, header.series.all[header.series.chosen].name);
    if (!data->isImage()) file.failUnsupported(TR("io", "this type of number"));
    Encoding encoding = withPacking(*data->encoding(), [&](const char* name) { return joined(data->attribute(name)); });
    // Java has no unsigned numbers, so BigDataViewer stores its own as signed ones.
    if (isBigDataViewer(names) && encoding.number == Encoding::Number::Signed && encoding.bits == 16)
        encoding.number = Encoding::Number::Unsigned;
    header.namedFiles = sources;

    return dataSetReader(file, data, data->axisNames(), encoding, header, progress);
}

OpenArray bigDataViewerArrays(const InputFile& file, const OpenRequest& request, Progress& progress) {
    const auto lock = lockHdf5();
    confinedSources(file, request, progress);
    return [file, root = openRoot(file)](const std::string& path) { return volumeAt(file, *root, path, true); };
}

} // namespace

RETICLE_PLUGIN const Hdf5Plugin reticlePlugin{open, bigDataViewerArrays};

} // namespace reticle::io
