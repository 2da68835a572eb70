#pragma once

#include "core/batch/table_chain.h"
#include "core/experiment/experiment_images.h"
#include "core/experiment/image_rows.h"
#include "core/measure/chart.h"

namespace reticle {

/// The node whose table an experiment gathers: the graph's result, or else its last table. Empty if it has none.
std::string experimentNode(const Graph& graph, const Catalog& catalog);

/// The `compare_groups` node for a plot whose settings are all given. Nothing, if it has only time points to compare.
std::optional<Node> testsFor(const PlotSettings& plot, const Catalog& catalog);

/// What the measured images of an experiment come to.
struct ExperimentSummary {
    struct Cell {
        size_t rows = 0;
        double value = NAN; ///< The plot's statistic of its column.
    };
    /// Where a row or a point comes from.
    struct Origin {
        size_t image = 0;
        std::optional<Index> time;
        std::optional<double> label;
    };

    /// A row of `objects` or of `summary`. For a summary's, it is the first image that has all of its attributes.
    std::optional<Origin> originOf(const Table& table, size_t row) const;
    /// For a point of the chart.
    std::optional<Origin> originOf(const Chart::Point& point, bool isObject) const;

    std::shared_ptr<const ExperimentImages> images;
    PlotSettings plot; ///< With nothing left automatic.
    /// What the plot can be of, each with its heading; and what it can be by.
    std::vector<std::pair<std::string, std::string>> quantities;
    std::vector<std::string> factors;

    /// The rows of all images, with only those measured columns that a later node or the plot names.
    std::shared_ptr<const Table> objects;
    std::shared_ptr<const Table> summary; ///< If the graph summarises.
    std::shared_ptr<const Table> tests;
    Chart chart;
    std::map<size_t, Cell> byImage;
    std::map<Well, Cell> byWell;
    std::optional<Message> problem; ///< Why some of these are missing.
};

/// Makes summaries from the images' stored rows, and reads no pixel. It keeps the table before the node that has
/// changed last, so that moving a gate costs only what follows it.
class Summariser {
public:
    /// One for each image; nothing for one that does not count.
    using AllRows = std::vector<std::shared_ptr<const ImageRows>>;

    explicit Summariser(const Catalog& catalog) : catalog_(catalog) {}

    ExperimentSummary operator()(const std::shared_ptr<const ExperimentImages>& images, const AllRows& rows,
                                 const TableChain& chain, const PlotSettings& plot, Progress& progress);

private:
    std::shared_ptr<const Table> objectsOf(const ExperimentSummary& summary, const AllRows& rows,
                                           const TableChain& chain, Progress& progress);

    const Catalog& catalog_;
    std::vector<Node> lastNodes_;
    /// The table before one of the nodes, and the key of all that led to it.
    std::shared_ptr<const Table> kept_;
    size_t keptBefore_ = 0;
    Key keptKey_;
};

} // namespace reticle
