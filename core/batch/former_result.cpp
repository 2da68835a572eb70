#include "core/batch/former_result.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/batch/provenance.h"
#include "core/graph/graph_json.h"
#include "core/os/facts.h"

namespace reticle {
namespace {

namespace fs = std::filesystem;

bool carriesGraph(const fs::path& result) {
    const std::string ending = endingOf((result / "").parent_path());
    return ending.starts_with(".tif") || ending == ".zarr";
}

bool isMadeBy(const RunSettings& settings, const BatchItem& item, const fs::path& result, const Toolkit& toolkit,
              Progress& progress) try {
    Progress opening(progress, 0);
    const Catalog& catalog = toolkit.catalog;
    const auto optionsOf = [&](const std::string& json) {
        RunSettings made = settings;
        made.graph = graphFromJson(json, catalog);
        // A result stores its metadata overrides under an empty ImageId.
        if (const auto own = made.graph.data.ownOverrides.extract(ImageId{})) made.graph.data.overrides = own.mapped();
        if (const auto own = made.graph.data.ownRegions.extract(ImageId{}))
            std::ranges::copy(own.mapped(), std::back_inserter(made.graph.data.regions));
        return made.options(catalog);
    };
    const Source input = toolkit.formats.open(settings.requestFor(item.input), opening);
    return optionsOf(toolkit.formats.open({result}, opening).reader->header().graph) ==
           optionsOf(jsonForResult(settings.graph, catalog, input, result));
} catch (const Error&) {
    progress.check();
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

bool isOlderThan(const fs::path& result, const std::vector<std::string>& files) {
    std::error_code unknown;
    return std::ranges::any_of(files, [&, made = fs::last_write_time(result, unknown)](const std::string& file) {
        return fs::last_write_time(file, unknown) > made;
    });
}

std::pair<Freshness, std::optional<Message>> judge(const fs::path& result, const BatchItem& item,
                                                   const RunSettings& settings, const Toolkit& toolkit,
                                                   Progress& progress) {
    std::error_code unknown;
    const std::optional<Provenance> provenance = Provenance::on(result);
    const Provenance due = provenance ? Provenance::of(settings, toolkit, item, progress) : Provenance{};
    if (provenance             ? provenance->recipe != due.recipe
        : carriesGraph(result) ? !isMadeBy(settings, item, result, toolkit, progress)
                               : fs::is_empty(result, unknown))
        return {Freshness::Foreign,
                Message(TR("core", "%1 is no result of this graph on %2. To replace such files, add --overwrite."),
                        result, item.input)};
    if (provenance) return {provenance->inputs == due.inputs ? Freshness::Current : Freshness::Outdated, std::nullopt};
    if (!isOlderThan(result, filesRead(settings, toolkit, item.input, progress)))
        return {Freshness::Unknown, std::nullopt};
    if (carriesGraph(result)) return {Freshness::Outdated, std::nullopt};
    return {Freshness::Foreign,
            Message(TR("core",
                       "%1 is older than %2, and nothing says what made it. To replace such files, add --overwrite."),
                    result, item.input)};
}

} // namespace reticle
