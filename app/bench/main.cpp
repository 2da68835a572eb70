#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <random>
#include <regex>
#include <set>

#include "app/bench/cases.h"
#include "app/bench/images.h"
#include "app/toolkit.h"
#include "core/engine/engine_pool.h"
#include "core/engine/verify.h"
#include "core/export/export.h"
#include "core/export/table_export.h"
#include "core/image/statistics.h"
#include "core/source/memory_source.h"
#include "filters/catalog.h"
#include "filters/nuclei/unet.h"

namespace reticle::bench {
namespace {

struct Options {
    std::string device = "auto", only, photograph, pictures;
    int runs = 7, side = 0;
    bool sweep = false;
};

StepOutput lastOf(const Plan& plan) {
    return {plan, plan.steps.size() - 1};
}

/// At the corners, and at random. Those of large windows are smaller, since the reference is slow.
std::vector<Box> patchesIn(const Box& whole, int window) {
    const Index side = window > 63 ? 4 : 8;
    const Size last{whole.x.end - side, whole.y.end - side, whole.z.end - 1};
    std::minstd_rand random;
    std::vector<Box> patches;
    for (int i = 0; i < 64; ++i) {
        const auto place = [&](int bit, Index most) {
            return i < 8 ? (i >> bit & 1) * most : Index(random() % (most + 1));
        };
        const Index x = place(0, last.x), y = place(1, last.y);
        patches.push_back({{x, x + side}, {y, y + side}, Range::at(place(2, last.z)), whole.c});
    }
    return patches;
}

class Bench {
public:
    explicit Bench(Options options) : options_(std::move(options)), device_(toolkit_.devices.open(options_.device)) {}

    /// Says whether every result was right.
    bool run() {
        bool right = true;
        for (const Case& row : options_.sweep ? sweepCases() : allCases()) {
            if (!std::regex_search(row.name(), std::regex(options_.only))) continue;
            if (runCase(row)) continue;
            fmt::print(stderr, "{} differs from its reference.\n", row.name());
            right = false;
        }
        return right;
    }

private:
    bool onCpu() const { return device_->traits().usesHostMemory; }

    void report(const std::string& name, double figure) const {
        fmt::print("reticle{}{},{},{:.5f}\n", onCpu() ? "-cpu" : "", options_.photograph.empty() ? "" : "-photograph",
                   name, figure);
        std::fflush(stdout);
    }

    bool runCase(const Case& row) {
        if (row.operation == "histogram") return runHistogram(row);
        if (row.operation == "table") return runTable(row);
        return row.operation == "unet" ? runUNet(row) : runFilters(row);
    }

    /// The network of `nuclei` alone, for an image of 2048 × 2048 pixels.
    bool runUNet(const Case& row) {
        const Tile noisy = noise({1024, 1024, unet::layers().front().in}, row.type);
        const Box map = noisy.box.with(Axis::Z, {0, 1}), corner{{1011, 1024}, {0, 9}, noisy.box.z};
        const Tile input = device_->allocate(noisy.box, row.type), output = device_->allocate(noisy.box, row.type);
        device_->upload(noisy, input);
        const double seconds = medianSeconds([&] { device_->run(UNetTask{input, output, map}, progress_); });

        const Tile found = device_->download(output), expected = hostTile(corner, row.type);
        const Box read = unet::boxesFor(map, corner).front().input;
        openReference()->run(UNetTask{noisy.crop(read), expected, map}, progress_);
        for (const Box& at : cellsOver(corner, {})) {
            const auto valueIn = [&](const Tile& tile) { return tile.at(at.x.begin, at.y.begin, at.z.begin); };
            if (!(std::abs(valueIn(found) - valueIn(expected)) < 0.02)) return false;
        }
        report(row.name(), double(4 * map.count()) / 1e9 / seconds);
        return true;
    }

    bool runFilters(const Case& row) {
        Engine engine(*device_, device_->traits().memory);
        std::vector<Plan> plans;
        const int frames = row.orbits() && !onCpu() ? 120 : 1;
        for (int frame = 1; frame <= frames; ++frame)
            plans.push_back(planOf(row.stages, sourceFor(row), 360.0 * frame / frames));
        const StepOutput last = lastOf(plans.back());
        if (!matchesReference(engine, last, row.orbits() ? 1 : row.size)) return false;

        engine.cache().trimTo(0);
        const auto inputs = row.orbits() ? Inputs() : inputsOf(row, engine);
        const auto compute = [&] {
            for (const Plan& plan : plans) {
                // A ray caster's textures stay.
                if (!row.orbits()) engine.cache() = {};
                for (const auto& [key, tile] : inputs) engine.cache().add(key, tile);
                if (makesTable(last.step()))
                    engine.table(last, 0, progress_);
                else
                    engine.stream(lastOf(plan), last.image().box(), progress_, [](const Tile&) {}, {}, Keep::No);
            }
        };
        const double seconds = medianSeconds(compute);
        const Size size = last.image().size;
        report(row.name(), (row.orbits() ? frames : double(size.x * size.y * size.z) / 1e9) / seconds);
        if (row.stages.size() > row.given + 1)
            report("chain-over-kernels" + row.name().substr(row.operation.size()), overKernels(engine, compute));
        if (row.orbits() && !options_.pictures.empty()) {
            const Export picture{.path = options_.pictures + "/" + row.operation + ".png", .overwrite = true};
            writeResult(engine, last, toolkit_.formats, picture, progress_)->finish(progress_);
        }
        return true;
    }

    using Inputs = std::vector<std::pair<Key, Tile>>;

    /// The source, and the result of the stages that are given.
    Inputs inputsOf(const Case& row, Engine& engine) {
        Inputs inputs;
        for (const size_t stages : std::set<size_t>{0, row.given}) {
            const Plan plan = planOf(std::span(row.stages).first(stages), sourceFor(row));
            const StepOutput input = lastOf(plan);
            inputs.emplace_back(input.step().key, engine.pull(input, input.image().box(), progress_));
        }
        return inputs;
    }

    /// In millions of cells a second, until the system has them.
    bool runTable(const Case& row) {
        Engine engine(*device_, device_->traits().memory);
        const Plan plan = planOf(row.stages, sourceFor(row));
        const auto field = engine.table(lastOf(plan), 0, progress_);
        TableGatherer plate;
        for (int i = 0; i < 40; ++i) plate.add(*field);
        const Export file{.path = std::filesystem::temp_directory_path() / "reticle-bench.csv", .overwrite = true};
        std::optional<size_t> rows;
        const double seconds = medianOfRuns([&] {
            const auto start = Progress::Clock::now();
            rows = writeTable(plate.table, file, progress_)->rows;
            return std::chrono::duration<double>(Progress::Clock::now() - start).count();
        });
        if (rows != plate.table.rows()) return false;
        report(row.name(), double(plate.table.rows() * plate.table.columns.size()) / 1e6 / seconds);
        return true;
    }

    bool runHistogram(const Case& row) {
        Engine engine(*device_, device_->traits().memory);
        const Plan plan = planOf({}, sourceFor(row));
        const Tile pixels = engine.pull(lastOf(plan), lastOf(plan).image().box(), progress_);
        Histogram found = Histogram::over(fullScale(row.type), row.type), expected = found;
        const auto count = [&] {
            std::ranges::fill(found.counts, 0);
            device_->run(CountTask<LinearBins>{std::array<View, 1>{pixels}, found.bins(), found.counts}, progress_);
        };
        count();
        const Tile host = device_->download(pixels);
        for (const std::uint16_t sample : std::span(host.row<std::uint16_t>(0, 0, 0, 0), host.box.count()))
            ++expected.counts[sample * row.size >> 16];
        if (found.counts != expected.counts) return false;
        report(row.name(), double(pixels.box.count()) / 1e9 / medianSeconds(count));
        return true;
    }

    const Source& sourceFor(const Case& row) {
        if (!sources_.contains({row.subject, row.type})) {
            const ImageInfo image{.content = row.subject == Subject::Mask ? Content::Mask : Content::Intensity,
                                  .rgb = row.subject == Subject::Colour};
            sources_[{row.subject, row.type}] = memorySource(pixelsFor(row), image);
        }
        return sources_[{row.subject, row.type}];
    }

    Tile pixelsFor(const Case& row) {
        const Index side = options_.side > 0 ? options_.side : onCpu() ? 4096 : 8192;
        const auto filled = [&](const Size& size) {
            return options_.photograph.empty()
                       ? noise(size, row.type)
                       : repeated(*toolkit_.formats.open({options_.photograph}, progress_).reader, size, row.type);
        };
        switch (row.subject) {
        case Subject::Plane: return filled({side, side});
        case Subject::OddPlane: return filled({side - 101, side + 17});
        case Subject::Colour: return filled({side, side, 1, 3});
        case Subject::Volume: return filled({384, 384, 384});
        case Subject::Gyroid: return gyroid(row.size);
        case Subject::Nuclei: return nuclei(2048);
        case Subject::Mask: break;
        }
        Engine engine(*device_, device_->traits().memory);
        const std::vector<Stage> stages{{"gaussian", {{"sigma", "4"}}},
                                        {"threshold", {{"method", "manual"}, {"value", "0.51"}}}};
        const Plan plan = planOf(stages, sourceFor({.type = SampleType::Float32}));
        return device_->download(engine.pull(lastOf(plan), lastOf(plan).image().box(), progress_));
    }

    Plan planOf(std::span<const Stage> stages, const Source& source, double azimuth = 0) const {
        Graph graph;
        for (const Stage& stage : stages) {
            const Filter& filter = toolkit_.catalog[stage.filter];
            graph.output = graph.branch(filter, graph.output);
            Values& values = graph[graph.output].values;
            for (const auto& [key, text] : stage.settings) values[key] = filter.parameter(key).parse(text);
            if (filter.isCamera()) values["azimuth"] = azimuth;
        }
        return {graph, toolkit_.catalog, source};
    }

    /// Computes the whole image, as the timed runs do, and looks at patches of it.
    bool matchesReference(Engine& engine, const StepOutput& stepOutput, int window) {
        const Box whole = stepOutput.image().box();
        engine.stream(stepOutput, whole, progress_, [](const Tile&) {});
        const auto plain = openReference();
        Engine reference(*plain, plain->traits().memory);
        return compareWithReference(engine, reference, stepOutput, patchesIn(whole, window), progress_)
            .within(stepOutput.step().operation->tolerance());
    }

    double secondsOf(const std::function<void()>& work, int times) {
        const auto stopwatch = device_->startStopwatch();
        for (int i = 0; i < times; ++i) work();
        stopwatch->stop();
        return stopwatch->seconds() / times;
    }

    double medianOfRuns(const std::function<double()>& measure) const {
        std::vector<double> figures(options_.runs);
        std::ranges::generate(figures, measure);
        std::ranges::sort(figures);
        return figures[figures.size() / 2];
    }

    /// Short work is repeated in each run, which keeps a GPU busy while the host prepares the next.
    double medianSeconds(const std::function<void()>& work) {
        const int times = std::clamp(int(0.02 / secondsOf(work, 1)), 1, 10);
        return medianOfRuns([&] { return secondsOf(work, times); });
    }

    /// One pass on an idle device, against the time that its kernels take.
    double overKernels(Engine& engine, const std::function<void()>& work) {
        return medianOfRuns([&] {
            engine.takeTimings();
            const double whole = secondsOf(work, 1);
            double kernels = 0;
            for (const auto& [key, timing] : engine.takeTimings()) kernels += timing.kernelSeconds;
            return whole / kernels;
        });
    }

    Options options_;
    Toolkit toolkit_ = builtInToolkit();
    std::unique_ptr<Device> device_;
    std::map<std::pair<Subject, SampleType>, Source> sources_;
    Progress progress_;
};

} // namespace
} // namespace reticle::bench

int main(int argc, char** argv) try {
    reticle::bench::Options options;
    CLI::App app("Prints each filter's speed: gigapixels a second, or frames a second for ray casting.",
                 "reticle-bench");
    app.add_option("--device", options.device, "auto, cpu, cuda or cuda:N.");
    app.add_option("--only", options.only, "A regular expression for the rows to run, such as median,uint16.");
    app.add_option("--runs", options.runs, "How many runs the median is taken of.")->check(CLI::PositiveNumber);
    app.add_option("--photograph", options.photograph, "Use this picture, repeated, in place of noise.");
    app.add_option("--pictures", options.pictures, "Save the ray caster's last frames in this folder.");
    app.add_option("--side", options.side, "The side of the images, in place of 8192, or 4096 on the CPU.")
        ->check(CLI::Range(128, 32768));
    app.add_flag("--sweep", options.sweep, "Run each filter over its windows and types, on even and odd sides.");
    CLI11_PARSE(app, argc, argv);
    return reticle::bench::Bench(options).run() ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
