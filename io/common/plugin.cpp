#include "io/common/plugin.h"

#include <dlfcn.h>
#include <link.h>

#include "core/base/error.h"

namespace reticle::io {

namespace {

[[noreturn]] void refuseMissing(const std::string& cause) {
    throw Error(TR("io", "A part of Reticle that this file needs cannot be loaded (%1). Install Reticle again."),
                cause);
}

} // namespace

const void* loadPlugin(const std::string& name) {
    void* library = dlopen(("libreticle-" + name + ".so").c_str(), RTLD_LAZY);
    if (const void* exported = library ? dlsym(library, "reticlePlugin") : nullptr) return exported;
    refuseMissing(dlerror());
}

std::string helperProgram(const std::string& name) {
    // This code is part of the program, which has no name here, or of Python's module.
    Dl_info info{};
    link_map* own = nullptr;
    dladdr1(reinterpret_cast<void*>(&helperProgram), &info, reinterpret_cast<void**>(&own), RTLD_DL_LINKMAP);
    std::error_code unknown;
    const auto folder =
        std::filesystem::canonical(own && *own->l_name ? own->l_name : "/proc/self/exe", unknown).parent_path();
    for (const auto& path : {folder / name, folder / ".." / RETICLE_PLUGIN_DIR / name})
        if (exists(path, unknown)) return path;
    refuseMissing(name);
}

} // namespace reticle::io
