#include "core/mosaic/tiles.h"

#include <regex>
#include <set>

#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/batch/sheet.h"
#include "core/image/alignment.h"

namespace reticle {
namespace {

constexpr size_t mostOpen = 64;

/// The first or the last number that follows one of these words in a name.
std::optional<Index> numberAfter(const std::regex& words, const std::string& name, bool isLast) {
    std::optional<Index> number;
    for (std::sregex_iterator match(name.begin(), name.end(), words), end; match != end && (isLast || !number); ++match)
        number = parseInteger(match->str(1));
    return number;
}

/// Each tile's column and row. A name may also have a channel or a magnification, as `C1-20x_r2_c3` does, so this takes
/// the reading that tells the most tiles apart.
Positions cellsInNames(const Tiles& tiles) {
    const auto after = [](const std::string& words) {
        return std::regex("(?:^|[^a-z])(?:" + words + ")[-_ ]?([0-9]{1,6})", std::regex::icase);
    };
    Positions best;
    size_t most = 0, unread = 0;
    for (const auto& [across, down] : {std::pair{after("column|col|c"), after("row|r")}, {after("x"), after("y")}})
        for (const bool isLast : {true, false}) {
            Positions cells;
            for (size_t tile = 0; tile < tiles.count(); ++tile) {
                const auto column = numberAfter(across, tiles.nameOf(tile), isLast),
                           row = numberAfter(down, tiles.nameOf(tile), isLast);
                if (!column || !row) break;
                cells.push_back({double(*column), double(*row), 0});
            }
            unread = std::max(unread, cells.size());
            if (const size_t count = std::set(cells.begin(), cells.end()).size();
                cells.size() == tiles.count() && count > most)
                std::tie(best, most) = std::pair(cells, count);
        }
    if (best.empty())
        throw UsageError(
            TR("core", "The name %1 has no row and column, such as r2_c3. Give the number of columns[[ (--columns)]]."),
            tiles.nameOf(unread));
    return best;
}

Positions checked(const Tiles& tiles, Positions positions) {
    std::map<Triple, size_t> taken;
    for (size_t tile = 0; tile < positions.size(); ++tile) {
        if (!(norm(positions[tile]) < double(limits::axisLength) / 4))
            throw InputError(TR("core", "%1 has no usable position."), tiles.nameOf(tile));
        if (const auto [other, isNew] = taken.emplace(positions[tile], tile); !isNew)
            throw UsageError(TR("core",
                                "%1 and %2 lie in one place. Give their positions, or their overlap on a grid[[ "
                                "(--positions, --overlap)]]."),
                             tiles.nameOf(other->second), tiles.nameOf(tile));
    }
    return positions;
}

} // namespace

Tiles::Tiles(std::vector<OpenRequest> requests, Formats formats, Progress& progress)
    : requests_(std::move(requests)), formats_(std::move(formats)) {
    if (count() == 1) scan_ = formats_.open(requests_.front(), progress).reader->header().tileScan;
    if (scan_) requests_.resize(scan_->corners.size(), OpenRequest(requests_.front()));
    for (size_t tile = 0; tile < count(); ++tile) {
        const Header header = readerOf(tile, progress)->header();
        const ImageInfo own = images_.emplace_back(header.image);
        series_.push_back(header.series.all.empty() ? Series() : header.series.all[header.series.chosen]);
        if (own.size != image().size || own.type != image().type ||
            differingSpacing(own.calibration, image().calibration))
            throw InputError(TR("core", "%1 differs from %2 in size, type or spacing."), nameOf(tile), nameOf(0));
    }
    if (image().isCategorical()) throw InputError(TR("core", "%1 holds labels, which cannot be blended."), nameOf(0));
}

std::string Tiles::nameOf(size_t tile) const {
    if (scan_) return "#" + std::to_string(tile);
    const bool isOneFile = count() > 1 && requests_[0].name == requests_[1].name;
    return isOneFile ? series_[tile].name : std::filesystem::path(requests_[tile].name).filename().string();
}

ReaderPointer Tiles::readerOf(size_t tile, Progress& progress) const {
    const std::scoped_lock lock(mutex_);
    for (const auto& [known, reader] : open_)
        if (known == tile) return reader;
    if (open_.size() == mostOpen) open_.pop_front();
    Progress opening(progress, 0);
    const ReaderPointer reader = scan_ ? scan_->open(tile) : formats_.open(requests_[tile], opening).reader;
    if (tile < images_.size() && reader->header().image != images_[tile])
        throw InputError(TR("core", "%1 differs from %2 in size, type or spacing."), nameOf(tile), nameOf(0));
    return open_.emplace_back(tile, reader).second;
}

Tile Tiles::read(size_t tile, const Box& box, Progress& progress) const {
    Tile pixels = hostTile(box, image().type);
    Progress reading(progress, 0);
    readerOf(tile, progress)->read(pixels, reading);
    return pixels;
}

Positions positionsInSheet(const Tiles& tiles, const std::filesystem::path& sheet) {
    const Sheet rows(json::textOfFile(sheet, limits::sheetBytes), sheet, {"name"});
    Positions positions;
    for (size_t tile = 0; tile < tiles.count(); ++tile) {
        Attributes row{{"name", tiles.nameOf(tile)}};
        rows.addTo(row);
        const auto numberIn = [&](const char* column) {
            const auto text = attributeOf(row, column);
            if (!text) throw InputError(TR("core", "%1 has no column “%2”."), sheet, column);
            if (const auto number = parseNumber(*text)) return *number;
            throw InputError(TR("core", "In %1, the %2 of %3 is “%4”, which is no number."), sheet, column,
                             tiles.nameOf(tile), *text);
        };
        positions.push_back({numberIn("x"), numberIn("y"), 0});
    }
    return checked(tiles, positions);
}

Positions positionsInFiles(const Tiles& tiles) {
    if (tiles.scan()) return checked(tiles, tiles.scan()->corners);
    const Calibration& first = tiles.image().calibration;
    Positions positions;
    for (size_t tile = 0; tile < tiles.count(); ++tile) {
        const Triple index = first.toWorld().inverse()(tiles.imageOf(tile).calibration.in(first.unit).origin);
        positions.push_back({index[0], index[1], 0});
    }
    return checked(tiles, positions);
}

std::optional<Positions> positionsOfStage(const Tiles& tiles) {
    const Calibration calibration = tiles.image().calibration.in("um");
    Positions positions(tiles.count());
    for (size_t tile = 0; tile < tiles.count(); ++tile)
        for (const size_t axis : {0, 1}) {
            const auto place = parseNumber(
                attributeOf(tiles.seriesOf(tile).attributes, axis == 0 ? "stage_x" : "stage_y").value_or(""));
            if (!place || !calibration.spacing[axis] || calibration.unit != "um") return std::nullopt;
            positions[tile][axis] = *place / *calibration.spacing[axis];
        }
    return checked(tiles, positions);
}

Positions positionsOnGrid(const Tiles& tiles, double overlap, std::optional<Index> columns) {
    Positions positions = columns ? Positions() : cellsInNames(tiles);
    for (Index row = 0; positions.size() < tiles.count(); ++row)
        for (Index column = 0; column < *columns && positions.size() < tiles.count(); ++column)
            positions.push_back({double(column), double(row), 0});
    const Size& size = tiles.image().size;
    for (Triple& cell : positions) cell = (1 - overlap) * Triple{cell[0] * double(size.x), cell[1] * double(size.y), 0};
    return checked(tiles, positions);
}

} // namespace reticle
