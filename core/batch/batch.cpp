#include "core/batch/batch.h"

#include <fmt/format.h>

#include <map>
#include <set>
#include <utility>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/batch/provenance.h"
#include "core/export/table_export.h"
#include "core/graph/partner_files.h"
#include "core/os/staged_path.h"

namespace reticle {
namespace {

constexpr std::string_view nameMark = "{name}";

std::string shellWord(const std::string& word) {
    const auto isPlain = [](unsigned char letter) {
        return (letter < 128 && std::isalnum(letter)) ||
               std::string_view("_-+=.,:/@%").find(char(letter)) != std::string_view::npos;
    };
    return !word.empty() && std::ranges::all_of(word, isPlain) ? word : "'" + replaced(word, "'", R"('\'')") + "'";
}

using Places = std::map<std::filesystem::path, std::string>;

/// Adds what one output reads, each file with its name.
void addSources(const Batch& batch, const Toolkit& toolkit, Progress& progress, Places& sources) {
    const RunSettings& settings = batch.settings;
    std::set<std::pair<std::filesystem::path, std::string>> images;
    std::vector<std::string> places;
    for (const bool gathers = batch.gathers(); const std::string& input : batch.inputs) {
        const std::filesystem::path place = resolved(places.emplace_back(settings.placeOf(input)));
        if (!batch.mayReplaceInput) sources.try_emplace(place, input);
        if (!images.emplace(place, settings.requestFor(input).series).second && gathers)
            throw UsageError(TR("core", "%1 is given twice, and would be counted twice. Remove one."), input);
        for (const auto files = filesRead(settings, toolkit, input, progress);
             const std::string& file : std::span(files).subspan(1))
            sources.try_emplace(resolved(file), file);
    }
    requireOwnPartners(settings.graph, toolkit.catalog, places);
}

/// Adds what one output writes, each file with the input that it is of.
void addResults(const Batch& batch, const Places& sources, Places& results) {
    const bool gathers = batch.gathers();
    if (batch.inputs.size() > 1 && !gathers && !batch.namesEach())
        throw UsageError(
            TR("core", "%1 inputs cannot all go to %2. Put {name} in it, or gather the rows of measure in a .csv."),
            batch.inputs.size(), batch.output);
    for (const std::string& input : batch.inputs) {
        if (const ListedImage* image = batch.settings.imageOf(input); image && image->failure) continue;
        const std::filesystem::path path = batch.outputOf(input), place = resolved(path);
        const auto [other, isNew] = results.try_emplace(place, input);
        if (!isNew && other->second == input)
            throw UsageError(TR("core", "Two outputs would both be saved as %1. Give each its own name."), path);
        if (!isNew)
            throw UsageError(
                TR("core", "%1 and %2 would both be saved as %3. Rename one, or run them into different folders."),
                other->second, input, path);
        // Numbered files in a folder that is an input could take the places of its planes.
        if (const auto read = sources.find(namesPlanes(place) ? place.parent_path() : place); read != sources.end())
            throw UsageError(TR("core", "The result of %1 would replace the input %2. Save to another folder or name."),
                             input, read->second);
        if (gathers) return;
    }
}

} // namespace

std::vector<Message> Batch::list(const Toolkit& toolkit, Progress& progress) {
    Dataset& data = settings.graph.data;
    if (const auto experiment = std::exchange(data.experiment, std::nullopt)) {
        if (listing.pattern.empty()) listing.pattern = experiment->listing.pattern;
        if (listing.sheet.empty()) listing.sheet = experiment->listing.sheet;
        listing.allSeries = listing.allSeries || (experiment->listing.allSeries && settings.series.empty());
    }
    const std::map<ImageId, std::string> leftOut = std::exchange(data.leftOut, {});
    if (listing == ImageListing() && leftOut.empty()) return {};
    const auto images = std::make_shared<std::map<std::string, ListedImage>>();
    std::vector<Message> notes;
    for (const ListedImage& image : listImages(std::exchange(inputs, {}), settings.folder, listing, toolkit.formats,
                                               settings.requestFor({}), progress))
        if (const auto reason = leftOut.find(image.id); reason != leftOut.end()) {
            notes.emplace_back(TR("core", "%1 is left out: %2"), image.name, reason->second);
        } else {
            inputs.push_back(image.name);
            images->emplace(image.name, image);
        }
    settings.images = images;
    mayReplaceInput = false;
    return notes;
}

std::vector<Batch> Batch::byOutput() const {
    std::vector<Batch> all(further.size() + 1, *this);
    for (size_t index = 1; const FurtherOutput& more : further) {
        Batch& batch = all[index++];
        Graph& graph = batch.settings.graph;
        graph.output = more.node == sourceName ? sourceName : graph[more.node].name;
        batch.settings.asDisplayed = more.asDisplayed;
        batch.settings.movie.reset();
        batch.output = more.path;
    }
    for (Batch& batch : all) {
        batch.further.clear();
        batch.mayReplaceInput = mayReplaceInput && further.empty();
    }
    return all;
}

bool Batch::namesEach() const {
    const auto isNamed = [this](const auto& attribute) {
        return attribute.first != fileAttribute && output.find('{' + attribute.first + '}') != std::string::npos;
    };
    // All that have not failed have the same attributes.
    const auto usable = std::ranges::find_if(inputs, [this](const std::string& input) {
        return !settings.imageOf(input) || !settings.imageOf(input)->failure;
    });
    return output.find(nameMark) != std::string::npos ||
           (usable != inputs.end() && std::ranges::any_of(settings.attributesOf(*usable), isNamed));
}

bool Batch::gathers() const {
    return inputs.size() > 1 && namesTable(output) && !settings.makesPictures() && !namesEach();
}

std::string Batch::filled(std::string path, const std::string& input) const {
    for (auto [name, text] : settings.attributesOf(input)) {
        if (name == fileAttribute) continue;
        // A sheet's text must not lead to another folder, or become a field itself.
        std::ranges::replace_if(text, [](char letter) { return letter == '/' || letter == '{' || letter == '}'; }, '_');
        if (text.find_first_not_of('.') == std::string::npos) text.insert(0, "_");
        path = replaced(std::move(path), fmt::format("{{{}}}", name), text);
    }
    return replaced(std::move(path), nameMark, baseName(settings.placeOf(input)));
}

std::filesystem::path Batch::outputOf(const std::string& input) const {
    return settings.folder / filled(output, input);
}

void Batch::check(const Toolkit& toolkit, Progress& progress) const {
    if (inputs.empty()) throw UsageError(TR("core", "There is no input."));
    if (std::ssize(inputs) > limits::files)
        throw UsageError(TR("core", "A batch takes at most %1 inputs. Split it."), limits::files);
    Places sources, results;
    if (!listing.sheet.empty()) sources[resolved(listing.sheet)] = listing.sheet;
    const std::vector<Batch> outputs = byOutput();
    for (const Batch& batch : outputs) addSources(batch, toolkit, progress, sources);
    for (const Batch& batch : outputs) addResults(batch, sources, results);
}

std::string Batch::command(const Catalog& catalog, const std::string& device) const {
    std::vector<std::string> words = inputs;
    if (!listing.pattern.empty()) words.push_back("--pattern=" + listing.pattern);
    if (!listing.sheet.empty()) words.push_back("--sheet=" + listing.sheet);
    if (listing.allSeries) words.emplace_back("--series=all");
    std::ranges::copy(settings.options(catalog, !further.empty()), std::back_inserter(words));
    for (const FurtherOutput& more : further)
        words.insert(words.end(), {more.asDisplayed ? "--overlay" : "--also", more.node + '=' + more.path});
    words.insert(words.end(), {"-o", output.starts_with('-') ? "./" + output : output});
    if (device != "auto") words.insert(words.end(), {"--device", device});
    if (std::ranges::any_of(settings.graph.nodes,
                            [&](const Node& node) { return node.trusted && catalog[node.filter].carriesCode(); }))
        words.emplace_back("--allow-kernels");
    if (settings.allowOutside) words.emplace_back("--allow-outside");
    if (overwrite) words.emplace_back("--overwrite");
    if (resume) words.emplace_back("--resume");

    std::string line = settings.folder.empty() ? "" : "cd " + shellWord(settings.folder) + " && ";
    line += "reticle-cli run";
    for (const std::string& word : words) line += ' ' + shellWord(word);
    return line;
}

} // namespace reticle
