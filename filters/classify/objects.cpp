#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/operation/learner.h"
#include "filters/classify/classify.h"
#include "filters/classify/strokes.h"
#include "filters/tables/table_node.h"

namespace reticle {
namespace {

struct Parameters {
    std::string model, columns;
};

/// Whether a column says what an object is like, and not where it is or which.
bool describesObject(const Table::Column& column) {
    const std::string& name = column.name;
    return !column.words && !name.starts_with("box_") && !name.starts_with("world_") && !name.ends_with("doubt") &&
           std::ranges::count(std::array{"t", "label", "x", "y", "z", "parent", "track", "parent_track"}, name) == 0;
}

FeatureSet featuresOf(const Table& table, const std::vector<std::string_view>& names) {
    FeatureSet features;
    for (const std::string_view name : names) features.columns.push_back({table[name].name, table[name].unit});
    for (const Table::Column& column : table.columns)
        if (names.empty() && describesObject(column)) features.columns.push_back({column.name, column.unit});
    return features;
}

class ClassifyObjects final : public TableOperation, public Learner {
public:
    ClassifyObjects(const Parameters& parameters, std::span<const Expression> inputs)
        : teaching_(inputs), image_(inputs[0].image), columns_(*inputs[0].columns) {
        if (!columns_.hasObjects()) throw UsageError(TR("filters", "It needs a table with a row for each object."));
        const Classifier* stored = teaching_.stored();
        if (stored && stored->features.isOfPixels())
            throw UsageError(TR("filters", "That classifier is for pixels, and not for objects."));
        std::vector<std::string_view> names = split(stored ? "" : std::string_view(parameters.columns), ';');
        if (stored)
            for (const FeatureSet::Column& column : stored->features.columns) names.emplace_back(column.name);
        features_ = featuresOf(columns_, names);
        if (stored) stored->features.requireSameAs(features_);
        addVerdicts(columns_, {}, {});
    }

    ImageInfo output() const override { return image_; }
    Box inputBox(size_t port, const Box& box) const override { return port == 0 ? box : Box{}; }
    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        context.device().copy(inputs.front(), output);
    }

    Table columns() const override { return columns_; }

    Table table(Context& context, Index time) const override {
        const auto forest = context.cacheOnHost(
            keyOf("forest", teaching_.key(), features_),
            [&] { return Grown{teaching_.forestWith(lesson(context).examples, context.progress())}; }, 1);
        Table table = *context.table(0, time);
        const std::vector<std::vector<float>> rows = rowsOf(table);
        std::vector<Verdict> verdicts(rows.size());
        inParallel(rows.size(), context.progress(), [&](size_t row) { verdicts[row] = forest->classify(rows[row]); });
        addVerdicts(table, *forest, verdicts);
        return table;
    }

    /// An object has the class that covers most of it.
    Classifier lesson(Context& context) const override {
        std::map<Index, std::map<double, std::map<std::uint32_t, Index>>> covered; // By time, object and class.
        teaching_.forEachBlock(context, [&](const Box& bounds, std::span<const VoxelRun> runs) {
            const Tile objects = context.device().download(context.pull(0, bounds));
            for (const VoxelRun& run : runs)
                for (Index x = run.x.begin; x < run.x.end; ++x)
                    ++covered[bounds.t.begin][objects.at(x, run.y, run.z, 0, bounds.t.begin)][run.label];
        });
        Classifier lesson;
        lesson.features = features_;
        lesson.legend = teaching_.legend();
        for (const auto& [time, objects] : covered) {
            const auto table = context.table(0, time);
            const std::vector<std::vector<float>> rows = rowsOf(*table);
            for (const auto& [object, pixels] : objects) {
                const auto most = std::ranges::max_element(pixels, {}, [](const auto& entry) { return entry.second; });
                if (const auto row = table->rowOf(object)) lesson.examples.push_back({rows[*row], most->first});
            }
        }
        sortExamples(lesson.examples);
        return lesson;
    }

private:
    struct Grown : RandomForest {
        Index bytes() const { return Index(nodes.size() * sizeof(TreeNode)); }
    };

    std::vector<std::vector<float>> rowsOf(const Table& table) const {
        std::vector<std::vector<float>> rows(table.rows());
        for (const FeatureSet::Column& column : features_.columns)
            for (size_t row = 0; const double value : numbersOf(table[column.name]))
                rows[row++].push_back(std::isfinite(float(value)) ? float(value) : NAN);
        return rows;
    }

    void addVerdicts(Table& table, const RandomForest& forest, const std::vector<Verdict>& verdicts) const {
        Table::Column classes{.name = "class",
                              .help = TR("filters", "The class that it has been given."),
                              .words = std::vector<std::string>()};
        Table::Column doubts{"doubt", TR("filters", "0 if all trees agree on its class, and 1 if two classes tie.")};
        std::vector<double> values;
        for (const std::uint32_t label : forest.classes) {
            const std::string& name = teaching_.legend()[label].name;
            values.push_back(classes.valueFor(name.empty() ? "class_" + std::to_string(label) : name));
        }
        for (const auto& [winner, doubt] : verdicts) {
            classes.values.push_back(values[winner]);
            doubts.values.push_back(std::round(doubt * 1e4) / 1e4);
        }
        table.add(std::move(classes));
        table.add(std::move(doubts));
    }

    Teaching teaching_;
    ImageInfo image_;
    Table columns_;
    FeatureSet features_;
};

} // namespace

Filter classifyObjectsFilter() {
    return declareTable<ClassifyObjects, Parameters>(
        {.name = "classify_objects",
         .category = Category::Measure,
         .otherNames = "object classifier",
         .phrase = "classification of the objects by a random forest of extremely randomised trees",
         .label = TR("filters", "Classify objects"),
         .help =
             TR("filters", "Learns from a dab on a few objects of each class, and classifies all by their columns."),
         .inputs = {tableInput(), Teaching::input()},
         .optionalInputs = 1,
         .readsModel = true},
        {{&Parameters::model, Teaching::modelParameter()},
         {&Parameters::columns,
          {.key = "columns",
           .label = TR("filters", "Columns"),
           .help = TR("filters",
                      "Those that it learns from, with semicolons between them. By default, all numbers but places."),
           .kind = Kind::Text,
           .initial = "",
           .role = Role::Columns}}});
}

} // namespace reticle
