#pragma once

#include <hdf5.h>

#include <mutex>

#include "io/common/input_file.h"

namespace reticle::io {

/// Hold it for every call into HDF5, not every build of which is safe for threads. It also keeps the library quiet.
[[nodiscard]] std::unique_lock<std::recursive_mutex> lockHdf5();

/// Refuses the file, in HDF5's own words, if the result of a call is negative.
hid_t checked(const InputFile& file, hid_t result);

/// Owns an identifier of any kind.
class Hdf5Handle {
public:
    Hdf5Handle(const InputFile& file, hid_t id) : id_(checked(file, id)) {}
    ~Hdf5Handle();
    Hdf5Handle(const Hdf5Handle&) = delete;
    Hdf5Handle& operator=(const Hdf5Handle&) = delete;

    operator hid_t() const { return id_; }

private:
    hid_t id_;
};

/// An attribute's values as text: none, if it holds neither numbers nor strings, or very many.
std::vector<std::string> attributeOf(const InputFile& file, hid_t object, const std::string& name);
std::vector<std::string> attributeNamesOf(const InputFile& file, hid_t object);

} // namespace reticle::io
