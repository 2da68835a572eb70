#include <numbers>

#include "core/source/memory_source.h"
#include "io/common/format.h"
#include "io/samples/maths.h"

// Small samples whose truth is known, one for each recipe that needs its own. Lengths are in pixels.

namespace reticle::io {
namespace {

/// `value(point, channel, time)` gives each sample.
template <class T>
ReaderPointer drawn(Header header, Progress& progress, const std::function<T(const Vector&, int, int)>& value) {
    header.format = "Sample";
    const Tile pixels = hostTile(header.image.box(), header.image.type);
    forEachRow(pixels.box, [&](Index y, Index z, Index c, Index t) {
        progress.check();
        for (Index x = 0; x < pixels.box.x.end; ++x)
            pixels.row<T>(y, z, c, t)[x] = value({float(x), float(y), float(z)}, int(c), int(t));
    });
    return memoryReader(std::move(header), pixels);
}

float distanceToSegment(const Vector& point, const Vector& from, const Vector& to) {
    const Vector along = to - from;
    return lengthOf(point - from - along * std::clamp((point - from).dot(along) / along.length2(), 0.0F, 1.0F));
}

/// Twelve nuclei circle and brighten, each at its own rate. The first two divide at time point 10.
ReaderPointer movie(const OpenRequest&, Progress& progress) {
    Header header{{.size = {288, 224, 1, 1, 20}, .type = SampleType::UInt16}};
    header.image.calibration = {{0.65, 0.65}, "um", 300};
    Random random(7);
    const Blotches blotches(2);
    return drawn<std::uint16_t>(header, progress, [&](const Vector& point, int, int time) {
        float light = 10;
        for (int cell = 0; cell < 12; ++cell) {
            const int row = cell / 4;
            const float angle = float(cell) + (cell % 2 == 0 ? 0.2F : -0.2F) * float(time);
            const Vector offset = point - Vector(42 + 68 * float(cell % 4) + 11 * std::cos(angle),
                                                 44 + 68 * float(row) + 11 * std::sin(angle), 0);
            if (offset.length2() > 900) continue;
            const bool hasDivided = cell < 2 && time >= 10;
            const Vector own =
                hasDivided ? Vector(offset.x, std::abs(offset.y) - 10 - 0.5F * float(time - 10), 0) : offset;
            light += (120 + float(cell * time) * 0.6F) * ramp(1.1F, 0.9F, lengthOf(own) / (hasDivided ? 7.5F : 10.5F)) *
                     (1 + 0.15F * blotches(offset * 0.3F + Vector(0, 0, float(cell))));
        }
        return cameraCounts(light, random);
    });
}

/// Three by three, 170 pixels apart as the stage has it. It is off by up to 5, and the light falls off.
ReaderPointer tiles(const OpenRequest& request, Progress& progress) {
    Header header{{.size = {200, 200}, .type = SampleType::UInt16}};
    header.image.calibration = {{0.5, 0.5}, "um"};
    std::vector<Series> all;
    for (int tile = 0; tile < 9; ++tile)
        all.push_back({"Tile " + std::to_string(tile + 1),
                       header.image.size,
                       {{"stage_x", std::to_string(-85 * (tile % 3))}, {"stage_y", std::to_string(85 * (tile / 3))}}});
    header.series = chooseSeries(request.name, all, request.series);
    const int tile = int(header.series.chosen), row = tile / 3;
    const Vector corner(float(170 * (tile % 3) + tile * 7 % 6), float(170 * row + tile * 5 % 6), 0);
    Random random(tile);
    const Blotches blotches(4);
    return drawn<std::uint16_t>(header, progress, [&](const Vector& point, int, int) {
        const Vector place = point + corner;
        const float tissue = blotches(place * 0.045F) + 0.5F * blotches(place * 0.13F) + 0.3F * blotches(place * 0.37F);
        const float light = std::exp(-(point - Vector(99.5F, 99.5F, 0)).length2() / 70'000);
        return cameraCounts((60 + 400 * ramp(-0.3F, 0.9F, tissue)) * light, random);
    });
}

/// Of a hundred nuclei, thirty have DAB beside their haematoxylin.
ReaderPointer section(const OpenRequest&, Progress& progress) {
    Header header{{.size = {400, 400, 1, 3}, .rgb = true}};
    header.image.calibration = {{0.5, 0.5}, "um"};
    const Vector haematoxylin = Vector(0.65F, 0.70F, 0.29F).normalized(),
                 dab = Vector(0.27F, 0.57F, 0.78F).normalized();
    Random random(5);
    const Blotches blotches(6);
    return drawn<std::uint8_t>(header, progress, [&](const Vector& point, int colour, int) {
        const int column = int(point.x) / 40, row = int(point.y) / 40;
        Random own(10 * row + column);
        const Vector centre(float(40 * column) + own.between(14, 26), float(40 * row) + own.between(14, 26), 0);
        const float nucleus =
            ramp(1.1F, 0.9F, lengthOf(point - centre) / own.between(9, 11)) * (1 + 0.15F * blotches(point * 0.3F));
        const bool isPositive = (3 * column + 7 * row) % 10 < 3;
        const float density = (0.1F + 0.04F * blotches(point * 0.05F) + 0.5F * nucleus) * haematoxylin[colour] +
                              (isPositive ? 0.6F * nucleus : 0) * dab[colour];
        return std::uint8_t(std::clamp(250 * std::pow(10.0F, -density) + 2 * random.normal(), 0.0F, 255.0F));
    });
}

/// Five neurites of 110 pixels, each of which forks into two of 80: 1350 pixels in all.
ReaderPointer neuron(const OpenRequest&, Progress& progress) {
    Header header{{.size = {420, 420}, .type = SampleType::UInt16}};
    header.image.calibration = {{0.5, 0.5}, "um"};
    const Vector soma(210, 210, 0);
    std::vector<std::pair<Vector, Vector>> segments;
    const auto towards = [](float angle) { return Vector(std::cos(angle), std::sin(angle), 0); };
    for (int neurite = 0; neurite < 5; ++neurite) {
        const float angle = 0.3F + 0.4F * std::numbers::pi_v<float> * float(neurite);
        const Vector fork = segments.emplace_back(soma, soma + towards(angle) * 110).second;
        for (const float aside : {-0.6F, 0.6F}) segments.emplace_back(fork, fork + towards(angle + aside) * 80);
    }
    Random random(9);
    const Blotches blotches(8);
    return drawn<std::uint16_t>(header, progress, [&](const Vector& point, int, int) {
        float nearest = INFINITY;
        for (const auto& [from, to] : segments) nearest = std::min(nearest, distanceToSegment(point, from, to));
        return cameraCounts(40 + 15 * blotches(point * 0.01F) + 120 * std::exp(-nearest * nearest / 5), random);
    });
}

/// A solid with 64 round pores, 16 pixels across, which are 26.8 % of it.
ReaderPointer foam(const OpenRequest&, Progress& progress) {
    Header header{{.size = {80, 80, 80}}};
    header.image.calibration = {{2, 2, 2}, "um"};
    Random random(11);
    return drawn<std::uint8_t>(header, progress, [&](const Vector& point, int, int) {
        const auto within = [](float place) { return std::fmod(place, 20.0F) - 9.7F; };
        const float solid = ramp(7, 9, lengthOf({within(point.x), within(point.y), within(point.z)}));
        return std::uint8_t(std::clamp(50 + 130 * solid + 12 * random.normal(), 0.0F, 255.0F));
    });
}

/// A ring of six balls in a slope of density, under noise that hides them.
ReaderPointer densityMap(const OpenRequest&, Progress& progress) {
    Header header{{.size = {72, 72, 72}, .type = SampleType::Float32}};
    header.image.calibration = {{2, 2, 2}, "angstrom"};
    Random random(13);
    return drawn<float>(header, progress, [&](const Vector& point, int, int) {
        float density = point.x / 60 + 0.6F * random.normal();
        for (int ball = 0; ball < 6; ++ball) {
            const float angle = std::numbers::pi_v<float> * float(ball) / 3;
            density += ramp(8, 6, lengthOf(point - Vector(36 + 21 * std::cos(angle), 36 + 21 * std::sin(angle), 36)));
        }
        return density;
    });
}

} // namespace

std::vector<SampleImage> recipeSamples() {
    return {
        {{"sample:movie", TR("io", "Movie"), TR("io", "Twelve nuclei that move, of which two divide."), true}, movie},
        {{"sample:tiles", TR("io", "Tiles"), TR("io", "Nine overlapping tiles, with their stage positions."), true},
         tiles},
        {{"sample:section", TR("io", "Section"), TR("io", "A hundred nuclei, of which thirty are stained with DAB."),
          true},
         section},
        {{"sample:neuron", TR("io", "Neuron"), TR("io", "Five neurites that each fork once."), true}, neuron},
        {{"sample:foam", TR("io", "Foam"), TR("io", "A micro-CT of a solid with round pores."), true}, foam},
        {{"sample:map", TR("io", "Density map"), TR("io", "A noisy map of a ring of six balls."), true}, densityMap}};
}

} // namespace reticle::io
