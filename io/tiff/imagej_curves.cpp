// The functions of ImageJ's Analyze > Calibrate, by the numbers that its files give them.

#include <cmath>

#include "io/tiff/metadata.h"

namespace reticle::io {

std::function<double(double)> imageJCurve(Index number, const std::array<double, 5>& coefficients) {
    const double a = coefficients[0], b = coefficients[1], c = coefficients[2], d = coefficients[3],
                 e = coefficients[4];
    switch (number) {
    case 0: return [=](double x) { return a + b * x; };
    case 1: return [=](double x) { return a + x * (b + x * c); };
    case 2: return [=](double x) { return a + x * (b + x * (c + x * d)); };
    case 3: return [=](double x) { return a + x * (b + x * (c + x * (d + x * e))); };
    case 4: return [=](double x) { return a * std::exp(b * x); };
    case 5: return [=](double x) { return x == 0 ? 0 : a * std::pow(x, b); };
    case 6: return [=](double x) { return x == 0 ? -1000 * a : a * std::log(b * x); };
    case 7: return [=](double x) { return d + (a - d) / (1 + std::pow(x / c, b)); };
    case 8: return [=](double x) { return x <= a ? 0 : b * std::pow(x - a, c) * std::exp((a - x) / d); };
    case 9: return [=](double x) { return a + b * std::log(x - c); };
    case 10: return [=](double x) { return x < a || x >= d ? 0 : c * std::pow((x - a) / (d - x), 1 / b); };
    case 11: return [=](double x) { return a * std::exp(-b * x) + c; };
    case 12: return [=](double x) { return a + (b - a) * std::exp(-(x - c) * (x - c) / (2 * d * d)); };
    case 13: return [=](double x) { return a * (1 - std::exp(-b * x)) + c; };
    // Optical density, with no standards.
    case 21: return [](double x) { return std::log10(255 / std::max(x, 0.5)); };
    default: return nullptr;
    }
}

} // namespace reticle::io
