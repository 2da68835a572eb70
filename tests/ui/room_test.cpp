#include <QApplication>
#include <QListWidget>
#include <QTableView>

#include "tests/ui/user.h"
#include "ui/files/caption.h"

namespace reticle::test {
namespace {

/// The window on a small screen, and where the keyboard is.
class Room : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLaptopShowsALargeCanvasAndTheChannels() {
        User user;
        user.window.fitTo({1366, 768});
        QVERIFY(user.open(busyImage({64, 64, 5, 4}, SampleType::UInt16)));
        QVERIFY2(user.canvas.width() >= 800 && user.canvas.height() >= 500, QTest::toString(user.canvas.size()));
        const auto& channels = user.find<QListWidget>("channels");
        QCOMPARE(channels.viewport()->visibleRegion().boundingRect(), channels.viewport()->rect());
        for (const char* filter : {"channel", "threshold", "measure"}) user.addFilter(filter);
        QVERIFY(user.settle() && user.find<QWidget>("table").isVisible());
        QVERIFY2(user.canvas.width() >= 800 && user.canvas.height() >= 330, QTest::toString(user.canvas.size()));
        const auto& rows = user.find<QTableView>("rows");
        QTRY_VERIFY(rows.viewport()->height() >= 7 * rows.rowHeight(0));
        user.find<QAction>("enlargeTable").trigger();
        QTRY_VERIFY(rows.viewport()->height() >= 18 * rows.rowHeight(0));
    }

    void aFieldGivesUpTheKeyboard() {
        User user;
        QVERIFY(user.open(busyImage({8, 8, 8}, SampleType::UInt8)));
        user.press(Qt::CTRL | Qt::Key_3);
        QVERIFY(user.settle());
        auto& high = user.find<QLineEdit>("high");
        const QString before = high.text();
        high.setFocus();
        user.press(Qt::ALT | Qt::Key_4);
        QCOMPARE(high.text(), before);
        user.enter(high, "0.5");
        QTRY_COMPARE(QApplication::focusWidget(), &user.canvas);
    }

    void aCutNameKeepsWhatSetsItApart() {
        const QFontMetrics metrics(QApplication::font());
        const auto caption = [&](const QString& name, const QStringList& beside) {
            return ui::captionOf(name, beside, metrics, metrics.horizontalAdvance("0123456789"));
        };
        VERIFY_CONTAINS(caption("experiment_B07_channel_green.tif", {"experiment_B06_channel_green.tif", "notes.tif"}),
                        "B07");
        VERIFY_CONTAINS(caption("experiment_with_a_long_name_0110.tif", {"experiment_with_a_long_name_0111.tif"}),
                        "0110");
        VERIFY_CONTAINS(caption("ctrl_experiment_with_a_long_name.tif", {"drug_experiment_with_a_long_name.tif"}),
                        "ctrl");
        VERIFY_CONTAINS(caption("experiment_with_a_long_name.png", {"experiment_with_a_long_name.tif"}), "png");
        QCOMPARE(caption("a.tif", {"b.tif"}), "a.tif");
    }
};

RETICLE_SUITE(Room)

} // namespace
} // namespace reticle::test

#include "room_test.moc"
