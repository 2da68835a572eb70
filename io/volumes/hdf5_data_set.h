#pragma once

#include "io/common/array_axes.h"
#include "io/common/encoding.h"
#include "io/volumes/hdf5_sources.h"

namespace reticle::io {

/// An array in an HDF5 file, which stays open as long as this does. Hold the lock for all but read().
class DataSet {
public:
    DataSet(const InputFile& file, hid_t parent, const std::string& name)
        : file_(file), handle_(file, H5Dopen2(parent, name.c_str(), H5P_DEFAULT)), type_(file, H5Dget_type(handle_)) {}

    std::vector<Index> shape() const;
    /// As stored, if it is a number. h5py stores booleans as an enumeration.
    std::optional<Encoding> encoding() const;
    bool isImage() const { return encoding() && shape().size() >= 2 && std::ranges::count(shape(), 0) == 0; }
    std::vector<std::string> attribute(const std::string& name) const { return attributeOf(file_, handle_, name); }
    /// From HDF5's own labels, from ilastik's tags, or from its marks of a colour image.
    std::vector<std::string> axisNames() const;
    std::optional<InputFile> externalBytes() const { return externalBytesOf(file_, handle_); }
    bool isBigEndian() const { return H5Tget_order(type_) == H5T_ORDER_BE; }
    bool isColour() const;

    void describe(const ArrayAxes& axes, Header& header) const;
    void read(const ArrayAxes& axes, Encoding encoding, const View& into) const;

private:
    InputFile file_;
    Hdf5Handle handle_, type_;
};

/// Reads a data set whose axes have these names. The header gets its size, type and chunk.
ReaderPointer dataSetReader(const InputFile& file, const std::shared_ptr<const DataSet>& data,
                            const std::vector<std::string>& axisNames, Encoding encoding, Header header,
                            Progress& progress);

/// Whether each link on the path is there.
bool hasObject(hid_t root, const std::string& path);

} // namespace reticle::io
