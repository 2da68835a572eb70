#pragma once

#include "core/image/statistics.h"
#include "core/operation/filter.h"

namespace reticle {

inline constexpr int largestRadius = 127;

/// A filter of one image that works on each channel and time point by itself, and leaves alpha alone.
class ChannelOperation : public Operation {
public:
    ImageInfo output() const override { return input(); }
    Box inputBox(size_t, const Box& box) const override { return box.grown(reach()); }
    Size grain() const override { return {.c = joinsColours() && input_.rgb ? input_.size.c : 1}; }
    void compute(Context& context, std::span<const View> inputs, const View& output) const final;

protected:
    explicit ChannelOperation(std::span<const ImageInfo> inputs) : input_(inputs.front()) {}

    const ImageInfo& input() const { return input_; }

    virtual Radius reach() const = 0;
    /// Whether red, green and blue are computed together.
    virtual bool joinsColours() const { return false; }

    /// Both views are of one time point and of one channel, or of three for a filter that joins colours.
    virtual void computeVolume(Context& context, const View& in, const View& out) const = 0;
    /// Keeps the values, in the output's type.
    virtual void computeAlpha(Context& context, const View& in, const View& out) const;

    /// All of the input at a box's channels and time.
    Box wholeVolume(const Box& box) const;

private:
    ImageInfo input_;
};

/// A filter of several images on one grid, run on each channel and time point by itself. A later input with one plane,
/// channel or time point is broadcast. If the result has alpha, it is the first input's.
class JointOperation : public Operation {
public:
    ImageInfo output() const override { return result_; }
    Box inputBox(size_t port, const Box& box) const override;

    void compute(Context& context, std::span<const View> inputs, const View& output) const final;

protected:
    /// Throws UsageError if their channels or time points do not match.
    JointOperation(std::span<const ImageInfo> inputs, ImageInfo result);

    virtual void computeVolume(Context& context, std::span<const View> in, const View& out) const = 0;
    Box wholeVolume(const Box& box) const { return result_.box().with(Axis::C, box.c).with(Axis::T, box.t); }

private:
    ImageInfo result_;
    std::vector<Size> sizes_; ///< Without alpha.
};

ImageInfo withoutAlpha(ImageInfo image);
/// A mask, or labels, on an image's grid.
ImageInfo maskOf(const ImageInfo& image);
ImageInfo labelsOf(const ImageInfo& image);
/// Labels that keep the numbers of these, and so their names.
ImageInfo sameObjectsAs(const ImageInfo& labels);
Input maskInput();
Input labelsInput();

/// The same numbers in another type.
ImageInfo withType(ImageInfo image, SampleType type);

/// The description of values that are no longer the file's: a palette's indices, say, after a filter has mixed them.
ImageInfo withNewValues(ImageInfo image, SampleType type);

/// For means of the values: as withNewValues(), but a picture that keeps its type stays one.
ImageInfo withMeans(const ImageInfo& image, SampleType type);

/// The description of values from 0 to 1 that are shown as they are.
ImageInfo pictureOf(const ImageInfo& image);

/// The parameters that all window filters share.
Parameter radiusParameter(Interval usual);
Parameter radiusZParameter();

/// Rounded to nearest. Throws UsageError as Length::pixels() does.
double wholePixels(const Length& length, const Calibration& calibration, Axis axis, std::string_view key);

/// A window's radius in pixels, rounded to nearest. Throws UsageError past the limit.
Radius reachInPixels(const Length& radius, const Length& radiusZ, const ImageInfo& image, int limit = largestRadius);
/// The same, for a filter whose work grows with the window's volume, which has a limit too.
Radius radiusInPixels(const Length& radius, const Length& radiusZ, const ImageInfo& image);

} // namespace reticle
