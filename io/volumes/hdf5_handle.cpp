#include "io/volumes/hdf5_handle.h"

#include <fmt/format.h>

#include <cstring>

namespace reticle::io {

std::unique_lock<std::recursive_mutex> lockHdf5() {
    static std::recursive_mutex mutex;
    std::unique_lock lock(mutex);
    // Each thread has a setting of its own.
    H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
    return lock;
}

hid_t checked(const InputFile& file, hid_t result) {
    if (result >= 0) return result;
    std::vector<std::string> causes;
    const auto note = [](unsigned, const H5E_error2_t* error, void* list) {
        static_cast<std::vector<std::string>*>(list)->emplace_back(error->desc ? error->desc : "");
        return 0;
    };
    H5Ewalk2(H5E_DEFAULT, H5E_WALK_UPWARD, note, &causes);
    for (const std::string& cause : causes) {
        if (cause.find("is not registered") != std::string::npos)
            file.failUnsupported({TR("io", "this kind of HDF5 compression without its plugin (%1)"), cause});
        if (cause.starts_with("bad version number"))
            file.failUnsupported({TR("io", "this version of HDF5 (%1; write it without libver='latest')"), cause});
        if (cause.starts_with("unable to lock")) file.failDamaged(TR("io", "another program is still writing it"));
    }
    file.failDamaged(causes.empty() ? "HDF5" : causes.front());
}

Hdf5Handle::~Hdf5Handle() {
    const auto lock = lockHdf5();
    H5Idec_ref(id_);
}

std::vector<std::string> attributeOf(const InputFile& file, hid_t object, const std::string& name) {
    constexpr Index mostValues = 64, mostBytes = 1 << 16;
    if (checked(file, H5Aexists(object, name.c_str())) == 0) return {};
    const Hdf5Handle attribute(file, H5Aopen(object, name.c_str(), H5P_DEFAULT));
    const Hdf5Handle type(file, H5Aget_type(attribute)), space(file, H5Aget_space(attribute));
    const Index count = H5Sget_simple_extent_npoints(space), bytes = Index(H5Tget_size(type));
    std::vector<std::string> values;
    // Imaris spells its texts as arrays of single letters.
    const bool isSpelt = bytes == 1 && H5Tget_class(type) == H5T_STRING;
    if (count < 1 || count > (isSpelt ? mostBytes : mostValues) || bytes > mostBytes) return values;

    if (const H5T_class_t kind = H5Tget_class(type); kind == H5T_INTEGER || kind == H5T_FLOAT) {
        std::vector<double> numbers(count);
        checked(file, H5Aread(attribute, H5T_NATIVE_DOUBLE, numbers.data()));
        for (const double number : numbers) values.push_back(fmt::format("{}", number));
    } else if (kind == H5T_STRING && H5Tis_variable_str(type) > 0) {
        std::vector<char*> strings(count);
        checked(file, H5Aread(attribute, type, static_cast<void*>(strings.data())));
        for (char* string : strings) {
            const std::unique_ptr<char, decltype(&H5free_memory)> owner(string, H5free_memory);
            values.emplace_back(string ? string : "");
        }
    } else if (kind == H5T_STRING) {
        std::string letters(count * bytes, '\0');
        checked(file, H5Aread(attribute, type, letters.data()));
        for (Index i = 0; i < count; ++i) values.emplace_back(&letters[i * bytes], strnlen(&letters[i * bytes], bytes));
    }
    return values;
}

std::vector<std::string> attributeNamesOf(const InputFile& file, hid_t object) {
    std::vector<std::string> names;
    const auto note = [](hid_t, const char* name, const H5A_info_t*, void* list) {
        static_cast<std::vector<std::string>*>(list)->emplace_back(name);
        return 0;
    };
    checked(file, H5Aiterate2(object, H5_INDEX_NAME, H5_ITER_INC, nullptr, note, &names));
    return names;
}

} // namespace reticle::io
