#include "core/align/least_squares.h"
#include "core/mosaic/mosaic.h"

namespace reticle {
namespace {

constexpr Index blockSide = 8;

/// That a block's two means differ by so much, as a logarithm, and what each number of the shading adds to that.
struct Ratio {
    std::array<double, 2> factors;
    double logarithm;
};

/// That one whole tile is brighter than the next, as after bleaching, says nothing of the shading.
void centre(std::span<Ratio> ofSeam) {
    Ratio mean{};
    const auto add = [](Ratio& to, const Ratio& from, double share) {
        to = {{to.factors[0] + share * from.factors[0], to.factors[1] + share * from.factors[1]},
              to.logarithm + share * from.logarithm};
    };
    for (const Ratio& ratio : ofSeam) add(mean, ratio, 1 / double(ofSeam.size()));
    for (Ratio& ratio : ofSeam) add(ratio, mean, -1);
}

void addRatios(std::vector<Ratio>& ratios, const Tiles& tiles, const Seam& seam, Index channel, Progress& progress) {
    const ImageInfo& image = tiles.image();
    const Index dx = std::lround(seam.offset[0]), dy = std::lround(seam.offset[1]);
    const Box box = overlapOf(image, seam.offset).with(Axis::C, Range::at(channel));
    if (box.empty()) return;
    const Tile first = tiles.read(seam.first, box, progress),
               second = tiles.read(seam.second, overlapOf(image, -1 * seam.offset).with(Axis::C, box.c), progress);
    const size_t before = ratios.size();
    for (Index top = box.y.begin; top + blockSide <= box.y.end; top += blockSide)
        for (Index left = box.x.begin; left + blockSide <= box.x.end; left += blockSide) {
            double own = 0, other = 0;
            for (Index y = top; y < top + blockSide; ++y)
                for (Index x = left; x < left + blockSide; ++x) {
                    own += first.at(x, y, box.z.begin, channel);
                    other += second.at(x - dx, y - dy, box.z.begin, channel);
                }
            const double x = double(left) + (blockSide - 1) / 2.0, y = double(top) + (blockSide - 1) / 2.0;
            const auto factorOf = [&](const Shading& unit) {
                return std::log(unit.at(x, y, image.size) / unit.at(x - double(dx), y - double(dy), image.size));
            };
            if (own > 0 && std::isfinite(std::log(own / other)))
                ratios.push_back({{factorOf({1, 0}), factorOf({0, 1})}, std::log(own / other)});
        }
    centre(std::span(ratios).subspan(before));
}

/// By reweighted least squares, so that blocks with an edge or with little light count less.
Shading fitted(const std::vector<Ratio>& ratios) {
    Shading shading;
    for (int round = 0; round < 10; ++round) {
        NormalEquations equations(2);
        for (const auto& [factors, logarithm] : ratios) {
            const double miss = logarithm - shading.alongX * factors[0] - shading.alongY * factors[1];
            const double weight = 1 / std::sqrt(std::max(std::abs(miss), 0.01));
            equations.add(std::array{weight * factors[0], weight * factors[1]}.data(), weight * logarithm);
        }
        // Where the seams say little, there is taken to be no shading.
        equations.add(std::array{3.0, 0.0}.data(), 0);
        equations.add(std::array{0.0, 3.0}.data(), 0);
        const std::vector<double> numbers = equations.solve();
        shading = {numbers[0], numbers[1]};
    }
    return shading;
}

} // namespace

std::vector<Shading> shadingOf(const Tiles& tiles, std::span<const Seam> seams, Progress& progress) {
    constexpr size_t mostSeams = 200;
    std::vector<Shading> all(tiles.image().size.c);
    for (Index channel = 0; channel < tiles.image().colourChannels(); ++channel) {
        std::vector<Ratio> ratios;
        for (size_t index = 0; index < seams.size(); index += seams.size() / mostSeams | 1)
            if (seams[index].isMatched) addRatios(ratios, tiles, seams[index], channel, progress);
        all[channel] = fitted(ratios);
    }
    return all;
}

} // namespace reticle
