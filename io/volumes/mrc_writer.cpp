#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstring>
#include <numbers>

#include "core/base/units.h"
#include "io/common/notes.h"
#include "io/common/raw_writer.h"
#include "io/common/spacing.h"
#include "io/volumes/mrc_header.h"

namespace reticle::io {
namespace {

using enum MrcHeader::Name;

constexpr Text label = TR("io", "MRC");

/// The standard's bytes are signed, so unsigned ones are widened.
SampleType storedType(SampleType type) {
    return type == SampleType::UInt8 ? SampleType::UInt16 : type;
}

int modeOf(const WriteRequest& request) {
    switch (storedType(request.image.type)) {
    case SampleType::Int8: return 0;
    case SampleType::Int16: return 1;
    case SampleType::Float32: return 2;
    case SampleType::UInt16: return 6;
    default:
        refuseToWrite(request.path, label, {TR("io", "%1 values"), nameOf(request.image.type)},
                      TR("io", "change the type with the convert filter"));
    }
}

MrcHeader headerFor(const WriteRequest& request, std::vector<Message>& warnings) {
    const Size& size = request.image.size;
    if (size.c > 1)
        refuseToWrite(request.path, label, TR("io", "channels"), TR("io", "put {c} in the name, for a file of each"));
    if (size.z * size.t > std::numeric_limits<std::int32_t>::max())
        refuseToWrite(request.path, label, {TR("io", "a stack of %1 planes"), size.z * size.t},
                      TR("io", "save a smaller part"));
    const Calibration calibration = request.image.calibration.in("angstrom");
    if (calibration.hasSpacing() && !metresPer(calibration.unit))
        warnings.emplace_back(TR("io", "The image's spacing has no unit, but in %1 it stands for ångström."),
                              request.path);
    const Triple spacing = calibration.hasSpacing() || calibration.pitch != Calibration().pitch
                               ? completeSpacing(request, calibration, warnings)
                               : Triple{};
    const Orientation& axes = calibration.directions;
    const bool turned = calibration.patient || axes != unitAxes;

    MrcHeader header;
    for (size_t axis = 0; axis < 3; ++axis) {
        const Index length = size[Axis(axis)];
        header.setInteger(Counts, length * (axis == 2 ? size.t : 1), axis);
        header.setInteger(Intervals, length, axis);
        header.setReal(CellLengths, spacing[axis] * double(length), axis);
        const double cosine = calibration.isSheared() ? dot(axes[(axis + 1) % 3], axes[(axis + 2) % 3]) : 0;
        header.setReal(CellAngles, std::acos(cosine) * 180 / std::numbers::pi, axis);
        header.setInteger(AxisOrder, Index(axis) + 1, axis);
        header.setReal(Origin, calibration.origin[axis], axis);
        if (turned)
            fmt::format("{}{} {:.12f}", MrcHeader::axisLabel, axisLetters[axis], fmt::join(axes[axis], " "))
                .copy(header.labels[axis].data(), header.labels[axis].size());
    }
    Index labels = turned ? 3 : 0;
    if (const std::string note = shortNoteOf(request); !note.empty())
        note.copy(header.labels[labels++].data(), header.labels[0].size());
    header.setInteger(LabelCount, labels);
    header.setInteger(Mode, modeOf(request));
    header.setInteger(SpaceGroup, size.t > 1 ? MrcHeader::volumeSeries : Index(size.z > 1));
    header.setInteger(Version, MrcHeader::firstStandard);
    std::memcpy(&header.words[Stamp], "MAP \x44\x44\0", 8);
    return header;
}

/// The header holds the statistics of the values, so it is written last.
class MrcWriter final : public RawWriter {
public:
    MrcWriter(const WriteRequest& request, const MrcHeader& header)
        : RawWriter(request, RawLayout::dense(Encoding::of(storedType(request.image.type)), sizeof header,
                                              request.image.size, allAxes)),
          header_(header) {}

    void write(const View& part) override {
        visitType(part.type, [&]<class T>(T) {
            forEachRow(part.box, [&](Index y, Index z, Index c, Index t) {
                for (const double value : std::span(part.row<T>(y, z, c, t), part.box.x.size())) count(value);
            });
        });
        if (part.type == storedType(part.type))
            RawWriter::write(part);
        else
            writeWidened(part);
    }

    void finish(Progress& progress) override {
        const double samples = std::max(samples_, 1.0), shift = sum_ / samples;
        header_.setReal(Least, range_.width() >= 0 ? range_.low : 0);
        header_.setReal(Greatest, range_.width() >= 0 ? range_.high : 0);
        header_.setReal(Mean, first_ + shift);
        header_.setReal(Deviation, std::sqrt(std::max(squares_ / samples - shift * shift, 0.0)));
        file().writeAt(0, std::as_bytes(std::span(&header_, 1)));
        RawWriter::finish(progress);
    }

private:
    /// The sums are of differences from the first value, so that a large mean does not swamp the deviation.
    void count(double value) {
        if (!std::isfinite(value)) return;
        if (samples_++ == 0) first_ = value;
        range_ = {std::min(range_.low, value), std::max(range_.high, value)};
        sum_ += value - first_;
        squares_ += (value - first_) * (value - first_);
    }

    void writeWidened(const View& part) {
        for (const Box& cell : cellsOver(part.box, {4096, 256})) {
            const View bytes = part.crop(cell);
            const Tile wide = hostTile(bytes.box, SampleType::UInt16);
            forEachRow(bytes.box, [&](Index y, Index z, Index c, Index t) {
                std::copy_n(bytes.row<std::uint8_t>(y, z, c, t), bytes.box.x.size(),
                            wide.row<std::uint16_t>(y, z, c, t));
            });
            RawWriter::write(wide);
        }
    }

    MrcHeader header_;
    Interval range_{INFINITY, -INFINITY};
    double samples_ = 0, first_ = 0, sum_ = 0, squares_ = 0;
};

std::unique_ptr<Writer> create(const WriteRequest& request) {
    std::vector<Message> warnings;
    auto writer = std::make_unique<MrcWriter>(request, headerFor(request, warnings));
    writer->warnings = warnings;
    return writer;
}

} // namespace

OutputFormat mrcOutput() {
    return {{label, {".mrc", ".map"}}, create};
}

} // namespace reticle::io
