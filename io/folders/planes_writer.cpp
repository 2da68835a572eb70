#include "io/folders/planes_writer.h"

#include <fmt/format.h>

#include <map>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/os/atomic_folder.h"
#include "io/common/raw_writer.h"

namespace reticle::io {
namespace {

namespace fs = std::filesystem;

constexpr std::array numberedAxes{Axis::Z, Axis::C, Axis::T};

std::string markOf(Axis axis) {
    return {'{', letterOf(axis), '}'};
}

bool isNumbered(const fs::path& path, Axis axis) {
    return path.filename().string().find(markOf(axis)) != std::string::npos;
}

class PlanesWriter final : public Writer {
public:
    PlanesWriter(WriteRequest request, OutputFormat format)
        : request_(std::move(request)),
          format_(std::move(format)),
          folder_(request_.path),
          tally_(request_.image.size) {
        for (const Axis axis : numberedAxes)
            if (isNumbered(request_.path, axis)) each_[axis] = 1;
        if (request_.image.size.count() / each_.count() > limits::files)
            refuseToWrite(request_.path, TR("io", "a folder"), {TR("io", "more than %1 files"), limits::files},
                          TR("io", "save a smaller part"));
        requireRoom();
        // The first file shows at once whether the format can hold them all.
        const Box first = Box::whole(each_);
        for (const Message& warning : fileFor(first).writer->warnings) warnings.push_back(inOwnName(warning, first));
    }

    Size grain() const override { return {each_.x, each_.y}; }

    void write(const View& whole) override {
        for (const Box& cell : cellsOver(whole.box, each_)) {
            View part = whole.crop(cell);
            for (const Axis axis : numberedAxes)
                if (each_[axis] == 1) part.box[axis] = {0, 1};
            File& file = fileFor(cell);
            attempt(cell, [&] {
                file.writer->write(part);
                file.missing -= part.box.count();
                if (file.missing > 0) return;
                Progress uncancelled;
                file.writer->finish(uncancelled);
                unfinished_.erase(nameOf(cell));
            });
        }
        tally_.add(whole.box);
    }

    void finish(Progress&) override {
        tally_.requireAll();
        requireRoom();
        folder_.commitFiles();
    }

private:
    struct File {
        std::unique_ptr<Writer> writer;
        Index missing;
    };

    /// The numbers are of one width, so that every program sorts them alike.
    std::string nameOf(const Box& cell) const {
        std::string name = request_.path.filename().string();
        for (const Axis axis : numberedAxes) {
            const size_t width = std::max<size_t>(std::to_string(request_.image.size[axis] - 1).size(), 3);
            for (size_t at = name.find(markOf(axis)); at != std::string::npos; at = name.find(markOf(axis)))
                name.replace(at, markOf(axis).size(), fmt::format("{:0{}}", cell[axis].begin, width));
        }
        return name;
    }

    void requireRoom() const {
        const auto existing = [&](const Box& cell) {
            std::error_code unreadable;
            const fs::path path = request_.path.parent_path() / nameOf(cell);
            return exists(path, unreadable) ? std::optional(path) : std::nullopt;
        };
        for (const Box& cell : cellsOver(request_.image.box(), each_))
            if (const auto path = existing(cell); path && (!request_.overwrite || is_directory(*path)))
                StagedPath(*path).fail(request_.overwrite ? EISDIR : EEXIST);
        for (const Axis axis : numberedAxes)
            if (const auto path = existing(Box::whole(each_).with(axis, Range::at(request_.image.size[axis])));
                path && isNumbered(request_.path, axis))
                throw OutputError(TR("io",
                                     "Cannot write %1: %2 is left from a longer stack, and would seem to belong to "
                                     "this one. Remove the old files, or choose another name."),
                                  request_.path, *path);
    }

    ImageInfo imageOf(const Box& cell) const {
        ImageInfo image = request_.image;
        image.size = each_;
        Calibration& calibration = image.calibration;
        if (calibration.spacing[2]) calibration.origin = calibration.toWorld()({0, 0, double(cell.z.begin)});
        if (each_.c == request_.image.size.c) return image;
        image.rgb = image.alpha = image.premultiplied = false;
        image.channels = {request_.image.channel(cell.c.begin)};
        return image;
    }

    File& fileFor(const Box& cell) {
        File& file = unfinished_[nameOf(cell)];
        if (!file.writer)
            attempt(cell, [&] {
                file = {format_.create(
                            {folder_.path() / nameOf(cell), imageOf(cell), request_.graph, false, request_.compress}),
                        each_.count()};
            });
        return file;
    }

    /// A message would otherwise name the hidden folder.
    Message inOwnName(const Message& message, const Box& cell) const {
        return message.replacing((folder_.path() / nameOf(cell)).string(), request_.path.string());
    }

    void attempt(const Box& cell, const std::function<void()>& work) const {
        try {
            work();
        } catch (const OutputError& error) {
            throw OutputError(inOwnName(error.message(), cell));
        }
    }

    WriteRequest request_;
    OutputFormat format_;
    AtomicFolder folder_;
    Tally tally_;
    Size each_ = request_.image.size;
    std::map<std::string, File> unfinished_;
};

} // namespace

std::unique_ptr<Writer> planesWriter(const WriteRequest& request, const OutputFormat& format) {
    return std::make_unique<PlanesWriter>(request, format);
}

} // namespace reticle::io
