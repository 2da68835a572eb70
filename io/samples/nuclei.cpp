#include "io/common/decoded.h"
#include "io/samples/maths.h"

namespace reticle::io {
namespace {

// Lengths are in micrometres, and brightness in photons.
constexpr Size size{512, 512, 48};
constexpr float pixel = 0.25F, planeStep = 0.75F;
constexpr size_t nucleusCount = 64;

struct Nucleus {
    Vector centre, radii;
    float cosine, sine, brightness;
    std::array<Vector, 3> nucleoli;

    Vector local(const Vector& point) const {
        const Vector offset = point - centre;
        return {cosine * offset.x + sine * offset.y, cosine * offset.y - sine * offset.x, offset.z};
    }
    /// How far the surface is from the centre, towards a point.
    float reachTo(const Vector& point) const { return lengthOf(point - centre) / lengthOf(local(point) / radii); }
};

std::vector<Nucleus> scatterNuclei(Random& random) {
    std::vector<Nucleus> nuclei;
    while (nuclei.size() < nucleusCount) {
        const float radius = random.between(4.2F, 5.6F), stretch = random.between(1.05F, 1.3F);
        const float angle = random.between(0, 3.14F);
        const Nucleus next{{random.between(6, 122), random.between(6, 122), 18 + 4.2F * random.normal()},
                           {radius * stretch, radius / stretch, radius * random.between(0.9F, 1.1F)},
                           std::cos(angle),
                           std::sin(angle),
                           random.between(150, 290),
                           {random.within(2.2F), random.within(2.2F), random.within(2.2F)}};
        const auto overlaps = [&](const Nucleus& other) {
            return lengthOf(next.centre - other.centre) <
                   1.1F * (next.reachTo(other.centre) + other.reachTo(next.centre));
        };
        if (std::abs(next.centre.z - 18) < 10 && std::ranges::none_of(nuclei, overlaps)) nuclei.push_back(next);
    }
    return nuclei;
}

/// The haze around a nucleus ends at this multiple of its radii.
constexpr float hazeReach = 1.6F;

float lightOf(const Nucleus& nucleus, const Vector& point, const Blotches& blotches) {
    const Vector local = nucleus.local(point);
    float radius = lengthOf(local / nucleus.radii);
    const float haze = 0.1F * ramp(hazeReach, 0.6F, radius);
    if (radius > 1.15F) return nucleus.brightness * haze;

    radius += 0.06F * blotches(point * 0.3F);
    float chromatin =
        1 + 0.22F * blotches(point * 0.9F) + 0.16F * blotches(point * 2.1F) + 0.2F * ramp(0.7F, 0.95F, radius);
    // The stain avoids nucleoli, and gathers around them.
    for (const Vector& nucleolus : nucleus.nucleoli) {
        const float distance = lengthOf(local - nucleolus);
        chromatin *= 1 + 0.2F * ramp(1.9F, 1.2F, distance) - 0.6F * ramp(1.3F, 0.6F, distance);
    }
    return nucleus.brightness * (haze + chromatin * ramp(1.07F, 0.93F, radius));
}

void addNucleus(const Nucleus& nucleus, float depth, const Blotches& blotches, std::vector<float>& plane) {
    const float height = (depth - nucleus.centre.z) / (hazeReach * nucleus.radii.z);
    if (std::abs(height) >= 1) return;
    const float reach = hazeReach * nucleus.radii.x * std::sqrt(1 - height * height);
    const auto around = [&](float centre, Index length) {
        return Range{std::max(Index(0), Index((centre - reach) / pixel)),
                     std::min(length, Index((centre + reach) / pixel) + 1)};
    };
    const Range columns = around(nucleus.centre.x, size.x), rows = around(nucleus.centre.y, size.y);
    for (Index y = rows.begin; y < rows.end; ++y)
        for (Index x = columns.begin; x < columns.end; ++x)
            plane[y * size.x + x] += lightOf(nucleus, {x * pixel, y * pixel, depth}, blotches);
}

std::vector<float> unevenBackground(const Blotches& blotches) {
    std::vector<float> plane(size.x * size.y);
    for (Index y = 0; y < size.y; ++y)
        for (Index x = 0; x < size.x; ++x) {
            const Vector point(float(x) / size.x, float(y) / size.y, 0);
            plane[y * size.x + x] =
                14 + 22 * ramp(0.9F, 0, lengthOf(point - Vector(0.4F, 0.42F, 0))) + 5 * blotches(point * 4.0F);
        }
    return plane;
}

ReaderPointer generate(const OpenRequest&, Progress& progress) {
    Header header{{.size = size, .type = SampleType::UInt16}, "Sample"};
    header.image.calibration = {{pixel, pixel, planeStep}, "um"};
    header.image.channels = {{"DNA"}};

    Random random(7);
    const Blotches blotches(11);
    const std::vector<Nucleus> nuclei = scatterNuclei(random);
    const std::vector<float> background = unevenBackground(blotches);
    std::array<size_t, 9> hotPixels{};
    for (size_t& place : hotPixels) place = random.bits() % background.size();

    const Tile pixels = hostTile(header.image.box(), header.image.type);
    std::vector<float> photons;
    for (Index z = 0; z < size.z; ++z) {
        progress.report(double(z) / size.z);
        photons = background;
        for (const Nucleus& nucleus : nuclei) addNucleus(nucleus, z * planeStep, blotches, photons);

        auto* counts = pixels.row<std::uint16_t>(0, z, 0, 0);
        std::ranges::transform(photons, counts, [&](float mean) { return cameraCounts(mean, random); });
        for (size_t place : hotPixels) counts[place] = 4095;
    }
    return memoryReader(std::move(header), pixels);
}

} // namespace

SampleImage nucleiSample() {
    return {
        {"sample:nuclei", TR("io", "Nuclei"), TR("io", "A noisy fluorescence stack of cell nuclei, in micrometres.")},
        generate};
}

} // namespace reticle::io
