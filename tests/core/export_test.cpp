#include "core/export.h"

#include "core/memory_source.h"
#include "tests/support/devices.h"
#include "tests/support/images.h"

namespace reticle::test {
namespace {

class CallingWriter final : public Writer {
public:
    explicit CallingWriter(std::function<void(const View&)> take) : take_(std::move(take)) {}

    void write(const View& part) override { take_(part); }
    void finish(Job&) override {}

private:
    std::function<void(const View&)> take_;
};

/// Units are written on another thread while the next are computed.
class ExportTest : public QObject {
    Q_OBJECT

    /// Large enough for several units, each of which goes through pinned memory.
    static Tile stack() {
        const Tile pixels = hostTile(Box::whole({1500, 1000, 50}), SampleType::UInt16);
        const Tile plane = busyImage({1500, 1050}, SampleType::UInt16);
        for (Index z = 0; z < 50; ++z)
            std::memcpy(pixels.row<std::uint16_t>(0, z, 0, 0), plane.row<std::uint16_t>(z, 0, 0, 0), 3'000'000);
        return pixels;
    }

    void write(const std::function<void(const View&)>& take) {
        Formats formats;
        formats.create = [&](const WriteRequest&) { return std::make_unique<CallingWriter>(take); };
        Job job;
        Engine engine(*device_, Index(1) << 31);
        writeResult(engine, {*plan_, "median"}, formats, {}, job)->finish(job);
    }

    std::unique_ptr<Device> device_;
    std::optional<Plan> plan_;

private Q_SLOTS:
    void initTestCase_data() { addDeviceRows(); }
    void init() {
        QFETCH_GLOBAL(QString, device);
        SKIP_WITHOUT(device);
        device_ = toolkit().devices.open(device.toStdString());
        Graph graph;
        append(graph, toolkit().catalog["median"]);
        plan_.emplace(graph, toolkit().catalog, memorySource(stack()));
    }
    void cleanup() { device_.reset(); }

    void writesEachPixelOnce() {
        Engine engine(*device_, Index(1) << 31);
        const Tile expected = computeAll(engine, {*plan_, "median"});
        std::vector<Box> written;
        Index right = 0;
        write([&](const View& part) {
            const auto apart = [&](const Box& earlier) { return intersection(earlier, part.box).empty(); };
            if (!std::ranges::all_of(written, apart)) return;
            written.push_back(part.box);
            forEachRow(part.box, [&](Index y, Index z, Index, Index) {
                const auto rowOf = [&](const View& view) { return view.row<std::uint16_t>(y, z, 0, 0); };
                if (std::memcmp(rowOf(part), rowOf(expected.crop(part.box)), part.rowBytes()) == 0)
                    right += part.box.x.size();
            });
        });
        QVERIFY(written.size() > 2);
        QCOMPARE(right, expected.box.count());
    }

    void passesOnAFailureInTheFirstUnitOrTheLast() {
        for (const Index plane : {0, 49}) {
            const auto fail = [&](const View& part) {
                if (part.box.z.contains(plane)) throw OutputError(Message("The disk is full."));
            };
            QCOMPARE(failureOf<OutputError>([&] { write(fail); }), "The disk is full.");
        }
    }
};

RETICLE_SUITE(ExportTest)

} // namespace
} // namespace reticle::test

#include "export_test.moc"
