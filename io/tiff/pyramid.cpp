#include "core/base/error.h"
#include "io/tiff/metadata.h"

namespace reticle::io {
namespace {

/// Each halves the sides at least, or nearly.
constexpr size_t mostLevels = 32;

bool isReductionOf(const TiffPage& page, const PageShape& full) {
    PageShape shape = page.shape;
    // Either side may have been rounded.
    const bool inProportion =
        std::abs(shape.width * full.height - shape.height * full.width) <= full.width + full.height;
    const bool smaller = shape.width < full.width && shape.height <= full.height;
    std::tie(shape.width, shape.height) = std::tie(full.width, full.height);
    return smaller && inProportion && shape == full && !page.unsupported;
}

/// OME-TIFF keeps each plane's levels under it.
std::vector<std::vector<TiffPage>> inSubDirectories(const InputFile& file, const TiffStack& stack, Progress& progress) {
    std::vector<std::vector<TiffPage>> levels(std::min(stack.pages.front().subDirectories.size(), mostLevels));
    if (levels.empty()) return {};
    TiffFile tiff(file);
    for (const TiffPage& page : stack.pages) {
        progress.check();
        if (page.subDirectories.size() < levels.size() || !page.otherFile.empty()) return {};
        for (size_t level = 0; level < levels.size(); ++level)
            levels[level].push_back(tiff.pageAt(page.subDirectories[level]));
    }
    return levels;
}

/// Other programs put them after the one plane. A page in strips is more likely a preview with a contrast of its own.
std::vector<std::vector<TiffPage>> amongPages(const TiffStack& stack, const std::vector<TiffPage>& pages) {
    auto page = std::ranges::find(pages, stack.pages.front().directory, &TiffPage::directory);
    if (stack.pages.size() > 1 || page == pages.end() || !stack.pages.front().otherFile.empty()) return {};
    std::vector<std::vector<TiffPage>> levels;
    for (++page; page != pages.end() && page->reduced && levels.size() < mostLevels; ++page)
        if (page->tiled) levels.push_back({*page});
    return levels;
}

} // namespace

std::vector<TiffStack> levelsOf(const InputFile& file, const TiffStack& stack, const std::vector<TiffPage>& pages,
                                Progress& progress) try {
    std::vector<std::vector<TiffPage>> candidates = inSubDirectories(file, stack, progress);
    if (candidates.empty()) candidates = amongPages(stack, pages);
    std::vector<TiffStack> levels;
    for (std::vector<TiffPage>& planes : candidates) {
        const PageShape shape = planes.front().shape;
        const auto suits = [&](const TiffPage& page) {
            return page.shape == shape && isReductionOf(page, stack.pages.front().shape);
        };
        if (!std::ranges::all_of(planes, suits) ||
            (!levels.empty() && shape.width >= levels.back().header.image.size.x))
            continue;
        TiffStack& level = levels.emplace_back(stack);
        level.pages = std::move(planes);
        level.header.image.size.x = shape.width;
        level.header.image.size.y = shape.height;
    }
    return levels;
} catch (const InputError&) {
    // The image itself is whole.
    return {};
}

} // namespace reticle::io
