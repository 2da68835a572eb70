#include "core/batch/batch.h"

#include <set>
#include <utility>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/batch/provenance.h"
#include "core/export/table_export.h"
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

} // namespace

void Batch::list(const ImageListing& listing, const Toolkit& toolkit, Progress& progress) {
    if (listing == ImageListing()) return;
    const auto images = std::make_shared<std::map<std::string, ListedImage>>();
    const std::vector<std::string> files = std::exchange(inputs, {});
    for (const ListedImage& image : listImages(files, listing, toolkit.formats, settings.requestFor({}), progress)) {
        inputs.push_back(image.name);
        images->emplace(image.name, image);
    }
    settings.images = images;
    mayReplaceInput = false;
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
        path = replaced(std::move(path), '{' + name + '}',
                        text.find_first_not_of('.') == std::string::npos ? "_" + text : text);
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
    if (inputs.size() > 1 && !gathers() && !namesEach())
        throw UsageError(
            TR("core", "%1 inputs cannot all go to %2. Put {name} in it, or gather the rows of measure in a .csv."),
            inputs.size(), output);
    std::map<std::filesystem::path, std::string> sources;
    const bool isGathered = gathers();
    std::set<std::pair<std::filesystem::path, std::string>> images;
    for (const std::string& input : inputs) {
        const std::filesystem::path place = resolved(settings.placeOf(input));
        sources.try_emplace(place, input);
        if (!images.emplace(place, settings.requestFor(input).series).second && isGathered)
            throw UsageError(TR("core", "%1 is given twice, and would be counted twice. Remove one."), input);
    }
    if (mayReplaceInput) sources.clear();
    for (const std::string& input : inputs)
        for (const auto files = filesRead(settings, toolkit, input, progress);
             const std::string& file : std::span(files).subspan(1))
            sources.try_emplace(resolved(file), file);
    std::map<std::filesystem::path, const std::string*> results;
    for (const std::string& input : inputs) {
        if (settings.imageOf(input) && settings.imageOf(input)->failure) continue;
        const std::filesystem::path path = outputOf(input), place = resolved(path);
        if (const auto [other, isNew] = results.try_emplace(place, &input); !isNew && !isGathered)
            throw UsageError(
                TR("core", "%1 and %2 would both be saved as %3. Rename one, or run them into different folders."),
                *other->second, input, path);
        // Numbered files in a folder that is an input could take the places of its planes.
        if (const auto read = sources.find(namesPlanes(place) ? place.parent_path() : place); read != sources.end())
            throw UsageError(TR("core", "The result of %1 would replace the input %2. Save to another folder or name."),
                             input, read->second);
    }
}

std::string Batch::command(const Catalog& catalog, const std::string& device) const {
    std::vector<std::string> words = inputs;
    std::ranges::copy(settings.options(catalog), std::back_inserter(words));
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
