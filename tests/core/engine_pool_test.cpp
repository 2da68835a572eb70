#include <QTemporaryDir>
#include <latch>

#include "core/batch/batch_run.h"
#include "core/engine/engine_pool.h"
#include "tests/support/devices.h"
#include "tests/support/images.h"

namespace reticle::test {
namespace {

/// The CPU stands in for each GPU.
class EnginePoolTest : public QObject {
    Q_OBJECT

    Toolkit tools_{
        toolkit().catalog, toolkit().formats, {{}, [](const std::string&) { return toolkit().devices.open("cpu"); }}};

    Graph graphOf(const std::vector<std::pair<const char*, Settings>>& nodes) const {
        Graph graph;
        for (const auto& [filter, settings] : nodes) append(graph, tools_.catalog[filter], settings);
        return graph;
    }

private Q_SLOTS:
    void namesDevices() {
        QCOMPARE(deviceIds("cuda:0,01, 0"), (std::vector<std::string>{"cuda:0", "cuda:1", "cuda:0"}));
        QCOMPARE(deviceIds("auto"), std::vector<std::string>{"auto"});
        for (const char* wrong : {"", "cuda:", "cuda:0,", "cuda:-1", "cpu,cuda", "gpu"})
            VERIFY_CONTAINS(failureOf<UsageError>([&] { deviceIds(wrong); }), "cuda:0,1");
    }

    void aDeviceThatIsNamedTwiceSharesItsMemory() const {
        const Index alone = DevicePool(tools_.devices, "cuda:0").engines().leader().budget();
        DevicePool devicePool(tools_.devices, "cuda:0,1,1");
        for (const size_t member : {0, 1, 2}) QCOMPARE(devicePool.engines()[member].budget(), alone / 2);
    }

    void membersWorkAtOnceAndTheirProgressAddsUp() const {
        DevicePool devicePool(tools_.devices, "cuda:0,1");
        Progress progress;
        std::latch halfway(2), seen(2);
        std::atomic<double> fraction = 0;
        devicePool.engines().share(std::array{3.0, 1.0}, progress, [&](size_t, size_t item, Progress& own) {
            own.report(item == 0 ? 0.5 : 1);
            halfway.arrive_and_wait();
            fraction = progress.fraction();
            seen.arrive_and_wait();
        });
        QCOMPARE(fraction.load(), 0.625);
        QCOMPARE(progress.fraction(), 1.0);
    }

    void aFailureStopsTheOthers() const {
        DevicePool devicePool(tools_.devices, "cuda:0,1");
        Progress progress;
        const auto work = [](size_t, size_t item, Progress& own) {
            if (item == 1) throw InputError(Message("It is cut."));
            for (;;) own.check();
        };
        QCOMPARE(failureOf([&] { devicePool.engines().share(std::array{1.0, 1.0, 1.0}, progress, work); }),
                 "It is cut.");
    }

    void severalGiveTheFilesOfOne_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<QString>("output");
        QTest::newRow("boxes") << 1 << "{name}.tif";
        QTest::newRow("time points") << 1 << "{name}.csv";
        QTest::newRow("files") << 4 << "{name}.tif";
        QTest::newRow("one table") << 4 << "all.csv";
    }
    void severalGiveTheFilesOfOne() {
        QFETCH(int, count);
        QFETCH(QString, output);
        const QTemporaryDir folder;
        Progress progress;
        Batch batch{
            {.graph = graphOf({{"gaussian", {{"sigma_z", "1"}}}, {"threshold", {}}, {"label", {}}, {"measure", {}}}),
             .folder = folder.path().toStdString()}};
        for (int seed = 0; seed < count; ++seed) {
            const Tile pixels = busyImage({60, 50, 9, 1, 4}, SampleType::UInt16, seed);
            const std::string& name = batch.inputs.emplace_back(std::to_string(seed) + ".tif");
            const auto writer = tools_.formats.create({batch.settings.placeOf(name), {pixels.box.size(), pixels.type}});
            writer->write(pixels);
            writer->finish(progress);
        }
        std::map<std::string, QByteArray> results;
        for (const std::string device : {"cuda:0", "cuda:0,1,2"}) {
            batch.output = device + '/' + output.toStdString();
            BatchRun run(tools_, batch, progress);
            run.run(device, 1 << 20, progress);
            QCOMPARE(int(run.count(Outcome::State::Done)), count);
            for (const std::string& input : batch.inputs)
                if (QFile file(batch.outputOf(input)); file.open(QIODevice::ReadOnly))
                    results[device] += file.readAll();
        }
        QVERIFY(results["cuda:0"].size() > 1000);
        QVERIFY(results["cuda:0"] == results["cuda:0,1,2"]);
    }
};

RETICLE_SUITE(EnginePoolTest)

} // namespace
} // namespace reticle::test

#include "engine_pool_test.moc"
