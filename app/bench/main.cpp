#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <random>
#include <regex>

#include "app/bench/cases.h"
#include "app/toolkit.h"
#include "core/error.h"
#include "core/export.h"
#include "core/memory_source.h"
#include "core/verify.h"
#include "filters/catalog.h"

namespace reticle::bench {
namespace {

struct Options {
    std::string device = "auto", only, photograph, pictures;
    int runs = 7;
};

class Bench {
public:
    explicit Bench(Options options) : options_(std::move(options)), device_(toolkit_.devices.open(options_.device)) {}

    /// Says whether every result was right.
    bool run() {
        bool right = true;
        for (const Case& row : allCases()) {
            const std::string name = fmt::format("{},{},{}", row.operation, nameOf(row.type), row.size);
            if (!std::regex_search(name, std::regex(options_.only))) continue;
            Engine engine(*device_, device_->traits().memory);
            const Source& source = sourceFor(row);
            const std::vector<Plan> plans = plansFor(row, source);
            const Port last(plans.back(), row.filter);
            if (!matchesReference(engine, last)) {
                fmt::print(stderr, "{} differs from its reference.\n", name);
                right = false;
                continue;
            }
            const double work = row.orbits() ? 1 : double(last.image().size.x * last.image().size.y) / 1e9;
            fmt::print("reticle{}{},{},{:.4f}\n", onCpu() ? "-cpu" : "",
                       options_.photograph.empty() ? "" : "-photograph", name,
                       work / medianSeconds(engine, row, plans));
            std::fflush(stdout);
            if (row.orbits() && !options_.pictures.empty()) {
                const Export picture{.path = options_.pictures + "/" + row.operation + ".png", .overwrite = true};
                writeResult(engine, last, toolkit_.formats, picture, job_)->finish(job_);
            }
        }
        return right;
    }

private:
    bool onCpu() const { return device_->traits().usesHostMemory; }

    const Source& sourceFor(const Case& row) {
        const Index side = row.orbits() ? row.size : onCpu() ? 4096 : 8192;
        const Size size{side, side, row.orbits() ? side : 1, row.channels};
        const ImageInfo* last = source_.reader ? &source_.reader->header().image : nullptr;
        if (last && last->size == size && last->type == row.type) return source_;
        const Tile pixels = row.orbits() ? gyroid(side)
                            : options_.photograph.empty()
                                ? noise(size, row.type)
                                : repeated(*toolkit_.formats.open({options_.photograph}, job_).reader, size, row.type);
        return source_ = memorySource(pixels, {.rgb = row.channels == 3});
    }

    /// One run's frames. A run of several keeps a GPU busy while the host prepares the next.
    std::vector<Plan> plansFor(const Case& row, const Source& source) const {
        const Filter& filter = toolkit_.catalog[row.filter];
        Graph graph;
        Node& node = graph[graph.branch(filter, sourceName)];
        for (const auto& [key, text] : row.settings) node.values[key] = filter.parameter(key).parse(text);
        const int frames = onCpu() ? 1 : row.orbits() ? 120 : 10;
        std::vector<Plan> plans;
        for (int frame = 1; frame <= frames; ++frame) {
            if (row.orbits()) node.values["azimuth"] = 360.0 * frame / frames;
            plans.emplace_back(graph, toolkit_.catalog, source);
        }
        return plans;
    }

    /// Computes the whole image, as the timed runs do, and looks at its corners and at random patches.
    bool matchesReference(Engine& engine, const Port& port) {
        const Box whole = port.image().box();
        engine.stream(port, whole, job_, [](const Tile&) {});
        constexpr Index side = 8;
        const Index lastX = whole.x.end - side, lastY = whole.y.end - side;
        std::minstd_rand random;
        std::vector<Box> patches;
        for (int i = 0; i < 64; ++i) {
            const Index x = i < 4 ? i % 2 * lastX : Index(random() % lastX),
                        y = i < 4 ? i / 2 * lastY : Index(random() % lastY);
            patches.push_back({{x, x + side}, {y, y + side}, whole.z, whole.c});
        }
        const auto plain = openReference();
        Engine reference(*plain, plain->traits().memory);
        return compareWithReference(engine, reference, port, patches, job_).within(port.step().operation->tolerance());
    }

    double medianSeconds(Engine& engine, const Case& row, const std::vector<Plan>& plans) {
        std::vector<double> seconds;
        // The first run puts the input, and a ray caster's textures, on the device.
        engine.cache().trimTo(0);
        if (!row.orbits()) engine.pull({plans.front(), sourceName}, plans.front()[sourceName].image.box(), job_);
        for (int run = 0; run <= options_.runs; ++run) {
            const auto stopwatch = device_->startStopwatch();
            for (const Plan& plan : plans) {
                const Port port(plan, row.filter);
                if (!row.orbits()) engine.cache().keepOnly(plan[sourceName].key);
                engine.stream(port, port.image().box(), job_, [](const Tile&) {}, {}, Keep::No);
            }
            stopwatch->stop();
            if (run > 0) seconds.push_back(stopwatch->seconds() / double(plans.size()));
        }
        std::ranges::sort(seconds);
        return seconds[seconds.size() / 2];
    }

    Options options_;
    Toolkit toolkit_ = builtInToolkit();
    std::unique_ptr<Device> device_;
    Source source_;
    Job job_;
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
    CLI11_PARSE(app, argc, argv);
    return reticle::bench::Bench(options).run() ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
