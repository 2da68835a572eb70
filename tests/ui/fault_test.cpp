#include <sstream>

#include "app/cli/commands.h"
#include "core/engine/fallback.h"
#include "filters/median/median.h"
#include "tests/ui/user.h"

namespace reticle::test {
namespace {

/// Every device but the CPU is a stand-in for a GPU, which fails at a median.
Toolkit failingToolkit(bool full) {
    const auto open = [full](const std::string& id) {
        auto device = toolkit().devices.open("cpu");
        if (id == "cpu") return device;
        const_cast<Device::Traits&>(device->traits()).usesHostMemory = false;
        device->addKernel<MedianTask>([full](const MedianTask&, Progress&) {
            if (full) throw GpuFull();
            throw DeviceError(Message("The context is ruined."));
        });
        return device;
    };
    return {toolkit().catalog, toolkit().formats, {toolkit().devices.list, open}};
}

class Faults : public QObject {
    Q_OBJECT

    Tile pixels_ = busyImage({150, 110, 3}, SampleType::UInt16);

    static Tile saved(const QString& path) {
        Progress progress;
        const auto reader = toolkit().formats.open({path.toStdString()}, progress).reader;
        Tile pixels = hostTile(reader->header().image.box(), reader->header().image.type);
        reader->read(pixels, progress);
        return pixels;
    }

    /// The canvas, a save and a batch, each of which meets the fault and gives the CPU's result.
    static void goesOn(User& user, const std::string& device) {
        QTRY_VERIFY_WITH_TIMEOUT(user.message().contains("goes on with the CPU"), 60'000);
        QVERIFY(user.settle() && user.scheduler.choice() == "cpu" &&
                user.scheduler.state() == ui::RenderScheduler::State::Shown);
        const auto cpu = toolkit().devices.open("cpu");
        Engine engine(*cpu, 1 << 28);
        const Tile expected = computeAll(engine, {user.document.plan(), user.document.shown()});

        user.window.storage().saveResult(user.document.scene(), user.path("saved.tif"), device, false);
        QVERIFY(user.settle() && sameBits(saved(user.path("saved.tif")), expected));
        VERIFY_CONTAINS(user.message(), "goes on with the CPU");
        // The batch dialog would not know these inputs.
        ui::Storage storage(user.document);
        storage.runBatch(
            {{user.document.graph()}, {user.path("image.tif").toStdString()}, user.path("batch.tif").toStdString()},
            device);
        QTRY_VERIFY_WITH_TIMEOUT(!storage.task(), 120'000);
        QVERIFY(sameBits(saved(user.path("batch.tif")), expected));
    }

private Q_SLOTS:
    void aStandInFails_data() {
        QTest::addColumn<bool>("full");
        QTest::newRow("out of memory") << true;
        QTest::newRow("ruined") << false;
    }
    void aStandInFails() {
        QFETCH(bool, full);
        const Toolkit tools = failingToolkit(full);
        User user(tools, "cuda");
        QVERIFY(user.open(pixels_));
        QCOMPARE(user.scheduler.choice(), "cuda");
        user.addFilter("median");
        goesOn(user, "cuda");
        VERIFY_CONTAINS(user.message(), full ? "run out of memory" : "ruined");

        // The command line keeps to a device that is named.
        for (const auto& [device, status] : {std::pair{"cuda", 1}, {"auto", 0}}) {
            std::ostringstream out, err;
            Progress progress;
            const std::string output = user.path("command.tif").toStdString();
            QCOMPARE(cli::execute({tools, out, err, progress}, {"run", user.path("image.tif").toStdString(), "-f",
                                                                "median", "--device", device, "-o", output}),
                     status);
            QCOMPARE(err.str().find("goes on with the CPU") != std::string::npos, status == 0);
            QCOMPARE(std::filesystem::exists(output), status == 0);
        }
    }

    void anotherProgramTakesAllOfTheGpusMemory() {
        SKIP_WITHOUT("cuda");
        User user(toolkit(), "cuda");
        QVERIFY(user.open(pixels_));
        const auto hog = toolkit().devices.open("cuda");
        std::vector<Tile> held;
        for (Index rows = 1 << 16; rows > 0;)
            if (!failureOf<OutOfMemory>([&] {
                     held.push_back(hog->allocate({{0, 1 << 16}, {0, rows}}, SampleType::UInt8));
                 }).isEmpty())
                rows /= 2;
        QVERIFY(user.open(busyImage({6000, 4000}, SampleType::UInt16)));
        goesOn(user, "cuda");
    }

    /// It comes last, since CUDA is then lost to this program.
    void aKernelRuinsTheContext() {
        SKIP_WITHOUT("cuda");
        User user(toolkit(), "cuda");
        QVERIFY(user.open(pixels_));
        user.document.edit({}, [](Graph& graph) {
            append(graph, toolkit().catalog["kernel"],
                   {{"source", R"(extern "C" __global__ void filter(Input in, Output out) {
                    int x, y, z;
                #ifdef __CUDA_ARCH__
                    __trap();
                #endif
                    if (out.locate(x, y, z)) out(x, y, z) = in(x, y, z) + 1;
                })"}});
        });
        goesOn(user, "cuda");
    }
};

RETICLE_SUITE(Faults)

} // namespace
} // namespace reticle::test

#include "fault_test.moc"
