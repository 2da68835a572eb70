// MetaMorph's .nd: a few lines of text for a set of files that are named NAME_w1WAVE_s2_t3.TIF or .STK.
#include <fmt/format.h>

#include <ranges>
#include <regex>

#include "core/base/text.h"
#include "core/os/listing.h"
#include "core/source/confinement.h"
#include "io/common/spacing.h"
#include "io/makers/cursor.h"
#include "io/makers/makers.h"
#include "io/makers/plane_list.h"
#include "io/makers/tag_tree.h"

namespace reticle::io {
namespace {

namespace fs = std::filesystem;

/// Each line is a name in quotes, a comma and a value.
Tag settingsOf(const InputFile& file) {
    const std::string text = recoded(Cursor(file).bytes(file.size()), "CP1252", "UTF-8");
    Tag settings;
    for (const std::string_view line : split(text, '\n'))
        if (const size_t comma = line.find("\",");
            line.starts_with('"') && comma != std::string_view::npos && comma > 0)
            settings.children.push_back({std::string(line.substr(1, comma - 1)),
                                         replaced(std::string(trimmed(line.substr(comma + 2))), "\"", "")});
    return settings;
}

ReaderPointer open(const InputFile& file, const OpenRequest& request, Progress& progress) {
    const Tag settings = settingsOf(file);
    const Confinement confinement(file.path(), request);
    const std::string base = file.path().stem();
    const auto has = [&](const std::string& key) { return settings[key].text == "TRUE"; };
    // Another set in the folder may have a name that begins with this one's.
    const std::regex ending(fmt::format(R"({}{}{}\.(?:tiff?|stk))", has("DoWave") ? R"(_w(\d)(?:(?!_thumb).)*?)" : "()",
                                        has("DoStage") ? R"(_s(\d+))" : "()", has("DoTimelapse") ? R"(_t(\d+))" : "()"),
                            std::regex::icase);
    const auto paths = std::make_shared<std::vector<fs::path>>();
    // By position. A wavelength that was taken in one plane only is an image apart from the stacks.
    std::map<std::pair<Index, bool>, PlaneList> images;
    for (const fs::path& path : listingOf(absolute(file.path()).parent_path()).files) {
        const std::string name = path.filename();
        std::smatch parts;
        if (!name.starts_with(base) || !std::regex_match(name.begin() + std::ssize(base), name.end(), parts, ending))
            continue;
        const auto number = [&](int part) { return parseInteger(parts[part].str()).value_or(0); };
        const bool isFlat = has("DoZSeries") && settings[fmt::format("WaveDoZ{}", number(1))].text == "FALSE";
        images[{number(2), isFlat}].add({0, {number(1), 0}, number(3), paths->size()});
        paths->push_back(confinement.pathOf(name));
    }
    if (images.empty()) file.failDamaged(TR("io", "the files that it describes are not beside it"));
    const auto imageAt = [paths](size_t source, Progress& own) {
        return tiffInput().open(InputFile((*paths)[source]), {}, own);
    };

    std::vector<Series> all;
    for (const auto& [position, isFlat] : std::views::keys(images)) {
        const Tag& stage = settings[fmt::format("Stage{}", position)];
        const std::string name = stage ? stage.text : base;
        all.push_back(
            {isFlat ? name + ", one plane" : name, {}, stage ? Attributes{{"position", name}} : Attributes()});
    }
    Header header{.format = "MetaMorph ND",
                  .series = chooseSeries(file.path(), std::move(all), request.series),
                  .spansFiles = true,
                  .namedFiles = {paths->begin(), paths->end()}};
    const PlaneList& list = std::next(images.begin(), Index(header.series.chosen))->second;
    const ImageInfo each = imageAt(list.planes().front().source, progress)->header().image;
    header.image = {.size = list.sizeFor(each.size), .type = each.type, .calibration = each.calibration};
    if (each.size.z > 1) setSpacing(file.path(), header, 2, std::abs(settings["ZStepSize"].number().value_or(0)), "um");
    for (const PlaneList::Channel& channel : list.channels())
        if (has("DoWave") && each.size.c == 1)
            header.image.channels.push_back({settings[fmt::format("WaveName{}", channel.first)].text});
    listTags(settings, header);
    const std::vector<Block> blocks = list.blocksFor(each.size, false);
    return blockReader(file, header, blocks, [=](size_t number, const View& part, Progress& own) {
        readImage(file, *imageAt(list.planes()[number].source, own), blocks[number].box, part, own);
    });
}

} // namespace

InputFormat metaMorphSetInput() {
    return {{TR("io", "MetaMorph set"), {".nd"}},
            [](const InputFile& file) {
                return file.start().substr(0, 16).find("\"NDInfoFile\"") != std::string_view::npos;
            },
            open,
            false,
            [](const InputFile&) { return true; }};
}

} // namespace reticle::io
