#include "core/former_result.h"

#include "core/error.h"
#include "core/graph_json.h"
#include "core/stamp.h"
#include "core/text.h"

namespace reticle {
namespace {

namespace fs = std::filesystem;

bool carriesGraph(const fs::path& result) {
    const std::string ending = lowerCase((result / "").parent_path().extension().string());
    return ending.starts_with(".tif") || ending == ".zarr";
}

bool isMadeBy(const Processing& processing, const fs::path& result, const Toolkit& toolkit, Job& job) try {
    Job opening(job, 0);
    const Catalog& catalog = toolkit.catalog;
    Processing former = processing;
    former.graph = graphFromJson(toolkit.formats.open({result}, opening).reader->header().graph, catalog);
    return former.options(catalog) == processing.options(catalog);
} catch (const Error&) {
    job.check();
    return false;
}

} // namespace

std::optional<fs::path> formerResultAt(const fs::path& output) {
    if (!namesPlanes(output)) {
        std::error_code unreadable;
        return fs::exists(output, unreadable) ? std::optional(output) : std::nullopt;
    }
    const std::string name = output.filename();
    const size_t mark = std::min({name.find("{z}"), name.find("{c}"), name.find("{t}")});
    // The numbers have three digits, or as many as the last needs.
    for (size_t digits = 3; digits <= 7; ++digits)
        if (auto first = formerResultAt(output.parent_path() / std::string(name).replace(mark, 3, digits, '0')))
            return first;
    return std::nullopt;
}

std::pair<Freshness, std::optional<Message>> judge(const fs::path& result, const Order& order,
                                                   const Processing& processing, const Toolkit& toolkit, Job& job) {
    std::error_code unknown;
    const std::optional<Stamp> stamp = Stamp::on(result);
    const Stamp due = stamp ? Stamp::of(processing, toolkit.catalog, order, job) : Stamp{};
    if (stamp                  ? stamp->recipe != due.recipe
        : carriesGraph(result) ? !isMadeBy(processing, result, toolkit, job)
                               : fs::is_empty(result, unknown))
        return {Freshness::Foreign,
                Message(TR("core", "%1 is no result of this graph on %2. To replace such files, add --overwrite."),
                        result, order.input)};
    if (stamp ? stamp->inputs != due.inputs
              : fs::last_write_time(processing.placeOf(order.input), unknown) > fs::last_write_time(result, unknown))
        return {Freshness::Outdated,
                Message(TR("core",
                           "%1 is kept, although %2 or a file that the graph names has changed since. To "
                           "replace it, add --overwrite."),
                        result, order.input)};
    return {stamp ? Freshness::Current : Freshness::Unknown, std::nullopt};
}

} // namespace reticle
