#include "core/experiment/image_rows.h"

#include "core/batch/provenance.h"
#include "core/engine/engine_pool.h"
#include "core/engine/fallback.h"
#include "core/engine/tables.h"
#include "core/graph/other_files.h"

namespace reticle {

Table::Column ImageRows::column(size_t index) const {
    Table::Column column = columns.columns[index];
    std::visit([&](const auto& stored) { column.values.assign(stored.begin(), stored.end()); }, values[index]);
    return column;
}

Key ImageRows::keyFor(const RunSettings& settings, const Toolkit& toolkit, const std::string& input,
                      Progress& progress) {
    const std::vector<Node> nodes = settings.graph.nodesInUse();
    ListedImage image = *settings.imageOf(input);
    const std::string failure = image.failure ? image.failure->english() : "";
    // Only a formula can read them.
    if (std::ranges::none_of(nodes,
                             [&](const Node& node) { return toolkit.catalog[node.filter].withRole(Role::Formula); }))
        image.attributes.clear();
    RunSettings own = settings;
    own.images = std::make_shared<std::map<std::string, ListedImage>>(std::map{std::pair{input, image}});
    const Provenance provenance = Provenance::of(own, toolkit, {input, "/"}, progress);
    return keyOf(provenance.recipe, provenance.inputs, failure, std::ranges::all_of(nodes, &Node::trusted));
}

ImageRows ImageRows::measure(const RunSettings& settings, const Toolkit& toolkit, const std::string& input,
                             const EnginePool& engines, Progress& progress) {
    ImageRows rows{.key = keyFor(settings, toolkit, input, progress), .failure = settings.imageOf(input)->failure};
    if (rows.failure) return rows;
    try {
        const Graph graph = settings.graphInUse();
        const Source source = openFor(graph, toolkit, settings.requestFor(input), progress,
                                      [&](const Message& warning) { rows.warnings.push_back(warning); });
        const Plan plan(graph, toolkit.catalog, source);
        const StepOutput output(plan, graph.output);
        if (!makesTable(output.step()))
            throw UsageError(TR("core", "It needs a table, and %1 makes an image. Put measure before it."),
                             graph.output);
        Engine engine(engines.leader().device(), engines.leader().budget());
        TableGatherer all;
        forEachTable(engine, output, progress, [&](const Table& table) { all.add(table); });
        if (const auto warning = engine.warning(output)) rows.warnings.push_back(*warning);
        rows.count = all.table.rows();
        for (const Table::Column& column : std::span(all.table.columns).subspan(source.attributes.size())) {
            const std::vector<double>& values = column.values;
            rows.columns.columns.push_back(column.withoutRows());
            if (std::ranges::all_of(values,
                                    [](double value) { return std::abs(value) < 1e30 && float(value) == value; }))
                rows.values.emplace_back(std::vector<float>(values.begin(), values.end()));
            else
                rows.values.emplace_back(values);
        }
        rows.times = output.image().size.t;
        if (rows.times > 1) rows.frameSeconds = output.image().calibration.frameSeconds;
    } catch (const std::exception& error) {
        if (progress.cancelled() || isGpuFault(error)) throw;
        rows.failure = explain(error);
    }
    return rows;
}

} // namespace reticle
