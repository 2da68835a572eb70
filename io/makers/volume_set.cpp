#include "io/makers/volume_set.h"

#include "io/common/recent.h"

namespace reticle::io {

ReaderPointer volumeSetReader(const InputFile& file, Header header, const OpenVolume& open,
                              const std::function<void(Header&)>& calibrate, Progress& progress) {
    Size& size = header.image.size;
    if (double(size.c) * double(size.t) > 1 << 20) requireFewBlocks(file, INFINITY);
    std::vector<std::pair<Index, Index>> present;
    for (Index t = 0; t < size.t; ++t)
        for (Index c = 0; c < size.c; ++c) {
            progress.check();
            if (open(0, c, t)) present.emplace_back(c, t);
        }
    if (present.empty()) file.failDamaged(TR("io", "it holds no pixels"));

    constexpr Index mostLevels = 32;
    std::vector<Header> levels;
    while (std::ssize(levels) < mostLevels) {
        const ReaderPointer volume = open(std::ssize(levels), present.front().first, present.front().second);
        if (!volume) break;
        const Header& own = volume->header();
        if (levels.empty()) {
            size = {own.image.size.x, own.image.size.y, own.image.size.z, size.c, size.t};
            std::tie(header.image.type, header.storedType) = std::tie(own.image.type, own.storedType);
            calibrate(header);
        }
        levels.push_back(levels.empty() ? header : levelHeader(header, own.image.size));
        levels.back().chunk = own.chunk;
    }
    ReaderPointer reader;
    for (; !levels.empty(); levels.pop_back()) {
        std::vector<Block> blocks;
        for (const auto& [c, t] : present)
            blocks.push_back({levels.back().image.box().with(Axis::C, Range::at(c)).with(Axis::T, Range::at(t))});
        const auto opened = std::make_shared<Recent<ReaderPointer>>(8);
        const auto read = [=, level = std::ssize(levels) - 1](size_t number, const View& part, Progress& own) {
            const ReaderPointer volume =
                opened->get(Index(number), [&] { return open(level, present[number].first, present[number].second); });
            if (!volume) file.failDamaged(TR("io", "its planes differ in size or type"));
            readImage(file, *volume, blocks[number].box, part, own);
        };
        reader = blockReader(file, levels.back(), blocks, read, reader);
    }
    return reader;
}

} // namespace reticle::io
