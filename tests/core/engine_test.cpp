#include "core/source/memory_source.h"
#include "filters/catalog.h"
#include "filters/common/host_device.h"
#include "filters/module.h"
#include "filters/sobel/sobel.h"
#include "tests/support/devices.h"
#include "tests/support/images.h"
#include "tests/support/test_filters.h"

namespace reticle::test {
namespace {

/// The CPU, with Sobel alone and a memory that it keeps count of.
class MeteredDevice final : public Device {
public:
    explicit MeteredDevice(Index capacity) : Device({.id = "metered"}), capacity_(capacity) {
        sobelModule().addCpuKernels(*this);
    }

    Tile allocate(const Box& box, SampleType type) override {
        Tile tile = hostTile(box, type);
        if (inUse_ + tile.bytes() > capacity_) throw OutOfMemory(Message("full"));
        peak_ = std::max(peak_, inUse_ += tile.bytes());
        tile.memory = {tile.data, [this, memory = tile.memory, bytes = tile.bytes()](void*) { inUse_ -= bytes; }};
        return tile;
    }
    void upload(const View& host, const View& to) override { host_.upload(host, to); }
    Tile download(const Tile& tile) override { return tile; }
    void copy(const View& from, const View& to) override { host_.copy(from, to); }
    void clear(const View& view) override { host_.clear(view); }
    std::unique_ptr<Stopwatch> startStopwatch() override { return host_.startStopwatch(); }

    Index peak() const { return peak_; }

private:
    HostDevice host_{"cpu"};
    Index capacity_, inUse_ = 0, peak_ = 0;
};

Tile streamed(Engine& engine, const StepOutput& stepOutput) {
    Tile whole = hostTile(stepOutput.image().box(), stepOutput.image().type);
    Progress progress;
    engine.stream(stepOutput, whole.box, progress,
                  [&](const Tile& unit) { copyOverlap(engine.download(stepOutput, unit), whole); });
    return whole;
}

class EngineTest : public QObject {
    Q_OBJECT

    Catalog catalog_ = builtInFilters();
    std::unique_ptr<Device> cpu_ = openCpu();
    Tile pixels_ = busyImage({200, 150, 3}, SampleType::Float32);
    Source source_ = memorySource(pixels_);

    Tile whole(const StepOutput& stepOutput) {
        Engine engine(*cpu_, 1 << 28);
        return computeAll(engine, stepOutput);
    }

    /// The nodes that computing the graph's output had to run.
    QStringList work(Engine& engine, const Graph& graph) {
        const Plan plan(graph, catalog_, source_);
        computeAll(engine, {plan, graph.output});
        auto timings = engine.takeTimings();
        QStringList names;
        for (const Step& step : plan.steps)
            if (timings[step.key].samples > 0) names << QString::fromStdString(step.name);
        return names;
    }

private Q_SLOTS:
    void initTestCase() { catalog_.filters.insert(catalog_.filters.end(), {subtractFilter(), runningSumFilter()}); }

    void joinsTwoBranchesAndComputesTheirSourceOnce() {
        Graph graph;
        append(graph, catalog_["median"]);
        graph.connect(sourceName, append(graph, catalog_["subtract"]), 1);
        const Plan plan(graph, catalog_, source_);
        Engine engine(*cpu_, 1 << 28);
        const Tile result = computeAll(engine, {plan, "subtract"}), median = whole({plan, "median"});
        QCOMPARE(engine.takeTimings()[plan[sourceName].key].samples, pixels_.box.count());
        QVERIFY(sameBits(result,
                         imageOf(pixels_.box.size(), SampleType::Float32, [&](Index x, Index y, Index z, Index, Index) {
                             return median.at(x, y, z) - pixels_.at(x, y, z);
                         })));
    }

    void anEditRecomputesOnlyWhatFollowsAndUndoNothing() {
        Graph graph;
        for (const char* filter : {"median", "bilateral", "sobel"}) append(graph, catalog_[filter]);
        Engine engine(*cpu_, 1 << 28);
        QCOMPARE(work(engine, graph), (QStringList{"input", "median", "bilateral", "sobel"}));
        Graph edited = graph;
        edited["bilateral"].values["radius"] = Length{2};
        QCOMPARE(work(engine, edited), (QStringList{"bilateral", "sobel"}));
        QCOMPARE(work(engine, graph), QStringList());
        edited["bilateral"].bypassed = true;
        QCOMPARE(work(engine, edited), QStringList{"sobel"});
    }

    void aBoxReadsOnlyItselfAndItsMargin() {
        Graph graph;
        append(graph, catalog_["median"], {{"radius", "2"}});
        append(graph, catalog_["sobel"]);
        const Plan plan(graph, catalog_, source_);
        Engine engine(*cpu_, 1 << 28);
        Progress progress;
        engine.pull({plan, "sobel"}, {{50, 60}, {50, 60}}, progress);
        QCOMPARE(engine.takeTimings()[plan[sourceName].key].samples, 16 * 16);
    }

    void aSmallBudgetChangesNoBit_data() { addDeviceRows(); }
    void aSmallBudgetChangesNoBit() {
        QFETCH(QString, device);
        SKIP_WITHOUT(device);
        Graph graph;
        append(graph, catalog_["median"], {{"radius_z", "1"}});
        append(graph, catalog_["bilateral"], {{"iterations", "2"}});
        append(graph, catalog_["tonemap"], {{"operator", "pattanaik"}});
        const Plan plan(graph, catalog_, source_);
        const auto opened = toolkit().devices.open(device.toStdString());
        Engine small(*opened, 300'000), large(*opened, 1 << 28);
        QVERIFY(sameBits(streamed(small, {plan, "tonemap"}), streamed(large, {plan, "tonemap"})));
    }

    void aFilterOfWholeLinesGetsThem() {
        Graph graph;
        const Plan plan((append(graph, catalog_["running_sum"]), graph), catalog_, source_);
        Engine engine(*cpu_, 20'000);
        QVERIFY(sameBits(streamed(engine, {plan, graph.output}), whole({plan, graph.output})));
    }

    void staysWithinTheBudgetOrWhatTheDeviceHas_data() {
        QTest::addColumn<Index>("budget");
        QTest::addColumn<Index>("capacity");
        QTest::newRow("small budget") << Index(100'000) << Index(1 << 28);
        QTest::newRow("small device") << Index(1 << 28) << Index(100'000);
    }
    void staysWithinTheBudgetOrWhatTheDeviceHas() {
        QFETCH(Index, budget);
        QFETCH(Index, capacity);
        Graph graph;
        for (int i = 0; i < 3; ++i) append(graph, catalog_["sobel"]);
        const Plan plan(graph, catalog_, source_);
        MeteredDevice device(capacity);
        Engine engine(device, budget);
        QVERIFY(sameBits(streamed(engine, {plan, graph.output}), whole({plan, graph.output})));
        QCOMPARE_LE(device.peak(), 100'000);
    }

    void aLongChainHoldsOnlyTwoResultsAtOnce() {
        Graph graph;
        for (int i = 0; i < 12; ++i) append(graph, catalog_["sobel"]);
        const Plan plan(graph, catalog_, source_);
        MeteredDevice device(1 << 28);
        Engine engine(device, 1 << 28);
        Progress progress;
        engine.pull({plan, graph.output}, pixels_.box, progress, Keep::No);
        QCOMPARE(device.peak(), 2 * pixels_.bytes());
    }

    void aBudgetThatNoUnitFitsIsExplained() {
        Graph graph;
        append(graph, catalog_["median"], {{"radius", "40"}});
        const Plan plan(graph, catalog_, source_);
        Engine engine(*cpu_, 1000);
        VERIFY_CONTAINS(failureOf<OverBudget>([&] { streamed(engine, {plan, "median"}); }), "--memory");
    }

    void aMistakeShowsBeforeAnyPixelAndReachesWhatFollows() {
        Graph graph;
        append(graph, catalog_["sobel"], {{"output", "z"}});
        append(graph, catalog_["median"]);
        const Plan plan(graph, catalog_, source_);
        QCOMPARE(failureOf<UsageError>([&] { StepOutput(plan, "median"); }),
                 "sobel: The slope along z needs 3 dimensions (dims=3).");
    }

    void progressRisesToOne() {
        Graph graph;
        const Plan plan((append(graph, catalog_["median"]), graph), catalog_, source_);
        Engine engine(*cpu_, 200'000);
        Progress progress;
        std::vector<double> fractions;
        engine.stream({plan, "median"}, pixels_.box, progress,
                      [&](const Tile&) { fractions.push_back(progress.fraction()); });
        QVERIFY(fractions.size() > 4 && fractions.front() < 0.25 && std::ranges::is_sorted(fractions));
        QCOMPARE(fractions.back(), 1.0);
    }
};

RETICLE_SUITE(EngineTest)

} // namespace
} // namespace reticle::test

#include "engine_test.moc"
