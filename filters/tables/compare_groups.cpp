#include "core/base/error.h"
#include "core/base/hypothesis_tests.h"
#include "core/operation/replicates.h"
#include "filters/tables/table_node.h"
#include "filters/tables/tables.h"

namespace reticle {
namespace {

struct Parameters : Design {
    std::string control;
    bool onObjects;
};

struct Contrast {
    const Condition* condition;
    size_t count, controlCount;
    WelchTest welch;
    MannWhitneyTest mannWhitney;
};

class CompareGroups final : public SummaryNode {
public:
    CompareGroups(Parameters parameters, std::span<const Expression> inputs)
        : SummaryNode(inputs[0]), parameters_(std::move(parameters)) {
        if (inputColumns()[parameters_.by].name == "t")
            throw UsageError(TR("filters",
                                "The time points of one image are not independent. Compare conditions within each "
                                "time point instead."));
    }

    /// One image alone need not be of the control's condition.
    Table columns() const override {
        conditionsOf(inputColumns(), parameters_);
        return tableOf({}, {}, inputColumns());
    }

    Table apply(const Table& input) const override {
        const std::vector<Condition> conditions = conditionsOf(input, parameters_);
        const bool isOneImage = conditions.size() == 1;
        const std::string control = controlAmong(conditions, isOneImage ? "" : parameters_.control);
        const auto objects = parameters_.onObjects ? comparedColumn(input, parameters_.of) : std::nullopt;
        const auto sampleOf = [&](const Condition& condition) {
            return objects ? condition.objectValues(objects->values) : condition.replicateValues();
        };
        std::map<std::string, std::vector<double>> controls;
        for (const Condition& condition : conditions)
            if (condition.name == control) controls[condition.within] = sampleOf(condition);
        std::vector<Contrast> contrasts;
        for (const Condition& condition : conditions) {
            if (condition.name == control) continue;
            const std::vector<double> own = sampleOf(condition), &other = controls[condition.within];
            contrasts.push_back({&condition, own.size(), other.size(), {own, other}, {own, other}});
        }
        return tableOf(contrasts, control, input);
    }

private:
    Table tableOf(std::span<const Contrast> contrasts, const std::string& control, const Table& input) const {
        const Table::Column* compared = input.find(parameters_.of);
        const std::string unit = compared ? compared->unit : "";
        Table table{.isSummary = true};
        const auto addText = [&](Table::Column column, std::string Condition::* text) {
            column.words.emplace();
            for (const Contrast& row : contrasts) column.values.push_back(column.valueFor(row.condition->*text));
            table.add(std::move(column));
        };
        const auto add = [&](Table::Column column, const auto& value) {
            for (const Contrast& row : contrasts) column.values.push_back(double(std::invoke(value, row)));
            table.add(std::move(column));
        };
        const auto addP = [&](Table::Column column, const auto& p) {
            const std::string name = column.name;
            add(std::move(column), p);
            table.add({name + "_holm", TR("filters", "The same, corrected by Holm's method for all rows."), "", false,
                       holmAdjusted(table[name].values)});
        };
        addText({"group", TR("filters", "The condition that is compared with the control.")}, &Condition::name);
        table.add(Table::Column::ofText("control", TR("filters", "The control."), control, contrasts.size()));
        if (!parameters_.within.empty())
            addText({"within", TR("filters", "What both have in common.")}, &Condition::within);
        add({"n", TR("filters", "How many replicates or objects the group has.")}, &Contrast::count);
        add({"n_control", TR("filters", "How many the control has.")}, &Contrast::controlCount);
        add({"mean", TR("filters", "The group's mean."), unit}, [](auto& row) { return row.welch.firstMean; });
        add({"mean_control", TR("filters", "The control's mean."), unit},
            [](auto& row) { return row.welch.secondMean; });
        add({"difference", TR("filters", "The effect: the group's mean less the control's."), unit},
            [](auto& row) { return row.welch.firstMean - row.welch.secondMean; });
        const Text interval = TR("filters", "An end of the effect's confidence interval of 95 percent.");
        add({"difference_low", interval, unit}, [](auto& row) { return row.welch.low; });
        add({"difference_high", interval, unit}, [](auto& row) { return row.welch.high; });
        addP({"welch_p", TR("filters", "The two-sided p-value of Welch's test.")},
             [](auto& row) { return row.welch.p; });
        addP({"mann_whitney_p", TR("filters", "The two-sided p-value of the Mann-Whitney test.")},
             [](auto& row) { return row.mannWhitney.p; });
        add({"welch_t", TR("filters", "Welch's t.")}, [](auto& row) { return row.welch.t; });
        add({"welch_df", TR("filters", "Its degrees of freedom.")}, [](auto& row) { return row.welch.degrees; });
        add({"mann_whitney_u", TR("filters", "The group's U.")}, [](auto& row) { return row.mannWhitney.u; });
        return table;
    }

    Parameters parameters_;
};

Parameter text(const char* key, Text label, Text help, const std::string& initial, Role role) {
    return {.key = key, .label = label, .help = help, .kind = Kind::Text, .initial = initial, .role = role};
}

} // namespace

Filter compareGroupsFilter() {
    Filter filter = declareTable<CompareGroups, Parameters>(
        {.name = "compare_groups",
         .category = Category::Measure,
         .otherNames = "t-test; statistics; p value",
         .phrase = "two-sided Welch and Mann-Whitney tests of each condition against the control, on the replicates' "
                   "means unless said otherwise, with Holm's correction",
         .label = TR("filters", "Test conditions"),
         .help = TR("filters",
                    "Tests each condition against a control, by Welch and by Mann-Whitney, on the replicates' means. "
                    "In a batch it takes all images."),
         .inputs = {tableInput()}},
        {{&Parameters::of,
          text("of", TR("filters", "Compare"),
               TR("filters", "A column; count, for the rows of each image; or a class, as share_COLUMN_CLASS."),
               countName, Role::Column)},
         {&Parameters::by, text("by", TR("filters", "Conditions"), TR("filters", "The column that tells them apart."),
                                fileAttribute, Role::Column)},
         {&Parameters::control,
          text("control", TR("filters", "Control"),
               TR("filters", "By default a condition such as control or DMSO, or else the first."), "", Role::None)},
         {&Parameters::within,
          text("within", TR("filters", "Within"),
               TR("filters", "A column such as t, for each of whose values the conditions are tested."), "",
               Role::Column)},
         {&Parameters::replicate,
          text("replicate", TR("filters", "Replicates"),
               TR("filters",
                  "The columns that tell them apart. By default it is replicate, the well, or else the image."),
               "", Role::Columns)},
         {&Parameters::onObjects,
          {.key = "on_objects",
           .label = TR("filters", "Test on objects"),
           .help = TR("filters", "Counts each object as independent, which the cells of one well seldom are."),
           .kind = Kind::Switch,
           .initial = false}}});
    filter.summarises = true;
    return filter;
}

} // namespace reticle
