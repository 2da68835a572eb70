#include "filters/measure/columns.h"

#include "core/base/units.h"

namespace reticle {
namespace {

using Label = std::uint32_t;

class Tabulator {
public:
    Tabulator(const LabelStatistics& statistics, const Metric& metric)
        : statistics_(statistics), metric_(metric), length_(metric.unit == "pixel" ? "px" : symbolOf(metric.unit)) {}

    void addPlaces(Index time) {
        add({"t", TR("filters", "The time point, from 0.")}, [&](const Object&) { return time; });
        add({"label", TR("filters", "The object's number.")}, &Object::label);
        add({"pixels", TR("filters", "How many pixels it has."), "", true}, &Object::pixels);
        add({"size", metric_.isVolume ? TR("filters", "Its volume.") : TR("filters", "Its area."),
             length_ + (metric_.isVolume ? "³" : "²"), true},
            [&](const Object& object) { return sizeOf(object); });
        table.columns.push_back(Table::Column::ofText("unit", TR("filters", "The unit of length."), metric_.unit,
                                                      statistics_.objects.size()));
        for (size_t axis = 0; axis < 3; ++axis)
            add({std::string(1, axisLetters[axis]), TR("filters", "Its centroid, as index × spacing."), length_},
                [&](const Object& object) {
                    return (object.origin[axis] + object.places[axis] / double(object.pixels)) * metric_.step[axis];
                });
    }

    void addChannel(size_t c, const std::string& name) {
        const size_t first = table.columns.size();
        const std::string suffix = "_c" + std::to_string(c);
        add({"mean" + suffix, TR("filters", "The channel's mean in it.")},
            [&](const Object& object) { return object.channels[c].sum / double(object.pixels); });
        add({"min" + suffix, TR("filters", "The channel's least value in it.")},
            [&](const Object& object) { return object.channels[c].least; });
        add({"max" + suffix, TR("filters", "The channel's greatest value in it.")},
            [&](const Object& object) { return object.channels[c].greatest; });
        add({"sum" + suffix, TR("filters", "The sum of the channel's values in it."), "", true},
            [&](const Object& object) { return object.channels[c].sum; });
        add({"std" + suffix, TR("filters", "The channel's standard deviation in it, over n − 1.")},
            [&](const Object& object) { return std::sqrt(object.channels[c].squares / double(object.pixels - 1)); });
        for (Table::Column& column : std::span(table.columns).subspan(first)) column.channel = name;
    }

    void addShape() {
        const bool volume = metric_.isVolume;
        add({volume ? "surface" : "perimeter",
             TR("filters", "The size of its boundary, with that of its holes, by Crofton's formula."),
             length_ + (volume ? "²" : ""), true},
            &Object::boundary);
        std::vector<Triple> axes;
        for (const Object& object : statistics_.objects) axes.push_back(axesOf(object, metric_));
        for (size_t index = 0; const char* name : volume ? std::vector{"major_axis", "middle_axis", "minor_axis"}
                                                         : std::vector{"major_axis", "minor_axis"}) {
            add({name, TR("filters", "An axis of the ellipse or ellipsoid with its second moments."), length_},
                [&](const Object& object) { return axes[&object - statistics_.objects.data()][index]; });
            ++index;
        }
        add({"roundness", TR("filters", "1 for a disc or a ball, and less for other shapes.")},
            [&](const Object& object) { return roundnessOf(sizeOf(object), object.boundary, metric_); });
        for (size_t axis = 0; const char* name : {"box_x", "box_y", "box_z"})
            add({name, TR("filters", "Where its bounding box begins."), "px"},
                [at = axis++](const Object& object) { return object.bounds[at].begin; });
        for (size_t axis = 0; const char* name : {"box_width", "box_height", "box_depth"})
            add({name, TR("filters", "The size of its bounding box."), "px"},
                [at = axis++](const Object& object) { return object.bounds[at].size(); });
    }

    void addRelatives() {
        // The overlaps ascend by label, so of equal ones the lowest wins.
        using Best = std::unordered_map<Label, std::pair<Index, Label>>;
        Best ofObject, ofRelative;
        for (const auto& [labels, pixels] : statistics_.overlaps) {
            if (auto& best = ofObject[labels.first]; pixels > best.first) best = {pixels, labels.second};
            if (auto& best = ofRelative[labels.second]; pixels > best.first) best = {pixels, labels.first};
        }
        std::unordered_map<Label, Index> children;
        // A relative within two regions that overlap is a child of both.
        for (const auto& [labels, pixels] : statistics_.overlaps)
            if (const auto& [most, owner] = ofRelative[labels.second];
                statistics_.mayOverlap ? pixels == most : labels.first == owner)
                ++children[labels.first];
        add({"parent", TR("filters", "The relative that covers most of it, or 0.")},
            [&](const Object& object) { return ofObject[object.label].second; });
        add({"children", TR("filters", "How many relatives it covers more of than any other object does."), "", true},
            [&](const Object& object) { return children[object.label]; });
    }

    void addWorld(const Affine& toWorld) {
        for (size_t axis = 0; axis < 3; ++axis)
            add({std::string("world_") + axisLetters[axis],
                 TR("filters", "Its centroid in the file's own space, which is LPS for a patient."), length_},
                [&](const Object& object) {
                    return toWorld(object.origin + (1 / double(object.pixels)) * object.places)[axis];
                });
    }

    void addInterface() {
        add({"interface", TR("filters", "The size of its boundary, without where the image's border cuts it."),
             length_ + (metric_.isVolume ? "²" : ""), true},
            [](const Object& object) {
                const double rest = object.boundary - object.atBorder;
                return rest > 1e-9 * object.boundary ? rest : 0;
            });
    }

    Table table;

private:
    template <class Measure>
    void add(Table::Column column, const Measure& measure) {
        for (const Object& object : statistics_.objects) column.values.push_back(double(std::invoke(measure, object)));
        table.columns.push_back(std::move(column));
    }

    double sizeOf(const Object& object) const { return metric_.sizeOf(object.pixels); }

    const LabelStatistics& statistics_;
    const Metric& metric_;
    std::string length_;
};

} // namespace

Table tabulate(const LabelStatistics& statistics, Index time, const ImageInfo& intensities, bool relatives,
               const Metric& metric, const Affine& toWorld) {
    Tabulator tabulator(statistics, metric);
    tabulator.addPlaces(time);
    for (Index c = 0; c < intensities.colourChannels(); ++c) tabulator.addChannel(c, intensities.channel(c).name);
    tabulator.addShape();
    if (relatives) tabulator.addRelatives();
    tabulator.addWorld(toWorld);
    tabulator.addInterface();
    return std::move(tabulator.table);
}

void addNames(const Legend& legend, Table& table) {
    const auto add = [&](const char* name, Text help, std::string Legend::Entry::* text) {
        Table::Column column{.name = name, .help = help, .words = std::vector<std::string>(), .hasGaps = true};
        std::unordered_map<std::string_view, double> indices;
        for (const double label : table["label"].values) {
            const std::string& word = legend[Label(label)].*text;
            const auto [known, isNew] = indices.try_emplace(word, word.empty() ? NAN : double(column.words->size()));
            if (isNew && !word.empty()) column.words->push_back(word);
            column.values.push_back(known->second);
        }
        table.add(std::move(column));
    };
    add("label_class", TR("filters", "The object's class, if it has one."), &Legend::Entry::category);
    add("label_name", TR("filters", "The object's name, if it has one."), &Legend::Entry::name);
}

} // namespace reticle
