#include "core/experiment/experiment_summary.h"

#include <utility>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/experiment/gathering.h"
#include "core/experiment/plot_choices.h"
#include "core/graph/graph_result.h"
#include "core/operation/table_groups.h"

namespace reticle {
namespace {

/// All that the nodes and the plot say, in lower case. A column that is not named in it is not needed.
std::string textsOf(const TableChain& chain, const PlotSettings& plot) {
    std::string texts = "label unit " + plot.of;
    for (const auto* nodes : {&chain.rowNodes, &chain.summaryNodes})
        for (const Node& node : *nodes)
            for (const auto& [key, value] : node.values)
                if (const auto* text = std::get_if<std::string>(&value)) texts += ' ' + *text;
    return lowerCase(texts);
}

bool mentions(const std::string& text, const std::string& name) {
    const auto isWithinWord = [&](size_t at) {
        return at < text.size() && std::isalnum(static_cast<unsigned char>(text[at]));
    };
    for (size_t at = text.find(name); at != std::string::npos; at = text.find(name, at + 1))
        if (!isWithinWord(at - 1) && !isWithinWord(at + name.size())) return true;
    return false;
}

std::vector<std::string> identifyingColumns(const Table& table) {
    std::vector<std::string> names{fileAttribute};
    if (table.find("series")) names.emplace_back("series");
    return names;
}

void addCells(ExperimentSummary& summary, const Summariser::AllRows& rows) {
    const Table& objects = *summary.objects;
    const auto compared = comparedColumn(objects, summary.plot.of);
    const auto statistic =
        Statistic(std::ranges::find(statisticNames, summary.plot.statistic) - statisticNames.begin());
    // The groups come in the images' order.
    const Groups groups(objects, identifyingColumns(objects));
    std::map<Well, std::vector<double>> wells;
    for (size_t image = 0, group = 0; image < rows.size(); ++image) {
        if (!rows[image]) continue;
        const std::vector<size_t>& own = groups.rows.at(group++);
        std::vector<double> values =
            compared ? knownValues(compared->values, own) : std::vector<double>(rows[image]->times);
        if (!compared)
            for (const std::vector<double>& times = objects["t"].values; const size_t row : own)
                ++values[size_t(times[row])];
        if (const auto well = Well::of(summary.images->images[image].attributes)) {
            wells[*well].insert(wells[*well].end(), values.begin(), values.end());
            summary.byWell[*well].rows += own.size();
        }
        summary.byImage[image] = {own.size(), statisticOf(statistic, values)};
    }
    for (auto& [well, values] : wells) summary.byWell[well].value = statisticOf(statistic, values);
}

void addTests(ExperimentSummary& summary, const Catalog& catalog) {
    const Design design = designOf(summary.plot);
    // A control that was chosen among other conditions gives way to the usual one.
    std::vector<Condition> conditions;
    for (const Chart::Group& group : summary.chart.groups)
        conditions.push_back({design.within.empty() ? group.place : group.colour});
    std::string& control = summary.plot.control;
    control = controlAmong(conditions, std::ranges::count(conditions, control, &Condition::name) > 0 ? control : "");
    const auto node = testsFor(summary.plot, catalog);
    if (!node) return;
    summary.tests = std::make_shared<Table>(transformed(*summary.objects, *node, catalog));
    const Table& tests = *summary.tests;
    std::map<std::pair<std::string, std::string>, double> ps;
    for (size_t row = 0; row < tests.rows(); ++row) {
        const std::string group = tests["group"].textAt(row);
        ps[design.within.empty() ? std::pair(group, std::string()) : std::pair(tests["within"].textAt(row), group)] =
            tests["welch_p_holm"].values[row];
    }
    for (Chart::Group& group : summary.chart.groups)
        if (const auto p = ps.find({group.place, group.colour}); p != ps.end() && !std::isnan(p->second))
            group.p = p->second;
}

std::optional<size_t> firstImageWith(const ExperimentSummary& summary, const Attributes& wanted) {
    for (const auto& [index, cell] : summary.byImage) {
        const Attributes& own = summary.images->images[index].attributes;
        if (std::ranges::all_of(wanted, [&](const auto& attribute) {
                return attributeOf(own, attribute.first).value_or(attribute.second) == attribute.second;
            }))
            return index;
    }
    return std::nullopt;
}

} // namespace

std::string experimentNode(const Graph& graph, const Catalog& catalog) {
    const auto isTable = [&](const Node& node) { return !node.bypassed && catalog[node.filter].tabular; };
    if (const Node* result = graph.find(graph.behindBypass(resultOf(graph, catalog))); result && isTable(*result))
        return result->name;
    const auto last = std::ranges::find_if(graph.nodes.rbegin(), graph.nodes.rend(), isTable);
    return last == graph.nodes.rend() ? "" : last->name;
}

std::optional<Node> testsFor(const PlotSettings& plot, const Catalog& catalog) {
    const Design design = designOf(plot);
    if (design.by == "t" || design.by == secondsName) return std::nullopt;
    const Filter& filter = catalog["compare_groups"];
    Node node{filter.name, filter.name, {sourceName}, filter.initialValues()};
    for (const auto& [key, text] : Settings{{"of", design.of},
                                            {"by", design.by},
                                            {"within", design.within},
                                            {"replicate", design.replicate},
                                            {"control", plot.control}})
        node.values[key] = text;
    node.values["on_objects"] = plot.onObjects;
    return node;
}

std::optional<ExperimentSummary::Origin> ExperimentSummary::originOf(const Table& table, size_t row) const {
    Attributes wanted;
    for (const std::string& name : images->attributeNames())
        if (const Table::Column* column = table.find(name)) wanted.emplace_back(name, column->textAt(row));
    const auto image = wanted.empty() ? std::nullopt : firstImageWith(*this, wanted);
    if (!image) return std::nullopt;
    Origin origin{*image};
    if (const Table::Column* time = table.find("t")) origin.time = Index(time->values[row]);
    if (const Table::Column* label = table.isSummary ? nullptr : table.find("label")) origin.label = label->values[row];
    return origin;
}

std::optional<ExperimentSummary::Origin> ExperimentSummary::originOf(const Chart::Point& point, bool isObject) const {
    if (isObject) return originOf(*objects, point.row.value());
    const Attributes& entry = objects->images.at(point.image.value_or(0));
    const auto image = firstImageWith(*this, entry);
    return image ? std::optional(Origin{*image, parseInteger(attributeOf(entry, "t").value_or(""))}) : std::nullopt;
}

ExperimentSummary Summariser::operator()(const std::shared_ptr<const ExperimentImages>& images, const AllRows& rows,
                                         const TableChain& chain, const PlotSettings& plot, Progress& progress) {
    ExperimentSummary summary{.images = images};
    if (std::ranges::count(rows, nullptr) == std::ssize(rows)) return summary;
    try {
        Table columns = gathered(*images, rows, [](const std::string&) { return true; }, false, progress);
        for (const Node& node : chain.rowNodes) columns = transformed(columns, node, catalog_);
        choosePlot(summary, columns, chain, plot);
        summary.objects = objectsOf(summary, rows, chain, progress);
        addCells(summary, rows);
        progress.check();
        summary.chart = chartOf(*summary.objects, designOf(summary.plot), plot.kind);
        addTests(summary, catalog_);
        std::shared_ptr<const Table> last = summary.objects;
        for (const Node& node : chain.summaryNodes) {
            progress.check();
            last = std::make_shared<Table>(transformed(*last, node, catalog_));
        }
        if (!chain.summaryNodes.empty()) summary.summary = last;
    } catch (const UsageError& error) {
        summary.problem = error.message();
    }
    return summary;
}

std::shared_ptr<const Table> Summariser::objectsOf(const ExperimentSummary& summary, const AllRows& rows,
                                                   const TableChain& chain, Progress& progress) {
    const std::vector<Node>& nodes = chain.rowNodes;
    const std::string texts = textsOf(chain, summary.plot);
    const auto wanted = [&](const std::string& name) { return mentions(texts, name); };
    Key start;
    for (size_t image = 0; image < rows.size(); ++image)
        if (rows[image]) start = start.with(rows[image]->key, summary.images->images[image].attributes);
    for (const Table::Column& column : gathered(*summary.images, rows, wanted, false, progress).columns)
        start = start.with(column.name);
    const auto keyBefore = [&](size_t end) {
        Key key = start;
        for (const Node& node : std::span(nodes).first(end)) key = key.with(node.filter, node.values);
        return key;
    };
    const auto changed = size_t(std::ranges::mismatch(nodes, std::exchange(lastNodes_, nodes)).in1 - nodes.begin());
    const size_t keepBefore = kept_ && changed < nodes.size() ? changed : std::max<size_t>(nodes.size(), 1) - 1;

    const bool isKept = kept_ && keptBefore_ <= nodes.size() && keptKey_ == keyBefore(keptBefore_);
    if (!isKept) kept_.reset();
    std::shared_ptr<const Table> table =
        isKept ? kept_ : std::make_shared<Table>(gathered(*summary.images, rows, wanted, true, progress));
    for (size_t index = isKept ? keptBefore_ : 0;; ++index) {
        if (index == keepBefore) std::tie(kept_, keptBefore_, keptKey_) = std::tuple(table, index, keyBefore(index));
        if (index == nodes.size()) return table;
        progress.check();
        table = std::make_shared<Table>(transformed(*table, nodes[index], catalog_));
    }
}

} // namespace reticle
