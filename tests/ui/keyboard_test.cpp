#include <QAccessible>
#include <QDockWidget>
#include <QListWidget>
#include <QTranslator>

#include "tests/ui/user.h"
#include "ui/window/shortcut_sheet.h"

namespace reticle::test {
namespace {

class Keyboard : public QObject {
    Q_OBJECT

    static void find(User& user, const QString& typed) {
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        user.addFilter(typed);
        QVERIFY(user.settle());
    }

    /// Those that take the focus, and that a screen reader would have no name for.
    static QStringList nameless(const QWidget& window) {
        QStringList found;
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy()) continue;
            const QAccessibleInterface* reader = QAccessible::queryAccessibleInterface(widget);
            if (widget->accessibleName().isEmpty() && reader->text(QAccessible::Name).isEmpty())
                found << QString("%1 %2 in %3")
                             .arg(widget->metaObject()->className(), widget->objectName(),
                                  widget->parent()->metaObject()->className());
        }
        return found;
    }

private Q_SLOTS:
    void thePaletteFindsCommandsAndFilters() {
        User user;
        find(user, "sample nuclei");
        QCOMPARE(user.document.scene().source.name, "sample:nuclei");
        find(user, "gaussian");
        QCOMPARE(user.wiring(), "input>gaussian");
        find(user, "undo");
        QCOMPARE(user.wiring(), "");
    }

    void theSheetHasEachKeyAndNoneIsTakenTwice() {
        User user;
        user.press(Qt::Key_F1);
        QStringList listed, taken;
        for (const QLabel* label : user.find<ui::ShortcutSheet>().findChildren<QLabel*>()) listed << label->text();
        for (const ui::Command& command : ui::commandsIn(*user.window.menuBar()))
            if (!command.keys().isEmpty()) {
                QVERIFY2(listed.contains(command.keys()) && !taken.contains(command.keys()),
                         qPrintable(command.label()));
                taken << command.keys();
            }
        QVERIFY(taken.size() > 30);
    }

    void noMenuHasOneLetterTwice_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "de", "zh_CN"}) QTest::newRow(language) << language;
    }
    void noMenuHasOneLetterTwice() {
        QFETCH(QString, language);
        QTranslator translator;
        QVERIFY(translator.load(":/translations/reticle_" + language) &&
                QCoreApplication::installTranslator(&translator));
        const User user;
        QList<QWidget*> menus{user.window.menuBar()};
        for (QMenu* menu : user.window.findChildren<QMenu*>()) menus << menu;
        QStringList clashes;
        for (const QWidget* menu : menus) {
            QSet<QKeySequence> taken;
            for (const QAction* action : menu->actions())
                if (const QKeySequence key = QKeySequence::mnemonic(action->text()); !key.isEmpty()) {
                    if (taken.contains(key)) clashes << action->text();
                    taken << key;
                }
        }
        QCOMPARE(clashes.join(", "), "");
    }

    void oneKeyGoesRoundTheDocks() {
        User user;
        QVERIFY(user.open(busyImage({30, 20}, SampleType::UInt8)));
        for (const char* dock : {"files", "display", "graph"}) {
            user.press(Qt::Key_F6);
            QVERIFY2(user.find<QDockWidget>(dock).isAncestorOf(QApplication::focusWidget()), dock);
        }
        user.press(Qt::Key_F6);
        QVERIFY(user.canvas.hasFocus());
    }

    void whateverTakesTheFocusHasAName() {
        User user;
        QStringList found = nameless(user.window);
        const auto look = [&] {
            QTest::qWait(30);
            found << nameless(user.window);
        };
        QVERIFY(user.open(busyImage({30, 20, 4, 2, 2}, SampleType::UInt8)));
        look();
        for (const Filter& filter : toolkit().catalog.filters) {
            ui::GraphEdits(user.document).add(filter);
            look();
            user.document.history().undo();
        }
        for (const char* command : {"count-nuclei", "compare", "line", "figure", "batch", "shortcuts"}) {
            user.find<QAction>(command).trigger();
            if (user.canvas.regionTool().armed()) QTest::keyClick(&user.canvas, Qt::Key_Return);
            QVERIFY(user.settle());
            look();
        }
        user.whenModal([&](QWidget& dialog) {
            look();
            dialog.close();
        });
        user.find<QAction>("export").trigger();
        Q_EMIT user.window.storage().needsLayout(user.path("image.tif"));
        look();
        found.removeDuplicates();
        QCOMPARE(found.join("\n"), "");
    }
};

RETICLE_SUITE(Keyboard)

} // namespace
} // namespace reticle::test

#include "keyboard_test.moc"
