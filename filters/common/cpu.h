#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/operation/device.h"
#include "filters/common/grid.h"

/// Compiles a plain loop for AVX-512, AVX2 and any x86-64, and picks one when the program starts.
#if defined(__x86_64__) && !defined(__clang__)
#define RETICLE_VECTORISED [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#else
#define RETICLE_VECTORISED
#endif

namespace reticle {

/// Cuts a box of one time point into blocks of all its channels, and shares them among the cores. It reports progress,
/// and stops when cancelled.
void forEachBlock(const Box& box, Index width, Index height, Progress& progress,
                  const std::function<void(const Box&)>& work);

/// The plain loop of the reference kernels: `work(x, y, z)` for each pixel.
void forEachPixel(const Box& box, Progress& progress, const std::function<void(int, int, int)>& work);

/// Writes one sample of a host view, rounded and clipped; `channel` counts from the view's first.
void setSample(const View& view, int x, int y, int z, int channel, double value);
/// Past the edge, the nearest sample repeats.
double nearestSample(const View& view, int x, int y, int z, int channel = 0);

/// Converts the stretch `x` of a row, repeating the nearest sample past the view's edges.
/// In these two, `Real` may also be the samples' OrderKey.
template <class Real>
void loadRow(const View& view, Range x, int y, int z, int channel, Real* to);

/// Rounds and clips values into the stretch `x` of a row.
template <class Real>
void storeRow(const Real* from, const View& view, Range x, int y, int z, int channel);

/// A block of a view with its halo, as floating point or order keys, so that loops over it need no edge tests.
template <class Real>
class PaddedBlock {
public:
    /// Vector loops may run this far past the block's right margin.
    static constexpr Index slack = 64;

    PaddedBlock(const View& view, const Box& block, const Radius& radius)
        : box_(block.grown(radius)),
          left_(radius.x),
          stride_(roundUp(box_.x.size() + slack, cacheLine / sizeof(Real))),
          samples_(new (std::align_val_t(cacheLine)) Real[stride_ * box_.y.size() * box_.z.size() * box_.c.size()]) {
        Real* to = samples_.get();
        forEachRow(box_, [&](Index y, Index z, Index c, Index) {
            loadRow(view, {box_.x.begin, box_.x.begin + stride_}, int(y), int(z), int(c - box_.c.begin), to);
            to += stride_;
        });
    }

    /// At the block's first x.
    const Real* row(Index y, Index z) const {
        return &samples_[left_ + (y - box_.y.begin) * stride_ + (z - box_.z.begin) * planeStride()];
    }
    /// From the margins' corner on.
    std::span<Real> samples() { return {samples_.get(), size_t(channelStride() * box_.c.size())}; }
    Index rowStride() const { return stride_; }
    Index planeStride() const { return stride_ * box_.y.size(); }
    Index channelStride() const { return planeStride() * box_.z.size(); }

private:
    static constexpr size_t cacheLine = 64;
    struct Free {
        void operator()(Real* samples) const { operator delete[](samples, std::align_val_t(cacheLine)); }
    };

    Box box_;
    Index left_, stride_;
    std::unique_ptr<Real[], Free> samples_;
};

} // namespace reticle
