#pragma once

#include "core/base/box.h"

/// The layout of a .roi file, as the documentation of ImageJ's RoiDecoder gives it. All numbers are big-endian.
namespace reticle::io::roi {

enum Type { Polygon, Rectangle, Oval, Line, FreeLine, Polyline, None, Freehand, Traced, Angle, Points };
enum Subtype { Text = 1, Picture = 4 };
enum Option { SplineFit = 1, SubPixel = 128 };
/// The steps of a composite's path, as Java's PathIterator numbers them.
enum PathStep { MoveTo, LineTo, QuadraticTo, CubicTo, Close };

/// The size of each of the two headers. The corners follow the first.
inline constexpr Index headerBytes = 64;

/// Places in the first header.
inline constexpr Index version = 4, type = 6, top = 8, left = 10, bottom = 12, right = 14, count = 16, lineEnds = 18,
                       largeCount = 18, pathLength = 36, strokeColour = 40, subtype = 48, options = 50,
                       cornerDiameter = 54, page = 56, secondHeader = 60;
/// Places in the second. A text has its offset and then its length.
inline constexpr Index slice = 8, frame = 12, name = 16, group = 30, properties = 40, counters = 48;

} // namespace reticle::io::roi
