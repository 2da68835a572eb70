#include "gpu/library.h"

#include <dlfcn.h>

#include "core/base/error.h"

namespace reticle {

ToolkitLibrary::ToolkitLibrary(const std::string& name, int version) {
    const std::string file = "lib" + name + ".so." + std::to_string(version);
    handle_ = dlopen(file.c_str(), RTLD_NOW);
    if (!handle_) handle_ = dlopen((RETICLE_CUDA_LIBRARIES "/" + file).c_str(), RTLD_NOW);
    if (!handle_) throw Error(TR("gpu", "This needs %1 from the CUDA Toolkit. Install it, or use the CPU."), file);
}

void* ToolkitLibrary::symbol(const char* name) const {
    if (void* address = dlsym(handle_, name)) return address;
    throw Error(TR("gpu", "The CUDA Toolkit's libraries lack %1. Update them, or use the CPU."), name);
}

} // namespace reticle
