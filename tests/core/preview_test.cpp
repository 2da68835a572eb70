#include "tests/support/images.h"
#include "tests/support/screen.h"

namespace reticle::test {
namespace {

/// Images that are too large to be computed for a frame. They are made up as they are read.
class PreviewTest : public QObject {
    Q_OBJECT

    /// Squares of 50 and 200 by turns, in each plane; `coarser` levels that are each a quarter as wide.
    ReaderPointer chequered(Size size, Index side, int coarser = 0) {
        const auto read = [this, side](const View& into, Progress&) {
            read_ += into.box.count();
            forEachRow(into.box, [&](Index y, Index z, Index c, Index t) {
                auto* row = into.row<std::uint8_t>(y, z, c, t);
                for (Index x = into.box.x.begin; x < into.box.x.end; x = roundUp(x + 1, side))
                    std::fill_n(row + x - into.box.x.begin, std::min(roundUp(x + 1, side), into.box.x.end) - x,
                                (x / side + y / side) % 2 ? 200 : 50);
            });
        };
        return readerOf({{.size = size, .calibration = {{0.5, 0.5, 2}, "um"}}}, read,
                        coarser > 0 ? chequered({size.x / 4, size.y / 4}, side / 4, coarser - 1) : nullptr);
    }

    void open(const ReaderPointer& reader, const std::vector<std::pair<const char*, Settings>>& nodes) {
        scene_ = {.source = {"made up", "made up", reader}};
        for (const auto& [filter, settings] : nodes) append(scene_.graph, toolkit().catalog[filter], settings);
        scene_.graph.view.displays[scene_.graph.output].channels[0].range = Interval{50, 200};
        scene_.graph.view.labels = {"", LabelDisplay::Style::Fill};
    }

    ImageInfo shown() const { return Plan(scene_.graph, toolkit().catalog, scene_.source)[scene_.graph.output].image; }
    void fit() { scene_.viewport = Viewport::fitting(shown(), shown().box(), 400, 400); }
    FrameStatus draw() { return renderer_->draw(scene_, progress_); }

    bool isLit(Point pixel) const {
        const Point place = scene_.viewport.mapping(shown()).toFrame(pixel);
        return (Rgba(screen_.frame.at(Index(place.x), Index(place.y))) & 0xFFFFFF) != 0;
    }

    std::atomic<Index> read_ = 0;
    Scene scene_;
    Progress progress_;
    Screen screen_;
    std::optional<FrameRenderer> renderer_;

private Q_SLOTS:
    void init() {
        read_ = 0;
        renderer_.emplace(toolkit().devices.open("cpu"), toolkit().catalog, screen_, false, [] {});
    }

    void zoomedOutItReadsLittleAndScalesLengths_data() {
        QTest::addColumn<int>("levels");
        QTest::addColumn<QString>("radius");
        QTest::addColumn<int>("mostMillions");
        QTest::newRow("pyramid") << 3 << "100" << 6;
        QTest::newRow("rows") << 0 << "50um" << 50;
    }
    void zoomedOutItReadsLittleAndScalesLengths() {
        QFETCH(int, levels);
        QFETCH(QString, radius);
        QFETCH(int, mostMillions);
        open(chequered({51'200, 51'200}, 5120, levels), {{"maximum", {{"radius", radius.toStdString()}}}});
        fit();
        const FrameStatus drawn = draw();
        QVERIFY(drawn.coarseness >= 64 && drawn.isPreview() && drawn.finished());
        QVERIFY2(read_ < Index(mostMillions) * 1'000'000, qPrintable(QString::number(read_)));
        QVERIFY(!isLit({4500, 2500}) && isLit({5100, 2500}) && isLit({50'000, 2500}));

        scene_.viewport = {400, 400, 1, {5120, 2500}};
        QVERIFY(!draw().isPreview());
        QVERIFY(!isLit({5019.5, 2500}) && isLit({5020.5, 2500}));
    }

    void aSmallWindowWipesOutNothingThatItWouldLeave() {
        open(chequered({51'200, 51'200}, 128), {{"minimum", {}}});
        fit();
        QVERIFY(draw().isPreview());
        QVERIFY(isLit({1216, 1088}) && !isLit({1088, 1088}));
    }

    void anImageOfOrdinarySizeIsNeverAPreviewOnceFiltered() {
        open(chequered({4096, 4096}, 1024, 2), {});
        fit();
        QCOMPARE(draw().coarseness, 4.0);
        open(chequered({4096, 4096}, 1024, 2), {{"median", {}}});
        fit();
        QVERIFY(!draw().isPreview());
    }

    void aCropAndASecondFileStayInTheirPlaces() {
        open(chequered({51'200, 51'200}, 5120), {});
        Graph& graph = scene_.graph;
        const Catalog& catalog = toolkit().catalog;
        append(graph, catalog["file"], {{"path", "/mask"}});
        scene_.source.others[{"/mask", ""}] = {"mask", chequered({51'200, 51'200}, 25'600)};
        append(graph, catalog["threshold"], {{"value", "100"}});
        graph.output = sourceName;
        graph.connect("threshold", append(graph, catalog["mask"]), 1);
        append(graph, catalog["crop"], {{"x", "20480"}, {"height", "10240um"}});
        graph.view.displays["crop"].channels[0].range = Interval{50, 200};
        fit();
        QVERIFY(draw().isPreview());
        QVERIFY(!isLit({2500, 7500}) && isLit({7500, 2500}) && !isLit({7500, 7500}));
    }

    void whatNeedsTheWholeStackIsPreviewedUntilThatIsDone() {
        open(chequered({512, 512, 300}, 128), {{"gaussian", {}}, {"threshold", {}}});
        scene_.z = 150;
        scene_.selected = "threshold";
        fit();
        const FrameStatus first = draw();
        QVERIFY(first.partial && !first.finished());
        QVERIFY(!isLit({60, 60}) && isLit({190, 60}));
        // No number comes from a preview.
        const Box voxel{Range::at(190), Range::at(60), Range::at(150)};
        QVERIFY(renderer_->valuesAt(scene_, scene_.graph.output, voxel, progress_).empty());
        QVERIFY(renderer_->statistics(scene_, progress_).automatic.empty());
        renderer_->thumbnail(scene_, "threshold", 32, progress_);
        QVERIFY(read_ < 512 * 512 * 100);

        QVERIFY(!renderer_->refine(scene_, progress_).isPreview());
        QCOMPARE(renderer_->valuesAt(scene_, scene_.graph.output, voxel, progress_).at(0), 1.0);
        QVERIFY(renderer_->statistics(scene_, progress_).automatic.contains("value"));
        scene_.z = 7;
        QVERIFY(!draw().isPreview());
    }

    void aProjectionIsPreviewedFromSomeOfItsPlanes() {
        open(chequered({1024, 1024, 10'000}, 256), {{"project", {{"last", "9000"}}}});
        fit();
        QVERIFY(draw().partial);
        QVERIFY(!isLit({100, 100}) && isLit({400, 100}));
    }

    void whatIsBeyondTheBudgetStaysAPreviewAndSaysWhy() {
        open(chequered({44'000, 44'000}, 100), {{"deconvolve", {{"iterations", "1"}}}});
        scene_.viewport = {400, 400, 1, {20'000, 20'000}};
        QVERIFY(draw().partial);
        if (renderer_->device().memory > Index(16) * 44'000 * 44'000) QSKIP("This computer has room for it.");
        const FrameStatus drawn = renderer_->refine(scene_, progress_);
        QVERIFY(drawn.partial && drawn.finished());
        VERIFY_CONTAINS(QString::fromStdString(drawn.warning->english()), "deconvolve needs");
    }
};

RETICLE_SUITE(PreviewTest)

} // namespace
} // namespace reticle::test

#include "preview_test.moc"
