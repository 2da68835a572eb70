#include "io/common/plugin.h"

#include <dlfcn.h>

#include "core/base/error.h"

namespace reticle::io {

const void* loadPlugin(const std::string& name) {
    void* library = dlopen(("libreticle-" + name + ".so").c_str(), RTLD_LAZY);
    if (const void* exported = library ? dlsym(library, "reticlePlugin") : nullptr) return exported;
    throw Error(TR("io", "A part of Reticle that this file needs cannot be loaded (%1). Install Reticle again."),
                std::string(dlerror()));
}

} // namespace reticle::io
