#pragma once

#include "io/zarr/node.h"

namespace reticle::io {

/// What an image becomes in OME-Zarr 0.4, which most programs read. Each level halves x and y.
class Pyramid {
public:
    explicit Pyramid(ImageInfo info);

    Size chunk(size_t level) const;
    /// The path, within the store, of the chunk that holds a box's corner.
    std::string chunkName(size_t level, const Box& box) const;
    /// The next level's pixels for a part that begins at even x and y.
    Tile halved(const View& from) const;

    Json array(size_t level) const;
    /// `ranges` are those of each channel's values, as far as they are known.
    Json attributes(const std::string& name, const std::vector<Interval>& ranges) const;
    bool describesChannels() const { return image.rgb || !image.channels.empty(); }

    ImageInfo image;
    std::vector<Size> sizes;

private:
    /// The mean of two labels would be a third.
    bool averages() const { return !image.isCategorical(); }

    template <class Value>
    auto list(const Value& valueOf) const {
        std::vector<decltype(valueOf(Axis::X))> values;
        for (const Axis axis : axes_) values.push_back(valueOf(axis));
        return values;
    }

    Json describe(Axis axis) const;
    Json place(size_t level) const;
    Json describeChannel(Index c, const Interval& range) const;

    std::vector<Axis> axes_; ///< The slowest first.
};

} // namespace reticle::io
