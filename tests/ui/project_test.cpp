#include <QListWidget>
#include <QPushButton>
#include <QStandardPaths>
#include <QTreeWidget>
#include <csignal>

#include "tests/support/process.h"
#include "tests/ui/user.h"

namespace reticle::test {
namespace {

class Projects : public QObject {
    Q_OBJECT

    static constexpr auto victimsHome = "RETICLE_TEST_KILLED_HOME";

    static QStringList copies() {
        return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery")
            .entryList({"*.reticle"});
    }

    static void work(User& user) {
        QVERIFY(user.settle());
        user.addFilter("gaussian");
        user.press(Qt::ALT | Qt::Key_2);
        user.press(Qt::Key_Return);
        user.press(Qt::CTRL | Qt::Key_G);
    }

private Q_SLOTS:
    void version1OpensWithItsRegionsComparisonAndFigure() {
        User user;
        for (const auto& [name, offset] : {std::pair{"control.tif", 0}, {"treated.tif", 100}})
            user.write(name, imageOf({40, 30}, SampleType::UInt16,
                                     [offset = offset](Index x, auto...) { return x + offset; }));
        QVERIFY(QFile::copy(":/stored/version1_compared.reticle", user.path("old.reticle")));
        user.drop(user.path("old.reticle"));
        QVERIFY(user.settle());
        QCOMPARE(user.message(), QString());

        const auto means = [&] {
            QStringList cells;
            const auto& table = user.find<QTreeWidget>("regionTable");
            for (int row = 0; row < table.topLevelItemCount(); ++row)
                cells << table.topLevelItem(row)->text(0) + ' ' + table.topLevelItem(row)->text(2);
            return cells;
        };
        QTRY_COMPARE(means(), (QStringList{"Cell 12", "Cell 112"}));
        QVERIFY(user.document.compares() && user.document.scene().comparison->mode == Comparison::Mode::SideBySide);
        QTRY_VERIFY(user.find<QLabel>("likeness").text().startsWith("PSNR"));
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        QTRY_VERIFY(user.find<QLabel>("figureSize").text().startsWith("90 × "));
        QCOMPARE(user.find<QListWidget>("panels").item(1)->text(), "treated");
    }

    void opensAsItWasLeftAfterItsFolderHasMoved() {
        User user;
        user.drop(user.write("day/control.tif", busyImage({90, 70, 5}, SampleType::UInt16)));
        work(user);
        user.enter(user.find<QLineEdit>("high"), "20000");
        user.chooseFile(Qt::CTRL | Qt::SHIFT | Qt::Key_D,
                        user.write("day/treated.tif", busyImage({90, 70, 5}, SampleType::UInt16, 2)));
        QVERIFY(user.settle());
        user.press(Qt::Key_Period);
        user.turnWheel(user.canvas, {100, 100}, 5);
        user.chooseFile(Qt::CTRL | Qt::Key_J, user.path("day/run 1.5"));
        QVERIFY(user.settle() && !user.window.isWindowModified());
        QVERIFY(QDir().rename(user.path("day"), user.path("moved")));

        User later;
        later.drop(user.path("moved/run 1.5.reticle"));
        QVERIFY(later.settle());
        QCOMPARE(later.message(), QString());
        const Scene &before = user.document.scene(), &after = later.document.scene();
        QVERIFY(after.graph.nodes == before.graph.nodes && after.graph.view == before.graph.view);
        QVERIFY(later.document.regions() == user.document.regions() && later.document.regions().size() == 1);
        QVERIFY(after.z == 3 && !later.window.isWindowModified());
        QTRY_VERIFY(after.viewport == before.viewport);
        QCOMPARE(QString::fromStdString(after.comparison.value().source.name), user.path("moved/treated.tif"));
        later.press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        QTRY_VERIFY(later.find<QLabel>("figureSize").text().startsWith("180 × "));

        ui::GraphEdits(later.document).add(toolkit().catalog["sobel"]);
        later.answerNext(QMessageBox::Save);
        QVERIFY(later.window.close());
        QCOMPARE(loadProject(user.path("moved/run 1.5.reticle").toStdString(), toolkit().catalog).scene.graph.output,
                 "sobel");
    }

    void withoutItsImageTheRestOpensAndTheFileIsLeftAlone() {
        User user;
        QVERIFY(user.open(busyImage({90, 70}, SampleType::UInt8)));
        work(user);
        user.chooseFile(Qt::CTRL | Qt::Key_J, user.path("a.reticle"));
        QVERIFY(user.settle() && QFile::rename(user.path("image.tif"), user.path("renamed.tif")));
        User later;
        later.drop(user.path("a.reticle"));
        QVERIFY(later.settle());
        VERIFY_CONTAINS(later.message(), "image.tif");
        QVERIFY(later.document.graph() == user.document.graph() && later.window.storage().projectPath().isEmpty());
        later.press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        later.find<QListWidget>("panels").setCurrentRow(0);
        later.answerWithFile(user.path("renamed.tif"));
        later.find<QToolButton>("findFile").click();
        QTRY_VERIFY(later.find<QLabel>("figureSize").text().startsWith("180 × "));
    }

    void aRunningWindowsCopyIsItsOwnAndGoesWithIt() {
        {
            User user;
            user.addFilter("median");
            QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 1, 60'000);
            QVERIFY(!User().window.offerRecovery());
        }
        QVERIFY(copies().empty());
    }

    void recoversAfterAKill() {
        if (qEnvironmentVariableIsSet(victimsHome)) {
            qputenv("XDG_DATA_HOME", qgetenv(victimsHome));
            User victim;
            victim.window.open({"sample:hdr"});
            QVERIFY(victim.settle());
            victim.find<QAction>("editLabels").trigger();
            victim.press(Qt::Key_Return);
            victim.press(Qt::Key_Escape);
            victim.document.select(sourceName);
            work(victim);
            const QString folder =
                QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery/";
            const auto holdsAll = [&] {
                return !copies().empty() &&
                       !loadProject((folder + copies().front()).toStdString(), toolkit().catalog).figure.panels.empty();
            };
            QTRY_VERIFY_WITH_TIMEOUT(holdsAll(), 60'000);
            std::raise(SIGKILL);
        }
        const QString home = QString(victimsHome) + "=" + qEnvironmentVariable("XDG_DATA_HOME");
        // 137 is how a shell reports SIGKILL.
        QVERIFY(succeeds({"env", home, "sh", "-c", R"("$@"; test $? = 137)", "sh",
                          QCoreApplication::applicationFilePath(), "Projects", QTest::currentTestFunction()}));

        User user;
        user.whenModal([](QWidget& box) { dynamic_cast<QMessageBox&>(box).defaultButton()->click(); });
        QVERIFY(user.window.offerRecovery() && user.settle());
        const Scene& scene = user.document.scene();
        QVERIFY(scene.source.name == "sample:hdr" && scene.graph.output == "gaussian" &&
                user.document.regions().size() == 1);
        QVERIFY(user.document.figure().panels.size() == 1 && user.window.isWindowModified());
        QCOMPARE(copies().size(), 1);
        user.chooseFile(Qt::CTRL | Qt::Key_J, user.path("saved.reticle"));
        QTRY_VERIFY_WITH_TIMEOUT(copies().empty(), 60'000);
        Dataset saved = loadProject(user.path("saved.reticle").toStdString(), toolkit().catalog).scene.graph.data;
        QCOMPARE(saved.storedLabels().at(0)->get().highestLabel(), 1);
    }
};

RETICLE_SUITE(Projects)

} // namespace
} // namespace reticle::test

#include "project_test.moc"
