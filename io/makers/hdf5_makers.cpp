#include "io/makers/hdf5_makers.h"

#include "io/makers/cursor.h"
#include "io/volumes/hdf5_data_set.h"

namespace reticle::io {

Hdf5Root openRoot(const InputFile& file) {
    return std::make_shared<Hdf5Handle>(file, H5Fopen(file.path().c_str(), H5F_ACC_RDONLY, H5P_DEFAULT));
}

ReaderPointer volumeAt(const InputFile& file, hid_t root, const std::string& path, bool isFromJava) {
    const auto lock = lockHdf5();
    if (!hasObject(root, path)) return nullptr;
    const auto data = std::make_shared<DataSet>(file, root, path);
    if (!data->isImage() || data->shape().size() != 3) failSenseless(file);
    Encoding encoding = *data->encoding();
    if (isFromJava && encoding == Encoding::of(SampleType::Int16)) encoding.number = Encoding::Number::Unsigned;
    Progress uncancelled;
    return dataSetReader(file, data, {"z", "y", "x"}, encoding, {}, uncancelled);
}

} // namespace reticle::io
