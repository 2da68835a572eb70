#pragma once

#include <nlohmann/json.hpp>

#include "io/common/input_file.h"

namespace reticle::io {

using Json = nlohmann::json;

/// The metadata of a group or an array, in Zarr v2 or v3.
struct ZarrNode {
    explicit ZarrNode(const std::filesystem::path& folder);
    static bool isAt(const std::filesystem::path& folder);

    bool isArray() const { return description.contains("shape"); }
    /// The attributes that OME defines.
    const Json& ome() const { return attributes.contains("ome") ? attributes["ome"] : attributes; }

    /// Runs `work`, and refuses the file if its JSON lacks what that asks for.
    auto interpret(const auto& work) const {
        try {
            return work();
        } catch (const Json::exception& error) {
            fail(error);
        }
    }

    std::filesystem::path folder;
    InputFile file;
    Json description, attributes;

private:
    [[noreturn]] void fail(const Json::exception& error) const;
};

/// Changes when another program edits the attributes that OME defines.
std::uint32_t checksumOfOme(const Json& attributes);

} // namespace reticle::io
