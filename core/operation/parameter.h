#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "core/base/message.h"
#include "core/image/image_info.h"

namespace reticle {

/// A value that the filter works out anew for each input.
struct Auto {
    bool operator==(const Auto&) const = default;
};

struct Length {
    double value = 0;
    std::string unit; ///< Empty for pixels.

    /// The length in pixels. Throws UsageError, naming `key`, if it has a unit and the image has no spacing.
    double pixels(const Calibration& calibration, Axis axis, std::string_view key) const;
    bool operator==(const Length&) const = default;
};

/// Straight lines between points whose positions ascend from 0 to 1; level beyond the first and the last.
struct Curve {
    struct Point {
        double position = 0;
        Triple value{}; ///< Red, green and blue from 0 to 1; a curve of opacity uses the first alone.

        bool operator==(const Point&) const = default;
    };
    std::vector<Point> points;

    Triple at(double position) const;
    bool operator==(const Curve&) const = default;
};

using Value = std::variant<Auto, bool, double, Length, std::string, Curve>;
using Values = std::map<std::string, Value>;

enum class Kind { Switch, Integer, Number, Radius, Length, Choice, OpacityCurve, ColourCurve, Text, Code };

/// What a parameter means to the window, beyond its kind.
enum class Role {
    None,
    Level,      ///< One of the input's values.
    Difference, ///< A difference between the input's values.
    Channel,    ///< The index of one of the input's channels.
    AlongX,     ///< A place or a length along one of the input's axes.
    AlongY,
    AlongZ,
    AlongT,
    AlongChosenAxis, ///< The same, along the one that the parameter `axis` names.
    Area,            ///< A number of pixels.
    Spacing,         ///< The size of the output's pixels.
    Preset,          ///< Choosing one sets the levels and curves of its slot to Auto.
    Shown,           ///< Whether its slot is drawn.
    Azimuth,
    Elevation,
    Zoom,
    PanRight,
    PanDown,
    Width,
    Height,
    Samples,
    ClipBox,
    ClipPlane,
    Annotation, ///< A switch that the window turns on in a camera that it adds by itself.
    ForStacks,  ///< It makes no difference to a single plane.
    File,       ///< The image that a filter with no inputs reads, or the regions that any other does;
    Series,     ///< which of the images in it,
    AsLabels,   ///< and whether that holds labels.
    SameForAll, ///< That file is meant for every image, even if it looks like one image's partner.
    Regions,    ///< Names of the image's ROIs, which the filter is given as a Drawing.
    Formula,    ///< A formula of the columns of the first input's table.
    Column,     ///< The name of one of those columns.
    Columns,    ///< Names of them, with semicolons between them.
};

struct Choice {
    std::string key;
    Text label;
};

/// The declaration of one filter parameter. Editors, the command line, JSON and the tests all derive from it.
struct Parameter {
    std::string key;
    Text label, help; ///< With no label, the key is shown.
    Kind kind = Kind::Number;
    Value initial; ///< The default. Only if it is Auto may the value be Auto.
    Interval range{-1e30, 1e30};
    Interval usual; ///< The part of the range that a slider covers; all of it, if left empty.
    Text unit;
    std::vector<Choice> choices;
    Role role = Role::None;
    /// Another parameter's key, and the words for its values under which this parameter matters.
    std::pair<std::string, std::string> onlyWhen;
    /// Another parameter's key, and the value that it has exactly when this one is set rather than Auto.
    std::pair<std::string, std::string> implies;
    /// The window folds the parameter away under this heading, if there is one.
    Text section;
    /// The channel slot, from 1, where a filter repeats its parameters for several channels.
    int slot = 0;
    /// For a curve, the parameters that say which values it spans, and how they are coloured.
    struct {
        std::string low, high, colour;
    } companions;

    bool allowsAuto() const { return std::holds_alternative<Auto>(initial); }
    bool isNumeric() const { return kind >= Kind::Integer && kind <= Kind::Length; }
    bool isAngle() const { return range == Interval{-360, 360}; }
    bool isFolded() const { return *section.source != 0; }
    Interval sliderRange() const { return usual.width() > 0 ? usual : range; }

    /// Reads and checks a value as people type it. Throws UsageError, saying what is allowed.
    Value parse(std::string_view text) const;
    /// What parse() reads back exactly.
    std::string format(const Value& value) const;
    /// What the values may be, in words.
    Message allowed() const;
};

} // namespace reticle
