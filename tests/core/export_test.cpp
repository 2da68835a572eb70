#include "core/export/export.h"

#include "core/engine/engine_pool.h"
#include "tests/filters/on_each_device.h"

namespace reticle::test {
namespace {

class CallingWriter final : public Writer {
public:
    explicit CallingWriter(std::function<void(const View&)> take) : take_(std::move(take)) {}

    void write(const View& part) override { take_(part); }
    void finish(Progress&) override {}

private:
    std::function<void(const View&)> take_;
};

/// Units are written on another thread while the next are computed.
class ExportTest : public OnEachDevice {
    Q_OBJECT

    /// Large enough for several units, each of which goes through pinned memory.
    static Tile stack() {
        const Tile pixels = hostTile(Box::whole({1500, 1000, 50}), SampleType::UInt16);
        const Tile plane = busyImage({1500, 1050}, SampleType::UInt16);
        for (Index z = 0; z < 50; ++z)
            std::memcpy(pixels.row<std::uint16_t>(0, z, 0, 0), plane.row<std::uint16_t>(z, 0, 0, 0), 3'000'000);
        return pixels;
    }

    void write(const Plan& plan, const std::function<void(const View&)>& take) {
        Formats formats;
        formats.create = [&](const WriteRequest&) { return std::make_unique<CallingWriter>(take); };
        Progress progress;
        Engine engine(*device_, Index(1) << 31);
        writeResult(engine, {plan, "median"}, formats, {}, progress)->finish(progress);
    }

private Q_SLOTS:
    void writesEachPixelOnce() {
        const Plan plan = planOf("median", {}, stack());
        Engine engine(*device_, Index(1) << 31);
        const Tile expected = computeAll(engine, {plan, "median"});
        std::vector<Box> written;
        Index right = 0;
        write(plan, [&](const View& part) {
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
        const Plan plan = planOf("median", {}, stack());
        for (const Index plane : {0, 49}) {
            const auto fail = [&](const View& part) {
                if (part.box.z.contains(plane)) throw OutputError(Message("The disk is full."));
            };
            QCOMPARE(failureOf<OutputError>([&] { write(plan, fail); }), "The disk is full.");
        }
    }
};

RETICLE_SUITE(ExportTest)

} // namespace
} // namespace reticle::test

#include "export_test.moc"
