#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "io/common/recent.h"
#include "io/file_formats.h"
#include "io/folders/numbered.h"

namespace reticle::io {
namespace {

namespace fs = std::filesystem;

bool sameScale(const Calibration& a, const Calibration& other) {
    const Calibration b = other.in(a.unit);
    const auto same = [](std::optional<double> one, std::optional<double> two) {
        return one && two ? std::abs(*one / *two - 1) < 1e-3 : one == two;
    };
    return a.unit == b.unit && std::ranges::equal(a.spacing, b.spacing, same) && a.turn == b.turn;
}

/// A stage may drift by a little, but a neighbouring field lies most of a width away.
bool sameField(const ImageInfo& a, const ImageInfo& b) {
    if (!a.calibration.hasSpacing()) return true;
    const Triple corner = a.calibration.toWorld().inverse()(b.calibration.in(a.calibration.unit).origin);
    return std::abs(corner[0]) < double(a.size.x) / 4 && std::abs(corner[1]) < double(a.size.y) / 4;
}

class Pieces {
public:
    Pieces(std::vector<fs::path> files, const Size& grid, const ImageInfo& first, OpenRequest request)
        : files_(std::move(files)), grid_(grid), first_(first), request_(std::move(request)), open_(keptOpen(first)) {}

    ReaderPointer operator()(Index number, Progress& progress) const {
        return open_.get(number, [&] {
            ReaderPointer piece = openFile(files_[number], request_, progress);
            const ImageInfo& image = piece->header().image;
            if (image.size != first_.size || image.type != first_.type)
                throw NoStack(
                    TR("io", "Cannot stack %1: it is %2 of %3, but %4 is %5 of %6. Open the files one by one."),
                    files_[number], shapeText(image.size), nameOf(image.type), files_.front().filename(),
                    shapeText(first_.size), nameOf(first_.type));
            if (!sameScale(first_.calibration, image.calibration) || !sameField(first_, image))
                throw NoStack(
                    TR("io",
                       "Cannot stack %1: it states another pixel size or place than %2. Open the files one by one."),
                    files_[number], files_.front().filename());
            return piece;
        });
    }

    void read(const View& into, Progress& progress) const {
        const Size& each = first_.size;
        const std::vector<Box> cells = cellsOver(into.box, each);
        inParallel(cells.size(), progress, [&](size_t number) {
            const Box& cell = cells[number];
            View part = into.crop(cell);
            for (const Axis axis : allAxes)
                part.box[axis] = {part.box[axis].begin - cell[axis].begin, part.box[axis].end - cell[axis].begin};
            // One file's progress is not the stack's.
            Progress own;
            (*this)(cell.c.begin / each.c + grid_.c * (cell.z.begin / each.z + grid_.z * (cell.t.begin / each.t)), own)
                ->read(part, progress);
        });
    }

private:
    /// Some formats hold all their pixels while they are open.
    static size_t keptOpen(const ImageInfo& image) {
        return std::clamp<Index>((Index(64) << 20) / (image.size.count() * bytesOf(image.type)), 2, 16);
    }

    std::vector<fs::path> files_;
    Size grid_;
    ImageInfo first_;
    OpenRequest request_;
    mutable Recent<ReaderPointer> open_;
};

} // namespace

ReaderPointer openNumbered(const NumberedFiles& set, const ReaderPointer& first, const OpenRequest& request,
                           Progress& progress) {
    if (set.failure) throw NoStack(*set.failure);
    Header header = first->header();
    const Size each = header.image.size;
    const fs::path name = set.files.front().parent_path() / set.name;
    Size grid = set.size;
    const bool stacks = each.z > 1 && grid.t == 1;
    if (stacks) std::swap(grid.z, grid.t);
    const auto pieces = std::make_shared<Pieces>(set.files, grid, header.image, request);
    // The others are checked as they are read.
    for (const size_t number : {set.files.size() / 2, set.files.size() - 1}) (*pieces)(Index(number), progress);

    header.warnings.insert(header.warnings.end(), set.warnings.begin(), set.warnings.end());
    if (stacks && grid.t > 1)
        header.warnings.emplace_back(TR("io", "The files %1 are stacks themselves, so they are taken as time points."),
                                     name);
    if (header.series.offersChoice() && request.series.empty())
        header.warnings.emplace_back(TR("io", "Each of the files %1 holds several series. The first is taken."), name);
    ImageInfo& image = header.image;
    for (const Axis axis : allAxes) {
        image.size[axis] *= grid[axis];
        // A chunk that does not divide a file would not lie on the stack's grid.
        if (grid[axis] > 1 && each[axis] % header.chunk[axis] != 0) header.chunk[axis] = 1;
    }
    InputFile(set.files.front()).checkedBytes(image.size, image.type);
    if (grid.c > 1) {
        image.rgb = image.alpha = image.premultiplied = image.indexed = false;
        image.channels.clear();
    }
    header.format = "Numbered " + header.format;
    // Where files are missing, the step from one to the next is not the stated one.
    for (const Axis axis : set.gapped)
        if (axis != Axis::C)
            (axis == Axis::Z && !stacks ? image.calibration.spacing[2] : image.calibration.frameSeconds).reset();
    if (stacks && grid.t > 1 && each.t > 1) image.calibration.frameSeconds.reset();
    header.looseFiles = !set.saysStack || !set.gapped.empty();

    header.series = {};
    return readerOf(std::move(header),
                    [pieces](const View& into, Progress& progress) { pieces->read(into, progress); });
}

} // namespace reticle::io
