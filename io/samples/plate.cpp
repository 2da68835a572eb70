#include "io/common/format.h"
#include "io/samples/maths.h"

namespace reticle::io {
namespace {

// Lengths are in pixels, and brightness in photons. Each column of wells has a dose, and each row is a replicate.
constexpr Size size{384, 288, 1, 3};
constexpr std::array doses{0, 1, 10, 100}, fociPerNucleus{1, 2, 4, 6};
constexpr size_t wellRows = 3;
constexpr float bodyRadius = 29, turn = 6.2832F;

struct Cell {
    Vector centre;
    float radius, angle;
    float protein, ratio; ///< How much the cytoplasm has, and how many times that the nucleus has.
    int foci;
};

std::vector<Series> wells() {
    std::vector<Series> all;
    for (size_t row = 0; row < wellRows; ++row)
        for (size_t column = 0; column < doses.size(); ++column) {
            const std::string name{char('B' + row), '0', char('2' + column)};
            all.push_back({name,
                           size,
                           {{"well", name},
                            {"condition", doses[column] == 0 ? "control" : "treated"},
                            {"dose", std::to_string(doses[column])}}});
        }
    return all;
}

/// From 14 to 16 cells, on a grid that is shaken.
std::vector<Cell> cellsOf(size_t well, Random& random) {
    const auto dose = float(doses[well % doses.size()]);
    const float ratio = (0.5F + 2.5F * dose / (dose + 10)) * random.between(0.93F, 1.07F);
    std::vector<Cell> cells;
    for (size_t place = well % 3; place < 16; ++place) {
        const size_t row = place / 4, column = place % 4;
        cells.push_back(
            {{48 + 96 * float(column) + random.between(-14, 14), 36 + 72 * float(row) + random.between(-4, 4), 0},
             random.between(13, 16),
             random.between(0, turn),
             random.between(150, 260),
             ratio * random.between(0.82F, 1.18F),
             fociPerNucleus[well % doses.size()]});
    }
    return cells;
}

/// The light of the three channels.
Vector lightOf(const Cell& cell, const Vector& point, const Blotches& blotches) {
    const float distance = lengthOf(point - cell.centre), nucleus = ramp(1.05F, 0.95F, distance / cell.radius);
    const float body = ramp(1.05F, 0.85F, distance / bodyRadius + 0.1F * blotches(point * 0.07F));
    float foci = 0;
    for (int focus = 0; focus < cell.foci; ++focus) {
        const float angle = cell.angle + turn * float(focus) / float(cell.foci);
        foci += std::exp(-(point - cell.centre - Vector(std::cos(angle), std::sin(angle), 0) * 8).length2() / 4.5F);
    }
    return {200 * nucleus * (1 + 0.2F * blotches(point * 0.3F)), cell.protein * mix(body, cell.ratio, nucleus),
            260 * foci + 6 * nucleus};
}

ReaderPointer generate(const OpenRequest& request, Progress& progress) {
    Header header{{.size = size, .type = SampleType::UInt16}, "Sample"};
    header.series = chooseSeries(request.name, wells(), request.series);
    header.image.calibration = {{0.5, 0.5}, "um"};
    header.image.channels = {{"DNA", {{0, 0, 0}, {70, 130, 255}}},
                             {"Protein", {{0, 0, 0}, {40, 220, 90}}},
                             {"Foci", {{0, 0, 0}, {255, 60, 200}}}};
    progress.check();
    // The pixels are made only when they are read, since a list of the wells needs none.
    const auto read = [well = header.series.chosen](const View& into, Progress& reading) {
        Random random(well + 1);
        const Blotches blotches(well);
        const std::vector<Cell> cells = cellsOf(well, random);
        const Tile pixels = hostTile(Box::whole(size), SampleType::UInt16);
        for (Index y = 0; y < size.y; ++y) {
            reading.check();
            for (Index x = 0; x < size.x; ++x) {
                const Vector point(float(x), float(y), 0);
                Vector light(8, 2, 4);
                for (const Cell& cell : cells)
                    if ((point - cell.centre).length2() < 2 * bodyRadius * bodyRadius)
                        light += lightOf(cell, point, blotches);
                for (int c = 0; c < size.c; ++c)
                    pixels.row<std::uint16_t>(y, 0, c, 0)[x] = cameraCounts(light[c], random);
            }
        }
        copyOverlap(pixels, into);
    };
    header.chunk = size;
    return readerOf(std::move(header), read);
}

} // namespace

SampleImage plateSample() {
    return {{"sample:plate", TR("io", "Plate"),
             TR("io", "Twelve wells at four doses, which move a protein into the nuclei and make foci.")},
            generate};
}

} // namespace reticle::io
