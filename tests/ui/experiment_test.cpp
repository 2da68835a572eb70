#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QInputDialog>
#include <QPushButton>

#include "core/graph/graph_settings.h"
#include "tests/support/process.h"
#include "tests/ui/user.h"
#include "ui/experiment/experiment_dialog.h"
#include "ui/experiment/experiment_panel.h"

namespace reticle::test {
namespace {

/// Each well's markers: a square of 4 × 4 for each, with that value in the second file.
const std::map<QString, std::vector<double>> wells{{"control_A01", {100, 200}},
                                                   {"control_A02", {}},
                                                   {"control_A03", {160}},
                                                   {"treated_B01", {400, 500, 900}},
                                                   {"treated_B02", {700}}};

class Experiments : public QObject {
    Q_OBJECT

    void writeWell(const QString& name, const std::vector<double>& markers) {
        for (const int channel : {1, 2})
            user_->write(QString("plate/%1_w%2.tif").arg(name).arg(channel),
                         imageOf({40, 10}, SampleType::UInt16, [&](Index x, Index y, auto...) {
                             const bool isInside =
                                 x / 10 < std::ssize(markers) && x % 10 >= 2 && x % 10 < 6 && y >= 2 && y < 6;
                             return !isInside ? 0 : channel == 1 ? 1000 : markers[x / 10];
                         }));
    }
    void add(const char* filter, const Settings& settings = {}) {
        user_->document.edit({}, [&](Graph& graph) {
            graph.output = graph.branch(tools_.catalog[filter], graph.output);
            assign(graph, graph.output, tools_.catalog, settings);
        });
    }
    bool settle() {
        return QTest::qWaitFor([this] { return user_->settle() && !user_->window.results().isBusy(); }, 60'000) &&
               user_->settle();
    }
    void setUp(const QString& sheet = {}) {
        user_->find<QAction>("experiment").trigger();
        auto& accept = user_->find<QPushButton>("acceptListing");
        QTRY_VERIFY(accept.isEnabled());
        QCOMPARE(user_->find<QLineEdit>("pattern").text(), "{condition}_{well}_w{c}.tif");
        user_->find<QLineEdit>("sheet").setText(sheet);
        accept.click();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QVERIFY(settle());
    }
    const ExperimentSummary& summary() { return *user_->window.results().summary(); }
    QString counts() const { return user_->find<QLabel>("experimentCounts").text(); }
    QString openName() const { return user_->document.titleOf(sourceName); }
    std::vector<double> replicates(size_t group) {
        std::vector<double> values;
        for (const Chart::Point& point : summary().chart.groups.at(group).replicates) values.push_back(point.value);
        return values;
    }
    QByteArray contentOf(const QString& name) const {
        QFile file(user_->path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    Toolkit tools_;
    std::atomic<int> opened_ = 0; ///< How many images of several files have been opened.
    std::optional<User> user_;

private Q_SLOTS:
    void init() {
        tools_ = toolkit();
        tools_.formats.open = [this](const OpenRequest& request, Progress& progress) {
            opened_ += request.stack.files.size() > 1;
            return toolkit().formats.open(request, progress);
        };
        user_.emplace(tools_);
        for (const auto& [name, markers] : wells) writeWell(name, markers);
        user_->drop(user_->path("plate/control_A01_w2.tif"));
        QVERIFY(user_->settle());
        QTRY_COMPARE(user_->window.browser().model().imageCount(), 10);
        QVERIFY(user_->find<QDockWidget>("experimentDock").isHidden());
        setUp();
        add("channel");
        add("threshold", {{"value", "1"}});
        add("label");
        add("measure");
        add("compute", {{"name", "marker"}, {"formula", "mean_c1"}});
        QVERIFY(settle());
    }
    void cleanup() { user_.reset(); }

    void allImagesAreMeasuredWithTheirOwnChannels() {
        QCOMPARE(openName(), "control_A01_w1.tif");
        QCOMPARE(counts(), "5 images · 7 objects · from Compute a column");
        QCOMPARE(replicates(0), (std::vector{150.0, 160.0}));
        QCOMPARE(replicates(1), (std::vector{600.0, 700.0}));
        QCOMPARE(summary().chart.groups[1].box, (std::array{400.0, 475.0, 600.0, 750.0, 900.0}));
        QCOMPARE((*summary().tests)["difference"].values, std::vector{495.0});
        user_->choose("chartOf", "count");
        QVERIFY(settle());
        QCOMPARE(replicates(0), (std::vector{2.0, 0.0, 1.0}));
    }

    void aGateReadsNoPixelAndAnEditOnlyTheStaleImages() {
        const int before = opened_;
        add("where", {{"condition", "marker > 180"}});
        QVERIFY(settle());
        QCOMPARE(replicates(0), std::vector{200.0});
        user_->document.history().undo();
        user_->choose("chartOf", "size (px²)");
        QVERIFY(settle());
        QCOMPARE(replicates(0), (std::vector{16.0, 16.0}));
        QCOMPARE(opened_.load(), before);

        writeWell("treated_B02", {1, 2});
        user_->find<QAction>("resume").trigger();
        QVERIFY(settle());
        QCOMPARE(summary().objects->rows(), 8U);
        QCOMPARE(opened_.load(), before + 1);

        user_->document.edit({}, [this](Graph& graph) { assign(graph, "channel", tools_.catalog, {{"index", "1"}}); });
        QVERIFY(!user_->window.results().summary());
        user_->find<QToolButton>("stopMeasuring").click();
        QVERIFY(settle() && counts().startsWith("0 of 5 images") && !user_->find<QAction>("plotToFigure").isEnabled());
        user_->find<QToolButton>("stopMeasuring").click();
        QVERIFY(settle());
        QCOMPARE(summary().objects->rows(), 7U);
    }

    void aClickOpensTheImageAtItsObject() {
        auto& plate = user_->find<ui::PlateMap>();
        user_->click(plate, plate.placeOf({"", 1, 1}).center());
        QVERIFY(settle());
        QCOMPARE(openName(), "treated_B02_w1.tif");
        user_->press(Qt::Key_PageUp);
        QVERIFY(settle());
        QCOMPARE(openName(), "treated_B01_w1.tif");

        auto& chart = user_->find<ui::ChartView>();
        const auto dots = chart.dots();
        user_->click(chart, std::ranges::find(dots, 900, [](const auto& dot) { return dot.point->value; })->place);
        QTRY_VERIFY(user_->document.mark() && user_->document.mark()->label == 3);

        user_->find<QTabBar>("experimentTabs").setCurrentIndex(2);
        user_->find<QTableView>("allObjects").selectRow(1);
        QTRY_VERIFY(openName() == "control_A01_w1.tif" && user_->document.mark() && user_->document.mark()->label == 2);
    }

    void aMissingPartnerFailsItsImageAlone() {
        QVERIFY(QFile::remove(user_->path("plate/treated_B02_w2.tif")));
        user_->find<QAction>("resume").trigger();
        QVERIFY(settle());
        VERIFY_CONTAINS(counts(), "5 images · 1 failed · 6 objects");
        QCOMPARE(replicates(1), std::vector{600.0});
    }

    void aSheetAnImageLeftOutAndThePlotOutlastTheProject() {
        QFile sheet(user_->path("doses.csv"));
        QVERIFY(sheet.open(QIODevice::WriteOnly) && sheet.write("Well;Dose\nA1;0\nA2;0\nA3;0\nB1;2,5\nB2;10\n") > 0);
        sheet.close();
        setUp(sheet.fileName());
        user_->choose("chartBy", "Dose");
        user_->choose("chartKind", "Line");
        user_->whenModal([](QWidget& dialog) { dynamic_cast<QInputDialog&>(dialog).accept(); });
        user_->find<QAction>("leaveOut").trigger();
        QVERIFY(settle());
        user_->find<QAction>("addToFigure").trigger();
        user_->find<QAction>("plotToFigure").trigger();
        user_->window.storage().saveProject(user_->path("plate.reticle"));
        QVERIFY(settle());
        user_->window.storage().newProject();
        user_->drop(user_->path("plate.reticle"));
        QVERIFY(settle());

        VERIFY_CONTAINS(counts(), "1 left out · 5 objects");
        QCOMPARE(user_->document.plan()[sourceName].image.size.c, 2);
        QCOMPARE(summary().chart.groups.at(1).place, "2.5");
        QCOMPARE(user_->document.figure().panels.at(1).chart->groups.at(0).replicates.at(0).value, 160);
        user_->window.storage().saveFigure(user_->path("figure.svg"), "cpu");
        QVERIFY(settle() && contentOf("figure.svg").contains(">Dose"));
        user_->find<QAction>("copyMethods").trigger();
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "Images left out: 1 (out of focus)");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "In 4 images, marker was compared between each Dose");

        QVERIFY(succeeds({"sh", "-c",
                          "cd \"$1\"; $0/reticle-cli run plate/*.tif -g plate.reticle -f summarise:by=dose -o out.csv",
                          QCoreApplication::applicationDirPath(), user_->path(".")}));
        VERIFY_CONTAINS(QString(contentOf("out.csv")), "0,1\r\n2.5,3\r\n10,1\r\n");
    }

    void levelsAreHeldAndReleased() {
        user_->document.edit({},
                             [this](Graph& graph) { assign(graph, "threshold", tools_.catalog, {{"method", "li"}}); });
        user_->find<QAction>("holdLevels").trigger();
        QVERIFY(settle() && user_->find<QAction>("holdLevels").isChecked());
        QVERIFY(user_->valueOf("threshold", "method") == Value("manual"));
        QCOMPARE(summary().objects->rows(), 7U);
        user_->find<QAction>("holdLevels").trigger();
        QVERIFY(user_->valueOf("threshold", "method") == Value("li") &&
                user_->valueOf("threshold", "value") == Value(Auto{}));
    }

    void oneRunSavesAllAsItsCommandDoes() {
        user_->find<QAction>("saveAll").trigger();
        for (const char* name : {"alsoSummary", "alsoTests", "alsoLabels", "alsoOverlays"})
            user_->find<QCheckBox>(name).click();
        user_->find<QPushButton>("run").click();
        QTRY_COMPARE_WITH_TIMEOUT(user_->find<QLabel>("state").text(), "Finished: 5 of 5. Rows: 7.", 60'000);
        QVERIFY(user_->find<QTableView>("batchTable").isVisible());
        const auto results = [this] {
            QByteArrayList all;
            for (const char* name : {"measurements.csv", "measurements_summary.csv", "measurements_tests.csv",
                                     "labels/control_A02_w1.tif", "overlays/treated_B01_w1.png"})
                all << contentOf(QString("plate/results/") + name);
            return all;
        };
        const QByteArrayList made = results();
        QVERIFY(!made.contains({}) && made[1].contains("control,A02,0,") &&
                made[2].contains("treated,control,2,2,650,155,495,"));
        user_->find<QPushButton>("copy").click();
        QVERIFY(QDir(user_->path("plate/results")).removeRecursively());
        QVERIFY(succeeds(
            {"sh", "-c", "PATH=$0; " + QApplication::clipboard()->text(), QCoreApplication::applicationDirPath()}));
        QVERIFY(results() == made);
    }
};

RETICLE_SUITE(Experiments)

} // namespace
} // namespace reticle::test

#include "experiment_test.moc"
