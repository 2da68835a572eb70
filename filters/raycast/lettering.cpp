#include "filters/raycast/lettering.h"

#include <map>
#include <numbers>

namespace reticle {
namespace {

/// On a grid with y upwards, on which capitals are 10 high and small letters 7.
struct Glyph {
    double width;
    std::vector<Polyline> lines;
};

/// Part of an ellipse, from one angle to another, in degrees.
Polyline arc(Point centre, Point radii, double from, double to) {
    const int pieces = int(std::ceil(std::abs(to - from) / 22.5));
    Polyline line;
    for (int i = 0; i <= pieces; ++i) {
        const double angle = std::lerp(from, to, double(i) / pieces) * std::numbers::pi / 180;
        line.push_back({centre.x + radii.x * std::cos(angle), centre.y + radii.y * std::sin(angle)});
    }
    return line;
}

Polyline operator+(Polyline first, const Polyline& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Polyline arch(double left, double width) {
    return arc({left + width / 2, 4.6}, {width / 2, 2.4}, 180, 0) + Polyline{{left + width, 0}};
}

const std::map<char, Glyph>& glyphs() {
    static const Polyline stem{{0, 0}, {0, 7}};
    static const std::map<char, Glyph> all{
        {' ', {1.5, {}}},
        {'0', {5.8, {arc({2.9, 5}, {2.9, 5}, 0, 360)}}},
        {'1', {4, {{{0, 8}, {2.8, 10}, {2.8, 0}}}}},
        {'2', {5.8, {arc({2.8, 7.3}, {2.7, 2.7}, 165, -40) + Polyline{{0, 0}, {5.8, 0}}}}},
        {'5', {5.8, {Polyline{{5.2, 10}, {1.1, 10}} + arc({2.7, 3.2}, {3.1, 3.2}, 133, -150)}}},
        {'k', {4.8, {{{0, 0}, {0, 10}}, {{4.4, 7}, {0, 2.6}}, {{1.6, 4.2}, {4.8, 0}}}}},
        {'m', {8.4, {stem, arch(0, 4.2), arch(4.2, 4.2)}}},
        {'n', {5, {stem, arch(0, 5)}}},
        {'p', {5.4, {{{0, -3}, {0, 7}}, arc({2.7, 3.5}, {2.7, 3.5}, 0, 360)}}},
        {'u', {5, {{{0, -3}, {0, 7}}, arc({2.5, 2.4}, {2.5, 2.4}, 180, 360), {{5, 0}, {5, 7}}}}},
        {'x', {5.4, {{{0, 0}, {5.4, 7}}, {{0, 7}, {5.4, 0}}}}},
        {'y', {5.6, {{{0, 7}, {2.8, 0}}, {{5.6, 7}, {1.9, -2.3}, {0.7, -3}}}}},
        {'z', {5, {{{0.2, 7}, {5, 7}, {0, 0}, {5, 0}}}}},
        {'A', {7.6, {{{0, 0}, {3.8, 10}, {7.6, 0}}, {{1.2, 3.2}, {6.4, 3.2}}}}},
        {'R',
         {6,
          {Polyline{{0, 0}, {0, 10}} + arc({3, 7.3}, {2.7, 2.7}, 90, -90) + Polyline{{0, 4.6}}, {{3, 4.6}, {6, 0}}}}},
        {'S', {6, {arc({3, 7.55}, {2.8, 2.45}, 25, 255) + arc({3, 2.55}, {3, 2.55}, 75, -160)}}},
    };
    return all;
}

} // namespace

std::vector<Polyline> lettering(std::string_view text, Point middle, double height) {
    constexpr double gap = 2.5;
    double width = -gap;
    for (const char letter : text) width += glyphs().at(letter).width + gap;
    std::vector<Polyline> lines;
    double left = -width / 2;
    for (const char letter : text) {
        const Glyph& glyph = glyphs().at(letter);
        for (const Polyline& line : glyph.lines)
            for (Point& point : lines.emplace_back(line))
                point = {middle.x + (left + point.x) * height / 10, middle.y + (5 - point.y) * height / 10};
        left += glyph.width + gap;
    }
    return lines;
}

} // namespace reticle
