#include <QDockWidget>
#include <QMenu>
#include <QRegularExpression>
#include <QSettings>
#include <QTranslator>
#include <future>

#include "filters/catalog.h"
#include "tests/support/test_filters.h"
#include "tests/ui/user.h"

namespace reticle::test {
namespace {

/// Marks every text that passes through translation.
class Marker final : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char*, const char* source, const char*, int) const override {
        const QString text = QString::fromUtf8(source);
        return text.contains(QRegularExpression("^(QT_|Ctrl$|Shift$|Alt$|Meta$|\\+$|$)")) ? QString()
                                                                                          : "«" + text + "»";
    }
};

class WindowTest : public QObject {
    Q_OBJECT

    Tile pixels_ = busyImage({40, 30, 3}, SampleType::Float32);

private Q_SLOTS:
    void cleanup() { QSettings().clear(); }

    void theEmptyStateOffersSamples() {
        User user;
        QVERIFY(!user.canvas.isVisible());
        user.click(user.find<QToolButton>("sample:hdr"));
        QVERIFY(user.settle());
        QVERIFY(user.canvas.isVisible() && user.document.shownImage()->rgb);
    }

    void aBadFileIsExplainedAndNothingIsLost() {
        User user;
        QVERIFY(user.open(pixels_));
        user.addFilter("median");
        const QString cut = user.write("<b>cut.tif", pixels_);
        QVERIFY(QFile::resize(cut, 5000));
        for (const QString& path : {cut, user.path("missing.tif"), user.path("missing.json")}) {
            if (path.endsWith(".json")) user.answerNext(QMessageBox::Discard);
            user.drop(path);
            QVERIFY(user.settle());
            VERIFY_CONTAINS(user.message(), path);
        }
        user.chooseFile(QKeySequence::Save, user.path("stack.png"));
        QVERIFY(user.settle());
        VERIFY_CONTAINS(user.message(), "stack.png");
        QVERIFY(!QFile::exists(user.path("stack.png")));
        QCOMPARE(user.document.titleOf(sourceName), "image.tif");
        QCOMPARE(user.wiring(), "input>median");
    }

    void answersWhileItComputesAndCanBeCancelled() {
        std::atomic<bool> gate = false;
        Toolkit tools = toolkit();
        tools.catalog.filters.push_back(gatedFilter(gate));
        User user(tools);
        QVERIFY(user.open(pixels_));
        user.addFilter("gated");
        user.addFilter("sobel");
        auto& cancel = user.find<QToolButton>("cancel");
        QTRY_VERIFY(cancel.isVisible());
        QVERIFY(user.scheduler.progress()->fraction() < 0.3);
        user.press(Qt::Key_Escape);
        VERIFY_CONTAINS(user.scheduler.stopReason(), "Cancelled");
        QTRY_VERIFY(user.scheduler.details().histogram.counts.empty());

        user.chooseFile(QKeySequence::Save, user.path("never.tif"));
        QTRY_VERIFY(cancel.isVisible());
        user.click(cancel);
        QTRY_COMPARE(user.message(), "Saving was cancelled. Nothing was written.");
        QCOMPARE(QDir(user.path(".")).entryList(QDir::Files | QDir::Hidden), QStringList{"image.tif"});

        gate = true;
        user.press(Qt::Key_F5);
        QVERIFY(user.settle());
        QVERIFY(user.scheduler.state() == ui::RenderScheduler::State::Shown);
    }

    void drawsWhileItsDeviceStarts() {
        std::promise<void> mayStart;
        Toolkit tools = toolkit();
        tools.devices.open = [started = mayStart.get_future().share()](const std::string& id) {
            if (id != "cpu") started.wait_for(std::chrono::minutes(1));
            return openCpu();
        };
        User user(tools, "cuda");
        user.drop(user.write("image.tif", pixels_));
        QTRY_VERIFY(user.scheduler.state() == ui::RenderScheduler::State::Shown);
        QVERIFY(user.scheduler.device().id.empty());
        mayStart.set_value();
        QVERIFY(user.settle());
        QVERIFY(user.scheduler.state() == ui::RenderScheduler::State::Shown);
    }

    void saysSoWhenTheChosenDeviceIsNotThere() {
        User user(toolkit(), "cuda:99");
        QVERIFY(user.open(pixels_));
        VERIFY_CONTAINS(user.message(), "goes on with the CPU");
    }

    void asksBeforeAnUnsavedGraphIsLost() {
        User user;
        user.addFilter("median");
        user.answerNext(QMessageBox::Cancel);
        QVERIFY(!user.window.close());
        user.answerNext(QMessageBox::Discard);
        QVERIFY(user.window.close());
    }

    void aSavedResultIsNotFilteredTwice() {
        User user;
        QVERIFY(user.open(pixels_));
        user.addFilter("sobel");
        user.chooseFile(QKeySequence::Save, user.path("edges.tif"));
        QVERIFY(user.settle());
        user.drop(user.path("edges.tif"));
        QVERIFY(user.settle());
        QCOMPARE(user.document.shown(), sourceName);
        VERIFY_CONTAINS(user.message(), "saved result");
    }

    void remembersTheLayoutAndRecentFiles() {
        User first;
        first.drop(first.write("a&b.tif", pixels_));
        QVERIFY(first.settle());
        first.find<QDockWidget>("display").close();
        QVERIFY(first.window.close());

        User second;
        QVERIFY(!second.find<QDockWidget>("display").isVisible() && second.find<QDockWidget>("graph").isVisible());
        QAction* recent = second.find<QMenu>("recent").actions().at(0);
        QVERIFY(recent->text().endsWith("a&&b.tif"));
        recent->trigger();
        QVERIFY(second.settle());
        QCOMPARE(second.document.titleOf(sourceName), "a&b.tif");
    }

    void everyWordIsTranslatable() {
        Marker marker;
        QCoreApplication::installTranslator(&marker);
        User user;
        user.window.open({"sample:hdr"});
        QVERIFY(user.settle());
        QStringList unmarked;
        for (const Filter& filter : toolkit().catalog.filters) {
            ui::GraphEdits(user.document).branch(filter, sourceName);
            for (const QObject* object : user.window.findChildren<QObject*>())
                for (const char* property : {"text", "title", "toolTip", "accessibleName", "currentText"})
                    if (const QString text = object->property(property).toString();
                        !text.contains("«") && text.contains(QRegularExpression("[A-Za-z]{3}")))
                        unmarked << text;
        }
        // Names, also of files, columns and languages, and the symbols of units.
        for (const char* name : {"result", "other_", "pixels", "file", "count", ".csv"}) unmarked.removeAll(name);
        unmarked.removeIf([](const QString& text) {
            return text.contains(QRegularExpression(
                "^(Reticle$|float32$|uint(8|32)$|gain$|CPU |.*iB$|.* dpi$|English$|Deutsch |[{]name|[.]tif$)"));
        });
        QCOMPARE(unmarked.join('|'), QString());
    }
};

RETICLE_SUITE(WindowTest)

} // namespace
} // namespace reticle::test

#include "window_test.moc"
