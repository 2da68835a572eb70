#include "core/source/pyramid.h"

#include <fmt/format.h>

#include "core/image/geometry.h"

namespace reticle {
namespace {

constexpr std::array spatialAxes{Axis::X, Axis::Y, Axis::Z};
constexpr Index mostBandBytes = 16 << 20;

class NearestReader {
public:
    NearestReader(ReaderPointer level, const ProxyRegion& proxy) : level_(std::move(level)), proxy_(proxy) {}

    void operator()(const View& into, Progress& progress) const {
        const Header& stored = level_->header();
        const Index placeBytes = bytesOf(into.type) * std::max(into.box.c.size(), stored.chunk.c);
        // Whole chunks are decoded in any case, so the rows of one are read together.
        const Index rows = stored.chunk.y, planes = stored.chunk.z;
        const Index columns = roundUp(std::max<Index>(mostBandBytes / placeBytes / rows / planes, 1), stored.chunk.x);
        for (Index t = into.box.t.begin; t < into.box.t.end; ++t)
            for (const Range z : runsOf(into.box, Axis::Z, planes))
                for (const Range y : runsOf(into.box, Axis::Y, rows))
                    for (const Range x : runsOf(into.box, Axis::X, columns))
                        fill(into.crop({x, y, z, into.box.c, Range::at(t)}), progress);
    }

private:
    Index sourceOf(Axis axis, Index index) const {
        return (2 * (proxy_.box[axis].begin + index) + 1) * level_->header().image.size[axis] / (2 * proxy_.grid[axis]);
    }

    /// Cuts the box's range where its pixels' sources cross a multiple of `length`.
    std::vector<Range> runsOf(const Box& box, Axis axis, Index length) const {
        std::vector<Range> runs;
        for (Index index = box[axis].begin; index < box[axis].end; ++index)
            if (runs.empty() || sourceOf(axis, index) / length != sourceOf(axis, index - 1) / length)
                runs.push_back(Range::at(index));
            else
                ++runs.back().end;
        return runs;
    }

    void fill(const View& part, Progress& progress) const {
        Box read = part.box;
        for (const Axis axis : spatialAxes)
            read[axis] = {sourceOf(axis, part.box[axis].begin), sourceOf(axis, part.box[axis].end - 1) + 1};
        const Tile band = hostTile(read, part.type);
        level_->read(band, progress);
        std::vector<Index> columns;
        for (Index x = part.box.x.begin; x < part.box.x.end; ++x)
            columns.push_back(sourceOf(Axis::X, x) - read.x.begin);
        visitType(part.type, [&]<class T>(T) {
            forEachRow(part.box, [&](Index y, Index z, Index c, Index t) {
                const T* from = band.row<T>(sourceOf(Axis::Y, y), sourceOf(Axis::Z, z), c, t);
                std::ranges::transform(columns, part.row<T>(y, z, c, t), [from](Index x) { return from[x]; });
            });
        });
    }

    ReaderPointer level_;
    ProxyRegion proxy_;
};

/// Along x and y.
bool isAsFine(const ReaderPointer& level, const Size& grid) {
    return level && level->header().image.size.x >= grid.x && level->header().image.size.y >= grid.y;
}

} // namespace

Level levelFor(const Source& source, const PlaneTransform& mapping) {
    const Size& full = source.reader->header().image.size;
    Level level{source};
    while (const ReaderPointer coarser = level.source.reader->coarser()) {
        const Size& size = coarser->header().image.size;
        const Triple scale{double(size.x) / double(full.x), double(size.y) / double(full.y),
                           double(size.z) / double(full.z)};
        if (std::abs(mapping.step.x) * scale[0] < 1 || std::abs(mapping.step.y) * scale[1] < 1) break;
        level = {{source.name, level.source.identity + " coarser", coarser}, scale};
    }
    return level;
}

Source proxyOf(const Source& source, const ProxyRegion& proxy) {
    ReaderPointer level = source.reader;
    while (isAsFine(level->coarser(), proxy.grid)) level = level->coarser();
    const Header& stored = level->header();
    Header header{describe(source)};
    Affine toSource;
    std::string identity = source.identity;
    bool asStored = true;
    for (const Axis axis : spatialAxes) {
        const Range range = proxy.box[axis];
        const double step = double(header.image.size[axis]) / double(proxy.grid[axis]);
        toSource.steps[size_t(axis)][size_t(axis)] = step;
        toSource.first[size_t(axis)] = (double(range.begin) + 0.5) * step - 0.5;
        header.image.size[axis] = range.size();
        identity += fmt::format(" {}:{}/{}", range.begin, range.end, proxy.grid[axis]);
        asStored = asStored && range.begin == 0 && proxy.grid[axis] == stored.image.size[axis];
        if (stored.chunk[axis] >= stored.image.size[axis]) header.chunk[axis] = range.size();
    }
    header.image.calibration = calibrationOf(toSource, header.image.calibration);
    header.chunk.c = stored.chunk.c;
    if (!asStored) return {source.name, identity, readerOf(header, NearestReader(level, proxy))};
    header.chunk = stored.chunk;
    return {source.name, identity, withHeader(level, header)};
}

} // namespace reticle
