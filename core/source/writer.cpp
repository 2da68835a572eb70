#include "core/source/writer.h"

namespace reticle {

bool namesPlanes(const std::filesystem::path& path) {
    const auto holds = [name = path.filename().string()](const char* mark) {
        return name.find(mark) != std::string::npos;
    };
    return holds("{z}") || holds("{c}") || holds("{t}");
}

} // namespace reticle
