#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QPushButton>
#include <QSettings>

#include "core/graph/graph_settings.h"
#include "tests/support/process.h"
#include "tests/support/test_filters.h"
#include "tests/ui/user.h"
#include "ui/batch/batch_dialog.h"

namespace reticle::test {
namespace {

class Batches : public QObject {
    Q_OBJECT

    /// Opens the first of the files, and the dialog.
    void begin(const QStringList& names, const std::function<void(Graph&)>& build, const std::string& device = "cpu") {
        user_.emplace(tools_, device);
        for (unsigned seed = 0; const QString& name : names)
            user_->write("in/" + name, busyImage({64, 48}, SampleType::Float32, ++seed));
        user_->drop(user_->path("in/" + names.front()));
        QVERIFY(user_->settle());
        QTRY_COMPARE(user_->window.browser().model().imageCount(), names.size());
        user_->document.edit({}, build);
        user_->document.history().setClean();
        user_->find<QAction>("batch").trigger();
        QVERIFY(QTest::qWaitForWindowExposed(&user_->find<ui::BatchDialog>()));
    }

    void add(Graph& graph, const char* filter, const Settings& settings = {}) const {
        graph.output = graph.branch(tools_.catalog[filter], graph.output);
        assign(graph, graph.output, tools_.catalog, settings);
    }

    QPushButton& runButton() const { return user_->find<QPushButton>("run"); }
    QString state() const { return user_->find<QLabel>("state").text(); }
    void runToTheEnd() {
        user_->click(runButton());
        QTRY_VERIFY_WITH_TIMEOUT(!user_->window.storage().batchProgress(), 60'000);
    }

    QMap<QString, QByteArray> results() const {
        QMap<QString, QByteArray> all;
        for (const QFileInfo& entry : QDir(user_->path("in/results")).entryInfoList(QDir::Files | QDir::Hidden))
            if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly)) all[entry.fileName()] = file.readAll();
        return all;
    }

    Toolkit tools_;
    std::atomic<bool> gate_ = true, holds_ = false;
    std::optional<User> user_;

private Q_SLOTS:
    void init() { tools_ = toolkit(); }
    void cleanup() { user_.reset(); }

    void theCopiedCommandMakesTheSameFiles_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("format");
        QTest::addColumn<int>("files");
        QTest::newRow("gathered") << "One table" << ".csv" << 1;
        QTest::newRow("images") << "The result" << ".npy" << 3;
        QTest::newRow("pictures") << "The picture" << ".png" << 3;
    }
    void theCopiedCommandMakesTheSameFiles() {
        QFETCH(QString, kind);
        QFETCH(QString, format);
        QFETCH(int, files);
        begin({"-a.tif", "it's $HOME.tif", "[b] *.tif"}, [this](Graph& graph) {
            assign(graph, sourceName, tools_.catalog, {{"spacing_x", "0.5um"}, {"spacing_y", "0.5um"}});
            add(graph, "median");
            add(graph, "median", {{"radius", "1um"}, {"shape", "disc"}});
            graph.remove("median");
            add(graph, "sobel");
            graph["sobel"].bypassed = true;
            graph.branch(tools_.catalog["box"], "median2");
            add(graph, "threshold", {{"value", "0.123456789"}});
            add(graph, "label");
            add(graph, "measure", {{"intensities", "median2"}});
            graph.view.labels.opacity = 0.8;
        });
        auto& kinds = user_->find<QComboBox>("kind");
        kinds.setCurrentIndex(kinds.findText(kind, Qt::MatchStartsWith));
        Q_EMIT kinds.activated(kinds.currentIndex());
        user_->find<QComboBox>("format").setCurrentText(format);
        runToTheEnd();
        VERIFY_CONTAINS(state(), "Finished: 3 of 3.");
        const auto made = results();
        QCOMPARE(made.size(), files);

        user_->click(user_->find<QPushButton>("copy"));
        QVERIFY(QDir(user_->path("in/results")).removeRecursively());
        const QString line = QApplication::clipboard()->text();
        QVERIFY(succeeds({"sh", "-c", "PATH=$0; " + line, QCoreApplication::applicationDirPath()}));
        QVERIFY2(results() == made, qPrintable(line));
    }

    void aBadFileIsListedAndTheOthersFinish() {
        begin({"a.tif", "b.tif", "c.tif"}, [this](Graph& graph) { add(graph, "median"); });
        QVERIFY(QFile::resize(user_->path("in/b.tif"), 500));
        runToTheEnd();
        VERIFY_CONTAINS(state(), "Finished: 2 of 3. Failed: 1.");
        VERIFY_CONTAINS(user_->find<ui::InputList>().topLevelItem(1)->text(1), "b.tif");
        QCOMPARE(results().keys(), (QStringList{"a_median.tif", "c_median.tif"}));
        QCOMPARE(runButton().text(), "Resume");
        // Results of two graphs must not be mixed.
        user_->document.edit({}, [this](Graph& graph) { assign(graph, "median", tools_.catalog, {{"radius", "2"}}); });
        QCOMPARE(runButton().text(), "Run");
        runToTheEnd();
        VERIFY_CONTAINS(state(), "exists already");
    }

    void itIsCancelledAndResumed() {
        tools_.catalog.filters.push_back(gatedFilter(gate_));
        tools_.formats.create = [this](const WriteRequest& request) {
            if (request.path.filename().string().starts_with('b') && holds_) gate_ = false;
            return toolkit().formats.create(request);
        };
        begin({"a.tif", "b.tif", "c.tif"},
              [this](Graph& graph) { add(graph, tools_.catalog.filters.back().name.c_str()); });
        holds_ = true;
        user_->click(runButton());
        QTRY_VERIFY(state().startsWith("1 of 3") && !gate_);
        QCOMPARE(runButton().text(), "Cancel");
        runToTheEnd();
        VERIFY_CONTAINS(state(), "Cancelled. Finished: 1 of 3.");
        QCOMPARE(results().size(), 1);

        holds_ = false;
        gate_ = true;
        QCOMPARE(runButton().text(), "Resume");
        runToTheEnd();
        QCOMPARE(state(), "Finished: 3 of 3.");
        QCOMPARE(results().size(), 3);
    }

    void theDeviceMenuOffersAllGpusAndABatchUsesThem() {
        std::atomic<int> openedSecond = 0;
        tools_.devices = {[] { return Devices::Listing{{{"cuda:0", "One", false}, {"cuda:1", "Two", false}}}; },
                          [&](const std::string& id) {
                              openedSecond += id == "cuda:1";
                              return toolkit().devices.open("cpu");
                          }};
        begin({"a.tif", "b.tif"}, [this](Graph& graph) { add(graph, "median"); });
        QMenu& menu = *user_->find<QToolButton>("device").menu();
        QTRY_VERIFY((Q_EMIT menu.aboutToShow(), menu.actions().size() == 3));
        VERIFY_CONTAINS(menu.actions().back()->text(), "cuda:0,1");
        menu.actions().back()->trigger();
        QTRY_COMPARE(user_->scheduler.choice(), "cuda:0,1");
        QSettings().remove("device/id");
        openedSecond = 0;
        runToTheEnd();
        QCOMPARE(openedSecond.load(), 1);
        QCOMPARE(results().size(), 2);
        user_->click(user_->find<QPushButton>("copy"));
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "--device cuda:0,1");
        user_.reset();
    }
};

RETICLE_SUITE(Batches)

} // namespace
} // namespace reticle::test

#include "batch_test.moc"
