#pragma once

#include <string>

namespace reticle {

/// One of the CUDA Toolkit's libraries. It is loaded on first use, so that the program starts without it.
class ToolkitLibrary {
public:
    /// Throws Error if it is missing.
    ToolkitLibrary(const std::string& name, int version);

    /// Throws Error if it lacks the function.
    template <class Function>
    Function* function(const char* name) const {
        return reinterpret_cast<Function*>(symbol(name));
    }

private:
    void* symbol(const char* name) const;

    void* handle_; ///< It stays loaded, since what it has made may outlive any owner.
};

} // namespace reticle

/// A function of the library, with the type that its header declares.
#define RETICLE_FROM(library, name) (library).function<decltype(name)>(#name)
