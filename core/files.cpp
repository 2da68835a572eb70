#include "core/files.h"

#include "core/text.h"

namespace reticle {

std::string baseName(const std::string& name) {
    std::filesystem::path path = name.starts_with("sample:") ? name.substr(name.find(':') + 1) : name;
    if (lowerCase(path.extension().string()) == ".gz") path = path.stem();
    path = path.stem();
    return (lowerCase(path.extension().string()) == ".ome" ? path.stem() : path).string();
}

} // namespace reticle
