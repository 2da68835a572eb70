#include "filters/network/tiling.h"

#include <numeric>

namespace reticle {

WindowTiling::WindowTiling(Index length, Index wanted, const NeuralNetwork::Sizes& sizes,
                           const NeuralNetwork::Mapping& mapping, bool blends)
    : length_(length),
      sizes_(sizes),
      mapping_(mapping),
      span_(sizes.atLeast(std::min(length, std::max(wanted, 4 * mapping.halo.value_or(0))) + 2 * mapping.crop) -
            2 * mapping.crop),
      stride_(span_) {
    if (span_ >= length) return;
    // With no halo stated, a window's rim is dropped, and a wide fade hides what differences remain.
    const Index unstated = mapping.crop > 0 ? 0 : std::min<Index>(span_ / 8, 96);
    const Index halo = std::min(mapping.halo.value_or(unstated), (span_ - 1) / 2);
    stride_ = span_ - 2 * halo - (mapping.halo ? 0 : span_ / 8);
    // Windows pool the same pixels together only if they lie a multiple of the network's coarsest grid apart.
    const Index grid = Index(std::bit_floor(size_t(std::clamp<Index>(stride_ / 4, 1, 64))));
    const Index own = sizes.step > 0 && std::lcm(grid, sizes.step) <= stride_ ? sizes.step : 1;
    const Index multiple = std::lcm(std::lcm(grid, own), mapping.coarser);
    stride_ = std::max(roundDown(stride_, multiple), mapping.coarser);
    count_ = divideUp(length - span_, stride_) + 1;
    fade_ = blends ? std::max<Index>(span_ - stride_ - 2 * halo, 0) : 0;
}

Range WindowTiling::inputOf(Index window) const {
    const Index begin = window * stride_, crop = mapping_.crop;
    return {begin - crop, begin - crop + sizes_.atLeast(std::min(span_, length_ - begin) + 2 * crop)};
}

Range WindowTiling::windowsOver(Range pixels) const {
    Range windows{std::max<Index>((pixels.begin - toOutput(span_)) / toOutput(stride_), 0),
                  std::min(divideUp(pixels.end, toOutput(stride_)), count_)};
    while (rise(windows.begin + 1, pixels.begin) == 1) ++windows.begin;
    while (rise(windows.end - 1, pixels.end - 1) == 0) --windows.end;
    return windows;
}

float WindowTiling::rise(Index window, Index pixel) const {
    if (window == 0 || window >= count_) return window == 0 ? 1 : 0;
    const double scale = double(mapping_.finer) / double(mapping_.coarser);
    const double past = (double(pixel) + 0.5) / scale - double(window * stride_) - double(span_ - stride_) / 2;
    return fade_ == 0 ? float(past >= 0) : float(std::clamp(0.5 + past / double(fade_), 0.0, 1.0));
}

} // namespace reticle
