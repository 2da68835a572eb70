#include "app/cli/commands.h"

#include "app/cli/graph_options.h"
#include "app/cli/movie_options.h"
#include "app/input_options.h"
#include "core/project/methods.h"
#include "core/source/bio_formats.h"

namespace reticle::cli {
namespace {

void addInfo(CLI::App& app, const Console& console) {
    const auto options = std::make_shared<InfoOptions>();
    CLI::App& command = *app.add_subcommand("info", "Describe an image.");
    command.add_option("INPUT", options->input.name, inputHelp)->required();
    command.add_flag("--json", options->json, "Print JSON.");
    command.add_flag("--stats", options->stats, "Add the least, greatest and mean value, and count those not finite.");
    command.add_flag("--metadata", options->metadata, "Add what else the file says, in its own words.");
    command.add_option("--at", options->places, "Add the value at this place. May be repeated.")
        ->type_name("X,Y,Z,C,T")
        ->allow_extra_args(false);
    addInputOptions(command, options->input);
    command.callback([&console, options] { info(console, *options); });
}

void addCompare(CLI::App& app, const Console& console) {
    const auto options = std::make_shared<CompareOptions>();
    CLI::App& command = *app.add_subcommand("compare", "Print the PSNR and SSIM of an image against a reference.");
    command.add_option("IMAGE", options->image, inputHelp)->type_name("FILE")->required();
    command.add_option("REFERENCE", options->reference, "Another, of the same size.")->type_name("FILE")->required();
    command
        .add_option("--range", options->range,
                    "The span of values that both refer to. By default 255 for uint8, and else the reference's own.")
        ->check(CLI::Range(1e-300, 1e300).description(""));
    command.add_option("--memory", options->memory, "The budget for pixels; 1G by default.")->type_name("SIZE");
    command.add_flag("--json", options->json, "Print JSON.");
    addInputOptions(command, options->opening);
    command.callback([&console, options] { compare(console, *options); });
}

void addStitch(CLI::App& app, const Console& console) {
    const auto options = std::make_shared<StitchOptions>();
    CLI::App& command = *app.add_subcommand("stitch", "Join overlapping tiles into a mosaic.");
    command.add_option("TILE", options->tiles, "Images of one size, or one file whose tiles or series they are.")
        ->type_name("FILE")
        ->required();
    command
        .add_option("-o,--output", options->output,
                    "The image; a .mosaic, which lists the tiles and opens as the image; or a .csv, for the positions.")
        ->type_name("FILE")
        ->required();
    auto* positions =
        command
            .add_option(
                "--positions", options->positions,
                "A CSV file with each tile's name, and the x and y of its top left pixel. By default the files say.")
            ->type_name("FILE");
    auto* overlap =
        command
            .add_option("--overlap", options->overlap,
                        "Place them on a grid by their names, such as r2_c3, with so many per cent of overlap.")
            ->check(CLI::Range(0.0, 95.0).description(""))
            ->excludes(positions);
    command
        .add_option("--columns", options->columns, "With --overlap, place them row by row instead, in the order given.")
        ->check(CLI::Range(1, 1 << 20).description(""))
        ->needs(overlap);
    command.add_option("--channel", options->channel, "The one that is compared, from 0.")
        ->check(CLI::Range(0, 1 << 20).description(""));
    command.add_flag("--keep-shading", options->keepsShading,
                     "Do not correct the light's fall towards each tile's edges.");
    command.add_option("--memory", options->memory, "The budget for pixels; 1G by default.")->type_name("SIZE");
    command.add_flag("--overwrite", options->overwrite, "Replace the output if it exists.");
    addInputOptions(command, options->opening);
    command.callback([&console, options] { stitch(console, *options); });
}

void addGraphOptions(CLI::App& command, RunOptions& options) {
    command
        .add_option(
            "-g,--graph", options.graph,
            "A graph's JSON file, a project, a TIFF or OME-Zarr that Reticle saved, recipe:NAME, or the JSON itself.")
        ->type_name("FILE");
    command.add_option("-f,--filter", options.filters, "Append a node. May be repeated.")
        ->type_name("FILTER[:KEY=VALUE,...]")
        ->allow_extra_args(false);
    command
        .add_option(
            "--set", options.settings,
            "Change a parameter, wire an input, or correct the file, as in input.spacing_x=0.2um. May be repeated.")
        ->type_name("NODE.KEY=VALUE")
        ->allow_extra_args(false);
}

void addMethods(CLI::App& app, const Console& console) {
    const auto options = std::make_shared<RunOptions>();
    CLI::App& command = *app.add_subcommand("methods", "Describe a graph in a paragraph for a paper.");
    addGraphOptions(command, *options);
    command.require_option(1, 0);
    command.callback([&console, options] {
        const Graph graph = graphFrom(*options, console.toolkit);
        console.out << printable(methodsOf(graph, console.toolkit.catalog,
                                           graph.displayOf(graph.output, console.toolkit.catalog)))
                    << '\n';
    });
}

void addTrain(CLI::App& app, const Console& console) {
    const auto options = std::make_shared<RunOptions>();
    CLI::App& command = *app.add_subcommand("train", "Train a graph's classifier on the strokes of several images.");
    command.add_option("INPUT", options->inputs, "The images. By default, all that the project has strokes for.")
        ->type_name("FILE");
    command.add_option("-o,--output", options->output, "The classifier, which ends in .classifier.")
        ->type_name("FILE")
        ->required();
    addGraphOptions(command, *options);
    command.add_option("--pattern", options->listing.pattern, "As for run.")->type_name("PATTERN");
    command.add_option("--device", options->device, "As for run.")->type_name("DEVICE");
    command.add_option("--memory", options->memory, "As for run.")->type_name("SIZE");
    command.add_flag("--overwrite", options->overwrite, "Replace the output if it exists.");
    command.add_flag("--allow-kernels", options->allowKernels, "As for run.");
    addInputOptions(command, options->opening);
    command.callback([&console, options] { trainClassifier(console, *options); });
}

void addRun(CLI::App& app, const Console& console, int& status) {
    const auto options = std::make_shared<RunOptions>();
    CLI::App& command = *app.add_subcommand("run", "Run a graph of filters on images, and save the results.");
    const auto text = [&](const char* names, auto& value, const char* type, const char* help) {
        return command.add_option(names, value, help)->type_name(type)->allow_extra_args(false);
    };
    command.add_option("INPUT", options->inputs, inputHelp)->type_name("FILE")->required();
    text("-o,--output", options->output, "FILE",
         "The ending picks the format. {name} stands for each input's name; {z}, {c} and {t} make numbered files. A "
         ".csv takes measure's table, and without {name} gathers the rows of all inputs.")
        ->required();
    text("--also", options->also, "NODE=FILE", "Save another node's table or image in the same run. May be repeated.");
    text("--overlay", options->overlays, "NODE=FILE",
         "The same for the picture that the window would show, such as labels over their image.");
    addGraphOptions(command, *options);
    text("--pattern", options->listing.pattern, "PATTERN",
         "Such as '{condition}_{well}_w{c}.tif'. Its fields become columns, and fields of -o. Files that differ only "
         "in {c}, {z} or {t} are one image.");
    text("--sheet", options->listing.sheet, "FILE",
         "A CSV file whose columns are added to the images that match its rows.");
    text("--device", options->device, "DEVICE",
         "auto (the default), cpu, cuda, or GPUs by number: cuda:0 or cuda:0,1.");
    text("--memory", options->memory, "SIZE", "The budget for pixels, such as 256M.");
    text("--save-graph", options->saveGraph, "FILE", "Write the graph, with every parameter's value.");
    command.add_flag("--hold-levels", options->holdLevels,
                     "Use one value of each automatic level for all images: the median of theirs.");
    command.add_flag("--verify", options->verify, "Hold each node against its plain reference.");
    command.add_flag("--timing", options->timing, "Print each node's device, kernel time and transfer time.");
    command.add_flag("--as-displayed", options->asDisplayed, "Write the 8-bit picture that the window would show.");
    command.add_flag_function(
        "--compress,!--no-compress", [options](std::int64_t votes) { options->compress = votes > 0; },
        "Deflate TIFF files, with no loss. By default only labels are.");
    command.add_flag("--overwrite", options->overwrite, "Replace outputs that exist.");
    command.add_flag("--resume", options->resume, "Skip the inputs whose outputs are finished.");
    command.add_flag("--progress", options->progress, "Report progress also where standard error is no terminal.");
    command.add_flag("--allow-kernels", options->allowKernels,
                     "Run the code of kernel nodes. It can do whatever you can.");
    addMovieOptions(command, *options);
    // --verify and --timing report on the node's own output, not on a rendered movie or still.
    for (const char* flag : {"--verify", "--timing"}) command.get_option(flag)->excludes("--movie", "--size");
    addInputOptions(command, options->opening);
    command.callback([&console, &status, options] { status = run(console, *options); });
}

void addListings(CLI::App& app, const Console& console) {
    const auto name = std::make_shared<std::string>();
    CLI::App& filters = *app.add_subcommand("filters", "List the filters, or one filter's parameters.");
    filters.add_option("FILTER", *name, "A filter's name.");
    const CLI::Option* json = filters.add_flag("--json")->description("Print JSON.");
    const CLI::Option* markdown = filters.add_flag("--markdown")
                                      ->description("Print all of them as a page of the manual.")
                                      ->excludes("--json", "FILTER");
    filters.callback([&console, name, json, markdown] {
        if (markdown->count() > 0)
            writeReference(console);
        else
            listFilters(console, *name, json->count() > 0);
    });
    app.add_subcommand("devices", "List the devices that can run filters.")->callback([&console] {
        listDevices(console);
    });
}

} // namespace

void Console::warn(const Message& warning) const {
    err << "Warning: " << printable(warning.english()) << '\n';
}

std::string printable(std::string text) {
    std::ranges::replace_if(text, [](unsigned char c) { return c == '\n' || c == '\t'; }, ' ');
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7F; }, '?');
    return text;
}

int execute(const Console& console, std::vector<std::string> arguments) {
    Toolkit toolkit = console.toolkit;
    const Console own{toolkit, console.out, console.err, console.progress, console.onTerminal};
    const auto useBioFormats = [&] { toolkit.formats.open = std::bind_front(openOrConvert, console.toolkit.formats); };
    CLI::App app("Filters images and volumes, on the GPU or the CPU.", "reticle-cli");
    int status = 0;
    try {
        app.set_version_flag("--version", "Reticle " RETICLE_VERSION);
        app.require_subcommand(1);
        addInfo(app, own);
        addRun(app, own, status);
        addTrain(app, own);
        addStitch(app, own);
        addCompare(app, own);
        addMethods(app, own);
        addListings(app, own);
        for (const char* name : {"info", "run", "train", "stitch", "compare"})
            app.get_subcommand(name)->add_flag_callback(
                "--bio-formats", useBioFormats, "Have Bio-Formats convert the files that Reticle does not read.");
        std::ranges::reverse(arguments);
        app.parse(arguments);
        if (!console.out.flush()) throw OutputError(TR("app", "Cannot write to standard output."));
        return status;
    } catch (const CLI::ParseError& error) {
        return app.exit(error, console.out, console.err) == 0 ? 0 : misused;
    } catch (const std::exception& error) {
        console.err << printable(explain(error).english()) << '\n';
        return dynamic_cast<const UsageError*>(&error) ? misused : failed;
    }
}

} // namespace reticle::cli
