#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <regex>

#include "core/base/error.h"
#include "core/base/text.h"
#include "io/common/raw.h"
#include "io/common/recent.h"
#include "io/common/spacing.h"
#include "io/video/container.h"

namespace reticle::io {
namespace {

using Json = nlohmann::json;

/// One of a file's video streams, as we ask ffmpeg to deliver it: in its own depth, so that no value is rescaled.
struct Stream {
    Stream(const InputFile& file, const Json& json)
        : index(std::to_string(json.value("index", 0))), hidesFrames(json.value("codec_name", "") == "vp8") {
        const std::string stored = json.value("pix_fmt", "");
        if (stored.empty() || stored.find("f32") != std::string::npos || stored.find("f16") != std::string::npos)
            file.failUnsupported({TR("io", "video in the pixel format “%1”"), stored});
        std::smatch depth;
        std::regex_search(stored, depth, std::regex("(?:p|gray|ya|rggb|bggr|grbg|gbrg)([0-9]+)[lb]e$|(48|64)[lb]e$"));
        const Index bits = depth.empty() ? 8 : std::min<Index>(parseInteger(depth.str(1)).value_or(16), 16);
        const bool grey = stored.starts_with("gray") || stored.starts_with("ya");
        pixelFormat = bits == 8 ? (grey ? "gray" : "rgb24") : fmt::format("{}{}le", grey ? "gray" : "gbrp", bits);
        image = {.size = {json.value("width", 0), json.value("height", 0), 1, grey ? 1 : 3},
                 .type = bits == 8 ? SampleType::UInt8 : SampleType::UInt16,
                 .rgb = !grey};
        // ffmpeg turns the frames of a camera that was held upright.
        const bool turned = std::ranges::any_of(json.value("side_data_list", Json()), [](const Json& side) {
            return std::abs(side.value("rotation", 0)) % 180 == 90;
        });
        if (turned) std::swap(image.size.x, image.size.y);
        const auto ratio = [&](const char* key, char mark) {
            const std::string text = json.value(key, "");
            const std::vector<std::string_view> parts = split(text, mark);
            const double value =
                parts.size() == 2 ? parseNumber(parts[0]).value_or(0) / parseNumber(parts[1]).value_or(1) : 0;
            return std::isnormal(value) ? std::abs(value) : 0;
        };
        tick = ratio("time_base", '/');
        if (const double rate = ratio("avg_frame_rate", '/'); rate > 0) image.calibration.frameSeconds = 1 / rate;
        if (const double aspect = ratio("sample_aspect_ratio", ':'); aspect > 0 && aspect != 1)
            image.calibration.spacing = {turned ? 1 : aspect, turned ? aspect : 1};
    }

    std::string index, pixelFormat;
    bool hidesFrames; ///< Some packets hold a frame that is never shown, which only decoding tells.
    ImageInfo image;
    double tick = 0; ///< The seconds that its time stamps count.
};

/// When each frame is shown, from the packets alone where that can be told from them.
struct Timeline {
    Timeline(const InputFile& file, const Stream& stream, Progress& progress) {
        const auto probe = startOn(file, {"ffprobe"},
                                   {"-select_streams", stream.index, "-show_entries",
                                    stream.hidesFrames ? "frame=key_frame,pts" : "packet=pts,flags", "-of", "csv=p=0"});
        const std::string table = probe->readAll(progress);
        for (const std::string_view line : split(table, '\n')) {
            std::vector<std::string_view> words = split(line, ',');
            if (words.size() < 2) continue;
            if (stream.hidesFrames) words = {words[1], words[0] == "1" ? "K" : ""};
            const auto stamp = parseInteger(words[0]);
            withDims = withDims && stamp;
            if (words[1].starts_with('K')) keys.push_back(stamp.value_or(0));
            // An edit may hide frames that others are decoded from.
            if (words[1].find('D') == std::string::npos) stamps.push_back(stamp.value_or(0));
        }
        if (stamps.empty() || probe->complaints().find("ended prematurely") != std::string::npos) failAs(file, *probe);
        std::ranges::sort(stamps);
        std::ranges::sort(keys);
        // A clip that was cut out of a longer one may begin with frames that cannot be decoded.
        if (withDims && !keys.empty())
            stamps.erase(stamps.begin(), std::ranges::lower_bound(stamps, std::min(keys.front(), stamps.back())));
        withDims = withDims && std::ranges::adjacent_find(stamps) == stamps.end();
    }

    std::vector<Index> stamps, keys;
    bool withDims = true;
};

class Decoder {
public:
    Decoder(InputFile file, Stream stream, Timeline timeline)
        : file_(std::move(file)), stream_(std::move(stream)), timeline_(std::move(timeline)) {}

    void read(const View& into, Progress& progress) {
        using enum Axis;
        const std::lock_guard lock(mutex_);
        for (Index t = into.box.t.begin; t < into.box.t.end; ++t) {
            const Tile frame = frames_.get(t, [&] { return decode(t, progress); });
            const Box box = frame.box.with(T, Range::at(t));
            if (!stream_.pixelFormat.starts_with("gbrp")) {
                decodeBlock(file_, Encoding::of(frame.type), frame.data, box, {C, X, Y, Z, T}, into);
                continue;
            }
            for (const Index plane : {0, 1, 2})
                decodeBlock(file_, Encoding::of(frame.type), frame.address(0, 0, 0, plane, 0),
                            box.with(C, Range::at((plane + 1) % 3)), allAxes, into);
        }
    }

private:
    /// The key frame to start from, if jumping there is safe and saves time.
    std::optional<Index> jumpFor(Index t, bool running) const {
        constexpr Index worthAStart = 50;
        const std::string_view container = containerOf(file_);
        const auto after = std::ranges::upper_bound(timeline_.keys, timeline_.stamps[t]);
        if (!timeline_.withDims || after - timeline_.keys.begin() < 2 ||
            (container != "mov" && container != "matroska" && container != "avi"))
            return std::nullopt;
        const bool near = running && (t - next_ < worthAStart || *(after - 1) <= timeline_.stamps[next_]);
        return near ? std::nullopt : std::optional(*(after - 1));
    }

    std::unique_ptr<Subprocess> start(Index t, std::optional<Index> key) {
        std::vector<std::string> before{"ffmpeg", "-nostdin", "-xerror", "-copyts"};
        if (key)
            before.insert(before.end(), {"-seek_timestamp", "1", "-noaccurate_seek", "-ss",
                                         fmt::format("{:.6f}", double(*key) * stream_.tick)});
        // After a jump nothing comes unless the very frame does, so a jump that misses cannot pass for one that hit.
        const std::string choice = key ? fmt::format("select='gt(selected_n,0)+eq(pts,{})'", timeline_.stamps[t])
                                       : fmt::format("select='gte(n,{})'", t);
        // This fails where the size changes, which ffmpeg would hide by scaling.
        const std::string sizeCheck =
            fmt::format(",crop='if(eq(iw,{})*eq(ih,{}),iw,-1)':exact=1", stream_.image.size.x, stream_.image.size.y);
        next_ = t;
        return startOn(file_, before,
                       {"-map", "0:" + stream_.index, "-vf", choice + sizeCheck, "-fps_mode", "passthrough", "-pix_fmt",
                        stream_.pixelFormat, "-f", "rawvideo", "pipe:1"});
    }

    Tile decode(Index t, Progress& progress) {
        const Size& size = stream_.image.size;
        Tile frame = hostTile(Box::whole({size.x, size.y, 1, size.c}), stream_.image.type);
        // Taken out, so that a failure or a cancellation leaves no program in the middle of a frame.
        std::unique_ptr<Subprocess> process = std::move(process_);
        const auto arrives = [&] {
            for (; next_ <= t; ++next_)
                if (!process->read({frame.data, size_t(frame.bytes())}, progress)) return false;
            return !firstComplaintOf(*process);
        };
        const bool running = process && next_ <= t;
        const auto key = jumpFor(t, running);
        if (key || !running) process = start(t, key);
        if (!arrives()) {
            if (key || running) process = start(t, std::nullopt);
            if ((!key && !running) || !arrives()) failAs(file_, *process);
        }
        process_ = std::move(process);
        return frame;
    }

    InputFile file_;
    Stream stream_;
    Timeline timeline_;
    std::mutex mutex_;
    std::unique_ptr<Subprocess> process_;
    Index next_ = 0; ///< The frame that it delivers next.
    Recent<Tile> frames_{2};
};

void timeFrames(const InputFile& file, const Stream& stream, const Timeline& timeline, Header& header) {
    if (!timeline.withDims || stream.tick == 0) return;
    std::vector<double> seconds;
    for (const Index stamp : timeline.stamps) seconds.push_back(double(stamp - timeline.stamps.front()) * stream.tick);
    setInterval(file.path(), seconds, header);
}

ReaderPointer open(const InputFile& file, const OpenRequest& request, Progress& progress) {
    requireWholeContainer(file);
    constexpr auto entries =
        "stream=index,codec_name,width,height,pix_fmt,time_base,avg_frame_rate,sample_aspect_ratio"
        ":stream_side_data=rotation";
    const auto probe = startOn(file, {"ffprobe"}, {"-select_streams", "V", "-of", "json", "-show_entries", entries});
    const Json described = Json::parse(probe->readAll(progress), nullptr, false);
    const Json streams = described.contains("streams") ? described["streams"] : Json();
    if (streams.empty() && !probe->complaints().empty()) failAs(file, *probe);
    if (streams.empty()) throw InputError(TR("io", "Cannot open %1: it holds no video."), file.path());
    std::vector<Series> all;
    for (const Json& stream : streams)
        all.push_back({fmt::format("stream {} {}", stream.value("index", 0), stream.value("codec_name", "")),
                       Size{stream.value("width", 0), stream.value("height", 0)}});

    Header header{.format = "Video", .series = chooseSeries(file.path(), std::move(all), request.series)};
    const Json& chosen = streams[header.series.chosen];
    const Stream stream(file, chosen);
    file.requireMemory(file.checkedBytes(stream.image.size, stream.image.type));
    const Timeline timeline(file, stream, progress);
    header.image = stream.image;
    header.chunk = stream.image.size;
    header.image.size.t = std::ssize(timeline.stamps);
    file.checkedBytes(header.image.size, header.image.type);
    for (const char* key : {"codec_name", "pix_fmt"}) header.metadata.emplace_back(key, chosen.value(key, ""));
    timeFrames(file, stream, timeline, header);
    const auto decoder = std::make_shared<Decoder>(file, stream, timeline);
    return readerOf(std::move(header),
                    [decoder](const View& into, Progress& progress) { decoder->read(into, progress); });
}

} // namespace

InputFormat videoInput() {
    return {{TR("io", "Video"), {".mp4", ".mov", ".avi", ".mkv", ".webm", ".gif", ".mpg", ".mts", ".wmv", ".y4m"}},
            [](const InputFile& file) { return !containerOf(file).empty(); },
            open};
}

} // namespace reticle::io
