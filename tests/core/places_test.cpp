
#include <set>

#include "core/engine/tables.h"
#include "core/image/geometry.h"
#include "core/source/memory_source.h"
#include "core/view/comparison.h"
#include "tests/support/images.h"
#include "tests/support/screen.h"

namespace reticle::test {
namespace {

/// Images meet by position, however they are stored.
class Places : public QObject {
    Q_OBJECT

    static inline const ImageInfo head{
        .size = {14, 12, 9},
        .calibration = {.spacing = {1, 1.5, 2}, .unit = "mm", .origin = {-7, 30, 4}, .patient = Space::Scanner}};

    static Tile scan() { return busyImage(head.size, SampleType::UInt16); }

    /// Two objects with no symmetry.
    static Tile mask() {
        return imageOf(head.size, SampleType::UInt8, [](Index x, Index y, Index z, Index, Index) {
            return x > 0 && y > 1 && z > 1 && x + y + z < 13        ? 1
                   : x > 9 && y > 6 && z > 3 && z < 7 && x + z < 18 ? 2
                                                                    : 0;
        });
    }

    /// From the voxels of one of the 48 ways to store the head, to its own.
    static Affine storage(int number) {
        std::array<size_t, 3> order{0, 1, 2};
        for (int step = 0; step < number / 8; ++step) std::ranges::next_permutation(order);
        Affine toHead;
        for (size_t axis = 0; axis < 3; ++axis) {
            const bool flipped = (number >> axis & 1) != 0;
            toHead.steps[axis] = (flipped ? -1.0 : 1.0) * unitAxes[order[axis]];
            toHead.first[order[axis]] = flipped ? head.size.spatial()[order[axis]] - 1 : 0;
        }
        return toHead;
    }

    static Source stored(const Tile& pixels, int number) {
        const Affine toHead = storage(number);
        const Size size = boundsOn(toHead.inverse(), head.box()).size();
        const auto value = [&](Index x, Index y, Index z, Index, Index) {
            const Triple at = toHead({double(x), double(y), double(z)});
            return pixels.at(Index(at[0]), Index(at[1]), Index(at[2]));
        };
        return memorySource(imageOf(size, pixels.type, value),
                            {.calibration = calibrationOf(toHead, head.calibration)});
    }

    /// The mask is stored in another way than the scan, and each way has its turn.
    static Scene measuring(int number) {
        Scene scene{.source = stored(scan(), number), .viewport = {302, 262}};
        const std::string labels = addFile(scene, stored(mask(), number * 7 % 48), true);
        scene.graph.output = scene.graph.branch(toolkit().catalog["measure"], labels);
        const Triple crosshair = storage(number * 7 % 48).inverse()({3, 4, 3});
        std::tie(scene.x, scene.y, scene.z) = std::tuple(Index(crosshair[0]), Index(crosshair[1]), Index(crosshair[2]));
        return scene;
    }

    static Scene inFourPanes(Scene scene) {
        scene.orthoCamera = scene.graph.branch(toolkit().catalog["raycast"], sourceName);
        return scene;
    }

    /// The largest difference in any colour of any pixel of a box, and the root mean square of all.
    static std::pair<int, double> gapBetween(const Tile& a, const Tile& b, const Box& box) {
        int largest = 0;
        double squares = 0;
        forEachRow(box, [&](Index y, Index, Index, Index) {
            for (Index x = box.x.begin; x < box.x.end; ++x)
                for (const int shift : {0, 8, 16}) {
                    const int gap = int(Rgba(a.at(x, y)) >> shift & 255) - int(Rgba(b.at(x, y)) >> shift & 255);
                    largest = std::max(largest, std::abs(gap));
                    squares += gap * gap;
                }
        });
        return {largest, std::sqrt(squares / double(3 * box.count()))};
    }

    std::shared_ptr<const Table> tableIn(const Scene& scene) const {
        const auto device = toolkit().devices.open(device_.toStdString());
        Engine engine(*device, 1 << 28);
        Progress progress;
        const Plan plan(scene.graph, toolkit().catalog, scene.source);
        return tableOf(engine, {plan, "measure"}, 0, progress);
    }

    QString device_;

private Q_SLOTS:
    void initTestCase_data() { addDeviceRows(); }
    void init() {
        QFETCH_GLOBAL(QString, device);
        SKIP_WITHOUT(device);
        device_ = device;
    }

    void theTableIsTheSameInAll48Orientations() {
        const auto first = tableIn(measuring(0));
        Triple sum{};
        double count = 0, values = 0;
        const Tile labels = mask(), intensities = scan();
        forEachRow(head.box(), [&](Index y, Index z, Index, Index) {
            for (Index x = 0; x < head.size.x; ++x)
                if (labels.at(x, y, z) == 2) {
                    sum = sum + Triple{double(x) - 7, 1.5 * double(y) + 30, 2 * double(z) + 4};
                    values += intensities.at(x, y, z);
                    ++count;
                }
        });
        const Triple centroid{(*first)["world_x"].values[1], (*first)["world_y"].values[1],
                              (*first)["world_z"].values[1]};
        QVERIFY(norm(centroid - (1 / count) * sum) < 1e-9);
        QCOMPARE((*first)["mean_c0"].values[1], values / count);

        for (int number = 1; number < 48; ++number) {
            const auto table = tableIn(measuring(number));
            QCOMPARE(table->rows(), 2);
            for (const Table::Column& column : first->columns) {
                // These count along the stored axes.
                if (column.name == "x" || column.name == "y" || column.name == "z" || column.name.starts_with("box_"))
                    continue;
                for (size_t row = 0; row < column.values.size(); ++row)
                    QVERIFY2(std::abs((*table)[column.name].values[row] - column.values[row]) <=
                                 1e-9 * (1 + std::abs(column.values[row])),
                             qPrintable(QString("%1 in orientation %2").arg(column.name.c_str()).arg(number)));
            }
        }
    }

    void theFourPanesAreTheSameInAll48Orientations() {
        const Scene scene = inFourPanes(measuring(0));
        const Tile first = frameOf(scene, device_);
        const std::vector<double> colours = samplesOf(first);
        QVERIFY(std::set(colours.begin(), colours.end()).size() > 100);
        for (int number = 1; number < 48; ++number) {
            const Tile frame = frameOf(inFourPanes(measuring(number)), device_);
            for (const Pane& pane : slicesOf(scene, head))
                QVERIFY2(gapBetween(first, frame, pane.frame).first == 0,
                         qPrintable(QString("Slice %1 in orientation %2").arg(pane.index).arg(number)));
            // Rays add up their samples in floating point. A GPU's 8-bit weights show in single pixels at a rim.
            const auto [largest, typical] = gapBetween(first, frame, cameraPane(scene));
            QVERIFY2(device_ == "cpu" ? largest <= 1 : typical < 1,
                     qPrintable(QString("%1 and %2 in orientation %3").arg(largest).arg(typical).arg(number)));
        }
    }

    void bothSidesOfAComparisonShowTheSamePlace() {
        for (int number = 0; number < 48; ++number) {
            Scene scene{.source = stored(scan(), 0), .z = 2, .viewport = Viewport::fitting(head, head.box(), 140, 180)};
            scene.comparison = {.mode = Comparison::Mode::Wipe, .request = {"other"}, .source = stored(scan(), number)};
            const Tile frame = frameOf(scene, device_);
            QCOMPARE(samplesOf(frame.crop(Axis::X, {140, 280})), samplesOf(frame.crop(Axis::X, {0, 140})));
        }
    }

    void twoPatientsThatLieApartAreComparedWithLeftOnLeft() {
        ImageInfo far = describe(stored(scan(), 1));
        far.calibration.origin[2] += 1000;
        QVERIFY(norm(transformBetweenSides(describe(stored(scan(), 0)), far)({0, 0, 0}) - Triple{13, 0, 0}) < 1e-6);
    }

    void inputsThatLieApartAreAnError() {
        ImageInfo far = head;
        far.calibration.origin[0] += 100;
        Scene scene{.source = stored(scan(), 0)};
        scene.graph.branch(toolkit().catalog["measure"], addFile(scene, memorySource(mask(), far), true));
        QVERIFY(Plan(scene.graph, toolkit().catalog, scene.source)["measure"].error);
    }
};

RETICLE_SUITE(Places)

} // namespace
} // namespace reticle::test

#include "places_test.moc"
