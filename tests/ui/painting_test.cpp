#include "tests/support/process.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/model/graph_edits.h"

namespace reticle::test {
namespace {

class PaintingByHand : public QObject {
    Q_OBJECT

    std::optional<User> user_;

    /// Two discs that touch, and a third by itself, in each plane.
    void open(Index planes) {
        const auto value = [](Index x, Index y, auto...) {
            const auto within = [&](double u, double v) { return std::hypot(double(x) - u, double(y) - v) <= 10; };
            return within(20, 20) || within(37, 20) || within(60, 45) ? 200 : 10;
        };
        QVERIFY(user_.emplace().open(imageOf({80, 60, planes}, SampleType::UInt8, value),
                                     {.calibration = {.spacing = {1, 1, 2}, .unit = "mm"}}));
    }

    void edit() {
        user_->press(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
        QVERIFY(user_->settle());
    }

    void stroke(Qt::Key tool, const std::vector<Point>& points) {
        if (tool != Qt::Key_unknown) user_->press(tool);
        std::vector<QPointF> places;
        for (const Point point : points) places.push_back(user_->placeOf(point));
        user_->stroke(user_->canvas, places);
        QTRY_VERIFY(!user_->window.labels().isBusy());
        QVERIFY(user_->settle());
    }

    std::vector<double> column(const char* name) {
        const ui::Measurements* now = user_->settle() ? user_->scheduler.measurements() : nullptr;
        return now && now->table ? (*now->table)[name].values : std::vector<double>{-1};
    }

private Q_SLOTS:
    void cleanup() { user_.reset(); }

    void correctsLabelsWithTheTableFollowing() {
        open(1);
        for (const char* filter : {"threshold", "label", "measure"}) user_->addFilter(filter);
        edit();
        QCOMPARE(user_->wiring(),
                 "input>threshold threshold>label label>edit_labels edit_labels>measure input>measure");
        const std::vector<double> before = column("pixels");
        stroke(Qt::Key_S, {{20.5, 20.5}});
        stroke(Qt::Key_unknown, {{37.5, 20.5}});
        QCOMPARE(column("pixels").size(), 3);
        QCOMPARE(column("pixels")[0] + column("pixels")[2], before[0]);
        stroke(Qt::Key_J, {{20.5, 20.5}, {37.5, 20.5}});
        QCOMPARE(column("pixels"), before);
        stroke(Qt::Key_C, {{29, 5}, {29, 35}});
        stroke(Qt::Key_J, {{20.5, 20.5}, {37.5, 20.5}, {60.5, 45.5}, {75.5, 45.5}});
        QCOMPARE(column("pixels"), std::vector<double>{before[0] + before[1]});
        user_->press(QKeySequence::Undo);
        stroke(Qt::Key_D, {{60.5, 45.5}});
        QCOMPARE(column("label"), (std::vector<double>{1, 3}));
        stroke(Qt::Key_unknown, {{5.5, 50.5}});
        VERIFY_CONTAINS(user_->message(), "no object here");

        stroke(Qt::Key_B, {{10.5, 50.5}, {20.5, 50.5}, {30.5, 50.5}});
        QCOMPARE(column("label"), (std::vector<double>{1, 3, 4}));
        user_->enter(user_->find<QLineEdit>("labelName"), "dust");
        QTRY_VERIFY(user_->settle() && (*user_->scheduler.measurements()->table)["label_name"].textAt(2) == "dust");
        for (int step = 0; step < 6; ++step) user_->press(QKeySequence::Undo);
        QVERIFY(column("pixels") == before && user_->document.graph().data.paintings.empty());
    }

    void aLabelShowsInItsOwnColour() {
        open(1);
        edit();
        user_->document.edit({}, [](Graph& graph) { graph.view.labels.opacity = 1; });
        user_->window.labels().describe({.colour = Rgb{0, 0, 255}});
        QTRY_VERIFY(!user_->window.labels().isBusy());
        stroke(Qt::Key_unknown, {{10.5, 50.5}});
        stroke(Qt::Key_N, {{30.5, 50.5}});
        const QImage seen = user_->seen();
        QCOMPARE(seen.pixelColor(user_->placeOf({10.5, 50.5}).toPoint()), QColor(0, 0, 255));
        const auto [red, green, blue] = Legend().colourOf(2);
        QCOMPARE(seen.pixelColor(user_->placeOf({30.5, 50.5}).toPoint()), QColor(red, green, blue));
    }

    void aChangeBeforeTheEditsOffersBothWays() {
        open(1);
        for (const char* filter : {"threshold", "label"}) user_->addFilter(filter);
        edit();
        stroke(Qt::Key_D, {{60.5, 45.5}});
        const auto setLevel = [&](double level) {
            ui::GraphEdits(user_->document)
                .setValue("threshold", toolkit().catalog["threshold"].parameter("value"), level);
        };
        setLevel(5);
        VERIFY_CONTAINS(user_->message(), "keeps the labels that you edited");
        user_->click(user_->find<QPushButton>("offer"));
        QVERIFY(user_->message().isEmpty() && column("pixels").at(0) < 700);
        setLevel(6);
        QVERIFY(user_->settle());
        user_->click(user_->find<QPushButton>("otherOffer"));
        QCOMPARE(column("pixels"), std::vector<double>{80 * 60});
    }

    void outlinesAVolumeForTheCommandLineAndAMesh() {
        open(9);
        edit();
        user_->press(Qt::Key_O);
        for (const Index z : {1, 7}) {
            user_->document.setPlane(z, 0);
            stroke(Qt::Key_unknown, {{10, 10}, {30, 10}, {30, 20}, {10, 20}});
        }
        user_->press(Qt::Key_I);
        QTRY_COMPARE(column("size"), std::vector<double>{200 * 7 * 2});
        user_->chooseFile(QKeySequence::Save, user_->path("box.stl"));
        QVERIFY(user_->settle() && QFileInfo(user_->path("box.stl")).size() > 10'000);
        user_->chooseFile(QKeySequence::Save, user_->path("box.tif"));
        QVERIFY(user_->settle() && user_->window.isWindowModified());

        user_->chooseFile(Qt::CTRL | Qt::Key_J, user_->path("box.reticle"));
        QVERIFY(user_->settle());
        QVERIFY(succeeds({QCoreApplication::applicationDirPath() + "/reticle-cli", "run",
                          QString::fromStdString(user_->document.scene().source.name), "-g", user_->path("box.reticle"),
                          "-o", user_->path("box.csv")}));
        QFile table(user_->path("box.csv"));
        QVERIFY(table.open(QIODevice::ReadOnly));
        VERIFY_CONTAINS(QString::fromUtf8(table.readAll()), ",0,1,1400,2800,mm,");
    }

    void aClickIn3dDeletesTheObjectThatIsSeen() {
        open(30);
        for (const char* filter : {"threshold", "label"}) user_->addFilter(filter);
        edit();
        const std::vector<double> before = column("pixels");
        user_->press(Qt::CTRL | Qt::Key_3);
        user_->press(Qt::Key_D);
        QVERIFY(user_->settle());
        const Point seen = *user_->document.cameraPlan()->project({60.5, 45.5, 15});
        user_->click(user_->canvas, QPointF(seen.x, seen.y));
        QTRY_VERIFY(user_->window.labels().hasEdits());
        QCOMPARE(column("pixels"), std::vector{before.at(0)});
    }

    void scissorsCutIn3d() {
        open(30);
        for (const char* filter : {"threshold", "label"}) user_->addFilter(filter);
        edit();
        const double before = column("pixels").at(1);
        user_->press(Qt::CTRL | Qt::Key_3);
        user_->press(Qt::Key_X);
        QVERIFY(user_->settle());
        const Point seen = *user_->document.cameraPlan()->project({60.5, 45.5, 15});
        const QPointF middle(seen.x, seen.y);
        user_->stroke(user_->canvas, {middle + QPointF(-20, -20), middle + QPointF(20, -20), middle + QPointF(20, 20),
                                      middle + QPointF(-20, 20)});
        QTRY_VERIFY(user_->window.labels().hasEdits());
        const LabelMap left = user_->document.graph().data.paintings.begin()->second.begin()->second.labels.get();
        QCOMPARE(left.at(60, 45, 15, 0), 0);
        QVERIFY(column("pixels").at(1) > before / 2);
    }
};

RETICLE_SUITE(PaintingByHand)

} // namespace
} // namespace reticle::test

#include "painting_test.moc"
