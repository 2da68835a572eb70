#include <fmt/format.h>

#include <map>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/os/atomic_file.h"
#include "io/common/raw_writer.h"
#include "io/pictures/picture_writer.h"
#include "io/video/container.h"

namespace reticle::io {
namespace {

/// H.264's own limit.
constexpr Index longestSide = 16384;

std::filesystem::path checkedPath(const WriteRequest& request) {
    const ImageInfo& image = request.image;
    const auto require = [&](bool fits, const Message& what, Text otherWay) {
        if (!fits) refuseToWrite(request.path, "MP4", what, otherWay);
    };
    const Text asMovie = TR("io", "export a movie of it as displayed[[ (--movie)]]");
    require(image.size.z == 1 || image.size.t == 1, TR("io", "planes and time points at once"), asMovie);
    require(image.size.c == (image.rgb ? 3 : 1),
            {TR("io", "%1 channels that are not red, green and blue"), image.size.c}, asMovie);
    require(image.type == SampleType::UInt8 || (image.content == Content::Picture && image.type == SampleType::Float32),
            {TR("io", "%1 values, only %2"), nameOf(image.type), "uint8"}, asMovie);
    require(std::max(image.size.x, image.size.y) <= longestSide,
            {TR("io", "%1 × %2 pixels"), image.size.x, image.size.y}, TR("io", "choose a smaller size"));
    requireOwnLook(request, "MP4", asMovie);
    require(image.calibration.turn == Turn(), TR("io", "the way that this image is turned"), asMovie);
    return request.path;
}

std::vector<std::string> encoderFor(const ImageInfo& image, const std::filesystem::path& file) {
    // A time-lapse does not play in its own time.
    const double ownRate = image.size.t > 1 ? 1 / image.calibration.frameSeconds.value_or(INFINITY) : 0;
    const double rate = ownRate > 0.999 && ownRate < 240.001 ? ownRate : 25;
    const std::string options = fmt::format(
        "ffmpeg -v error -xerror -y -f rawvideo -pix_fmt {} -s {}x{} -r {:.8g} -i pipe:0 "
        // Players want even sides and 4:2:0, and guess at the colours unless they are told.
        "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:flags=accurate_rnd,format=yuv420p "
        "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 "
        "-c:v libx264 -crf 15 -movflags +faststart -f mp4",
        image.rgb ? "rgb24" : "gray", image.size.x, image.size.y, rate);
    const std::vector<std::string_view> words = wordsOf(options);
    std::vector<std::string> command(words.begin(), words.end());
    command.push_back("file:" + file.string());
    return command;
}

class Mp4Writer final : public Writer {
public:
    explicit Mp4Writer(const WriteRequest& request)
        : path_(checkedPath(request)),
          size_(request.image.size),
          file_(request.path, request.overwrite),
          tally_(size_) {
        try {
            encoder_.emplace(encoderFor(request.image, file_.temporaryPath()), Subprocess::Takes::Input);
        } catch (const std::system_error& error) {
            throw OutputError(TR("io",
                                 "Cannot write %1: the program ffmpeg did not start (%2). Install it, or save numbered "
                                 "pictures, such as frame_{t}.png."),
                              path_, error.code().message());
        }
    }

    Size grain() const override { return {size_.x, size_.y, 1, size_.c}; }

    void write(const View& part) override {
        forEachRow({{0, 1}, {0, 1}, part.box.z, {0, 1}, part.box.t}, [&](Index, Index z, Index, Index t) {
            gather(part.crop(Axis::Z, Range::at(z)).crop(Axis::T, Range::at(t)), waiting_[z + t]);
            for (; waiting_.contains(next_) && waiting_[next_].missing == 0; waiting_.erase(next_++))
                if (!encoder_->write(std::as_bytes(std::span(waiting_[next_].pixels)))) fail();
        });
        tally_.add(part.box);
    }

    void finish(Progress& progress) override {
        tally_.requireAll();
        if (!encoder_->finish(progress) || !encoder_->complaints().empty()) fail();
        file_.commit();
    }

private:
    struct Frame {
        std::vector<std::uint8_t> pixels;
        Index missing = 0;
    };

    void gather(const View& part, Frame& frame) const {
        if (frame.pixels.empty()) frame.pixels.resize(frame.missing = size_.x * size_.y * size_.c);
        forEachRow(part.box, [&](Index y, Index z, Index c, Index t) {
            std::uint8_t* to = &frame.pixels[(y * size_.x + part.box.x.begin) * size_.c + c];
            const std::byte* row = part.row<std::byte>(y, z, c, t);
            for (Index x = 0; x < part.box.x.size(); ++x)
                to[x * size_.c] = part.type == SampleType::UInt8
                                      ? std::uint8_t(row[x])
                                      : roundTo<std::uint8_t>(255.0 * reinterpret_cast<const float*>(row)[x]);
        });
        frame.missing -= part.box.count();
    }

    [[noreturn]] void fail() const {
        throw OutputError(TR("io",
                             "Cannot write %1: ffmpeg stopped (%2). See that the disk has room, and that ffmpeg has "
                             "the encoder libx264."),
                          path_, firstComplaintOf(*encoder_).value_or("…"));
    }

    std::filesystem::path path_;
    Size size_;
    AtomicFile file_;
    std::optional<Subprocess> encoder_;
    Tally tally_;
    std::map<Index, Frame> waiting_;
    Index next_ = 0;
};

} // namespace

OutputFormat mp4Output() {
    return {{TR("io", "MP4 video"), {".mp4"}},
            [](const WriteRequest& request) { return std::make_unique<Mp4Writer>(request); }};
}

} // namespace reticle::io
