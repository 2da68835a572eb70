#include "core/base/error.h"

namespace reticle {

Message explain(const std::exception& exception) {
    if (const auto* error = dynamic_cast<const Error*>(&exception)) return error->message();
    if (dynamic_cast<const std::bad_alloc*>(&exception)) return TR("core", "The computer has run out of memory.");
    return {TR("core", "Internal error; please report it: %1"), exception.what()};
}

} // namespace reticle
