#include "io/dicom/series.h"

#include <map>
#include <set>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "io/common/format.h"
#include "io/common/raw.h"
#include "io/common/recent.h"
#include "io/dicom/frames.h"
#include "io/dicom/geometry.h"
#include "io/dicom/passes.h"
#include "io/dicom/stack_header.h"

namespace reticle::io {
namespace {

bool liesAlike(const Slice& a, const Slice& b) {
    constexpr double close = 1e-3;
    if (a.directions.has_value() != b.directions.has_value() || a.spacing.has_value() != b.spacing.has_value())
        return false;
    for (size_t axis = 0; axis < 2; ++axis)
        if ((a.directions && norm((*a.directions)[axis] - (*b.directions)[axis]) > close) ||
            (a.spacing && std::abs((*a.spacing)[axis] / (*b.spacing)[axis] - 1) > close))
            return false;
    return true;
}

/// The narrowest that holds the values of all of them.
SampleType commonType(const std::vector<Slice>& slices) {
    using enum SampleType;
    for (const SampleType type : {UInt8, Int8, UInt16, Int16, UInt32, Int32})
        if (std::ranges::all_of(slices, [type](const Slice& slice) {
                const Interval own = fullScale(slice.values.type);
                return !isFloat(slice.values.type) && fullScale(type).low <= own.low &&
                       own.high <= fullScale(type).high;
            }))
            return type;
    return std::ranges::any_of(slices, [](const Slice& slice) { return slice.values.type == Float64; }) ? Float64
                                                                                                        : Float32;
}

class StackReader {
public:
    StackReader(std::vector<Slice> slices, const Size& size) : slices_(std::move(slices)), size_(size) {
        std::map<std::filesystem::path, Index> numbers;
        for (const Slice& slice : slices_)
            files_.push_back(numbers.try_emplace(slice.path, std::ssize(numbers)).first->second);
    }

    void read(const View& into, Progress& progress) const {
        const std::vector<Box> cells = cellsOver(into.box, {size_.x, size_.y, 1, size_.c});
        inParallel(cells.size(), progress, [&](size_t number) {
            const Index plane = cells[number].z.begin + size_.z * cells[number].t.begin;
            const Slice& slice = slices_[plane];
            if (slice.blank) {
                fill(into.crop(cells[number]), 0);
                return;
            }
            const auto opened = open_.get(files_[plane], [&] { return std::make_shared<Opened>(slice.path); });
            const std::lock_guard lock(opened->mutex);
            const PixelFormat& format = opened->frames.format();
            if (format.width < slice.corner[0] + size_.x || format.height < slice.corner[1] + size_.y ||
                format.samples != size_.c || slice.frame >= format.frames)
                throw InputError(TR("io", "Cannot read %1: it has changed since it was opened. Open it again."),
                                 slice.path);
            opened->frames.read(slice.frame, slice.values, slice.corner, into.crop(cells[number]));
        });
    }

private:
    struct Opened {
        explicit Opened(const std::filesystem::path& path) : file(InputFile(path)), frames(file) {}

        DicomFile file;
        DicomFrames frames;
        std::mutex mutex;
    };

    std::vector<Slice> slices_;
    std::vector<Index> files_; ///< A number for each slice's file.
    Size size_;
    mutable Recent<std::shared_ptr<Opened>> open_{4};
};

ReaderPointer openOne(const InputFile& file, const OpenRequest& request, Progress& progress) {
    const DicomSeriesList list({file.path()}, progress);
    if (list.series().empty())
        throw InputError(
            TR("io",
               "Cannot open %1: this DICOM file holds no image, or is cut short. For a DICOMDIR, name its folder."),
            file.path());
    const SeriesList chosen = chooseSeries(file.path(), list.series(), request.series);
    const ReaderPointer reader = list.open(chosen.chosen);
    Header header = reader->header();
    header.series = chosen;
    header.hasSiblings = header.image.size.z == 1 && header.image.calibration.patient;
    return withHeader(reader, std::move(header));
}

} // namespace

DicomSeriesList::DicomSeriesList(const std::vector<std::filesystem::path>& files, Progress& progress) {
    std::vector<DicomSlices> found(files.size());
    std::atomic<size_t> done = 0;
    inParallel(files.size(), progress, [&](size_t number) {
        found[number] = slicesOf(files[number]);
        progress.report(double(++done) / double(files.size()));
    });

    std::map<Slice::Kind, std::vector<std::vector<Slice>>> sorted;
    // A second copy of a file has the first one's identifier and position.
    std::set<std::tuple<std::string, Index, std::optional<Triple>, Slice::Order>> seen;
    for (DicomSlices& file : found) {
        if (file.failure) failures_.push_back(file);
        for (Slice& slice : file.slices) {
            if (!slice.instanceId.empty() &&
                !seen.emplace(slice.instanceId, slice.frame, slice.position, slice.order).second)
                continue;
            auto& stacks = sorted[slice.kind];
            const auto stack =
                std::ranges::find_if(stacks, [&](const auto& other) { return liesAlike(other.front(), slice); });
            (stack == stacks.end() ? stacks.emplace_back() : *stack).push_back(std::move(slice));
        }
    }
    for (auto& [kind, alike] : sorted) {
        std::vector<Slices> stacks;
        for (Slices& slices : alike)
            for (Slices& pass : passesOf(std::move(slices))) stacks.push_back(std::move(pass));
        // The stack comes before the localisers that its series may hold.
        std::ranges::stable_sort(stacks, std::greater(), &std::vector<Slice>::size);
        for (std::vector<Slice>& slices : stacks) {
            Stack& stack =
                stacks_.emplace_back(std::move(slices), Header{.format = "DICOM", .storedType = kind.storedType});
            try {
                arrange(stack.slices, stack.header);
            } catch (const InputError& error) {
                stack.failure = error.message();
            }
        }
    }
    if (stacks_.empty() && !failures_.empty()) throw InputError(*failures_.front().failure);
}

std::vector<Series> DicomSeriesList::series() const {
    std::vector<Series> all;
    const auto kindOf = [](const Stack& stack) -> const Slice::Kind& { return stack.slices.front().kind; };
    for (const Stack& stack : stacks_) {
        const bool oneStudy =
            kindOf(stack).study.empty() || kindOf(stacks_.front()).study == kindOf(stacks_.back()).study;
        all.push_back({(oneStudy ? "" : kindOf(stack).study + ": ") + kindOf(stack).name, stack.header.image.size});
    }
    // Where names are alike, what sets the stacks apart is added.
    std::map<std::string, int> uses;
    for (const Series& series : all) ++uses[series.name];
    for (size_t i = 0; i < all.size(); ++i)
        if (uses[all[i].name] > 1)
            for (const std::string_view word : split(kindOf(stacks_[i]).variant, ','))
                if (word != "MONOCHROME2") all[i].name.append(" ").append(word);
    return all;
}

std::optional<size_t> DicomSeriesList::numberOf(const std::filesystem::path& file) const {
    for (size_t number = 0; number < stacks_.size(); ++number)
        if (std::ranges::count(stacks_[number].slices, file, &Slice::path) > 0) return number;
    return std::nullopt;
}

ReaderPointer DicomSeriesList::open(size_t number) const {
    const std::vector<Slice>& slices = stacks_[number].slices;
    if (stacks_[number].failure) throw InputError(*stacks_[number].failure);
    Header header = stacks_[number].header;
    for (const DicomSlices& file : failures_) {
        if (slices.front().kind.seriesId.starts_with(file.seriesId)) throw InputError(*file.failure);
        if (&file == &failures_.front())
            header.warnings.emplace_back(TR("io", "Files of other series were left out: %1. %2"), failures_.size(),
                                         *file.failure);
    }
    const Size size = header.image.size;
    InputFile(slices.front().path).checkedBytes(size, header.image.type = commonType(slices));
    header.chunk = {size.x, size.y, 1, size.c};
    describeStack(slices, header);
    const auto reader = std::make_shared<StackReader>(slices, size);
    return readerOf(std::move(header),
                    [reader](const View& into, Progress& progress) { reader->read(into, progress); });
}

RETICLE_PLUGIN const DicomPlugin reticlePlugin{
    openOne, [](const std::vector<std::filesystem::path>& files, Progress& progress) -> std::unique_ptr<DicomStacks> {
        return std::make_unique<DicomSeriesList>(files, progress);
    }};

} // namespace reticle::io
