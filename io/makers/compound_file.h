#pragma once

#include <map>

#include "io/common/input_file.h"

namespace reticle::io {

/// The streams of a file in Microsoft's compound format, MS-CFB, by their own names and whatever storage they lie in.
class CompoundFile {
public:
    static bool isOne(const InputFile& file) { return file.start().starts_with("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"); }

    explicit CompoundFile(InputFile file);

    bool has(const std::string& name) const { return streams_.contains(name); }
    /// Refuses the file if it has none of that name.
    InputFile stream(const std::string& name) const;

private:
    struct Stream {
        std::uint32_t first;
        Index bytes;
    };

    /// Sectors of one size, and the table that says which follows each.
    struct Sectors {
        /// With no length given, all of the chain.
        InputFile chain(const InputFile& within, std::uint32_t first, std::optional<Index> length = {}) const;

        Index offset = 0, bytes = 0;
        std::vector<std::uint32_t> next;
    };

    InputFile file_;
    std::optional<InputFile> small_; ///< The stream that holds the small ones.
    Sectors sectors_, smallSectors_;
    Index leastLarge_ = 0;
    std::map<std::string, Stream> streams_;
};

} // namespace reticle::io
