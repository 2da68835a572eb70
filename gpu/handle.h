#pragma once

#include <memory>

#include "gpu/check.h"

namespace reticle {

template <auto Release>
struct Releaser {
    void operator()(auto* handle) const { forgive(Release(handle)); }
};

/// Owns one of CUDA's opaque pointers.
template <class Pointer, auto Release>
using Handle = std::unique_ptr<std::remove_pointer_t<Pointer>, Releaser<Release>>;

/// Fills a handle from a call that returns the new object through its first argument.
template <class Owner, class Create, class... Arguments>
Owner makeHandle(Create create, Arguments... arguments) {
    typename Owner::pointer raw = nullptr;
    check(create(&raw, arguments...));
    return Owner(raw);
}

} // namespace reticle
