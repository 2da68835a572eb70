#include <QApplication>
#include <QComboBox>
#include <QInputDialog>
#include <QMenu>

#include "tests/support/test_filters.h"
#include "tests/ui/user.h"
#include "ui/editors/editor.h"

namespace reticle::test {
namespace {

class GraphDock : public QObject {
    Q_OBJECT

    QPointF card(const std::string& node) const { return places().card(places().rowOf(node)).center(); }
    QPointF port(const std::string& node) const { return places().port(places().rowOf(node)); }
    const ui::GraphLayout& places() const { return user_->graph.places(); }

    Toolkit toolkit_ = toolkit();
    std::optional<User> user_;

private Q_SLOTS:
    void initTestCase() { toolkit_.catalog.filters.push_back(subtractFilter()); }
    void init() {
        QVERIFY(user_.emplace(toolkit_).open(busyImage({40, 30, 6}, SampleType::Float32)));
        for (const char* typed : {"median", "sobel"}) user_->addFilter(typed);
    }
    void cleanup() { user_.reset(); }

    void addsAfterTheShownNode() {
        user_->click(user_->graph, card("median"));
        QTest::keyClick(&user_->graph, 'c');
        QTest::keyClicks(&user_->find<QLineEdit>({}, QApplication::activePopupWidget()), "onv\r");
        QTRY_COMPARE(user_->wiring(), "input>median median>convert convert>sobel");
        QCOMPARE(user_->document.shown(), "convert");
    }

    void filtersAreFoundByOtherProgramsWords() {
        user_.emplace();
        for (const auto& [typed, name] : {std::pair{"roi", "regions"},
                                          {"rolling ball", "background"},
                                          {"analyze particles", "measure"},
                                          {"max proj", "project"},
                                          {"split channels", "channel"},
                                          {"subtract", "arithmetic"}}) {
            user_->addFilter(typed);
            QCOMPARE(user_->document.selected(), name);
        }
        QVERIFY(user_->valueOf("arithmetic", "operation") == Value("subtract"));
    }

    void aNodeIsRenamedAndDuplicated() {
        user_->click(user_->graph, card("median"));
        user_->enter(user_->editor<QLineEdit>("radius"), "2");
        user_->graph.setFocus();
        user_->press(Qt::Key_Insert);
        QCOMPARE(user_->wiring(), "input>median median>sobel input>median2");
        QVERIFY(user_->valueOf("median2", "radius") == Value(Length{2}));
        user_->click(user_->graph, card("median2"));
        user_->press(Qt::Key_F2);
        user_->enter(user_->find<QLineEdit>({}, &user_->find<QInputDialog>()), "Hot pixels");
        QCOMPARE(user_->document.titleOf("median2"), "Hot pixels");
    }

    void aPinnedViewStaysWhileAnotherNodeIsEdited() {
        user_->press(Qt::CTRL | Qt::Key_P);
        user_->click(user_->graph, card("median"));
        user_->enter(user_->editor<QLineEdit>("radius"), "2");
        QVERIFY(user_->valueOf("median", "radius") == Value(Length{2}));
        QCOMPARE(user_->document.shown(), "sobel");
        user_->press(Qt::CTRL | Qt::Key_P);
        QCOMPARE(user_->document.selected(), "sobel");
    }

    void theCameraMovesToWhateverIsShownIn3d() {
        user_->press(Qt::CTRL | Qt::Key_3);
        user_->click(user_->graph, card("median"));
        user_->press(Qt::CTRL | Qt::Key_3);
        QCOMPARE(user_->wiring(), "input>median median>sobel median>raycast");
    }

    void dragsReorderRewireAndBranch() {
        user_->drag(user_->graph, card("sobel"), card("median") - QPointF(0, 20));
        QCOMPARE(user_->wiring(), "input>sobel sobel>median");
        user_->drag(user_->graph, port(sourceName), card("median"));
        QCOMPARE(user_->wiring(), "input>sobel input>median");
        user_->drag(user_->graph, port("sobel"), QPointF(100, places().height() + 8));
        user_->addFilter("tone");
        QCOMPARE(user_->wiring(), "input>sobel input>median sobel>tonemap");
    }

    void asksWhichOfTwoInputsAWireIsFor() {
        user_->addFilter("subtract");
        user_->drag(user_->graph, port(sourceName), card("subtract"));
        user_->find<QMenu>({}, &user_->graph).actions().at(1)->trigger();
        QCOMPARE(user_->wiring(), "input>median median>sobel sobel>subtract input>subtract");
    }

    void refusesALoop() {
        user_->drag(user_->graph, port("sobel"), card("median"));
        VERIFY_CONTAINS(user_->message(), "loops");
        QCOMPARE(user_->wiring(), "input>median median>sobel");
    }

    void undoesAndRedoesEveryEdit() {
        std::vector<Graph> history{user_->document.graph()};
        const auto note = [&] { history.push_back(user_->document.graph()); };
        user_->slide(user_->editor<QSlider>("gain"), 0.5, 0.9), note();
        QTest::keyClick(&user_->editor<QComboBox>("output"), Qt::Key_Down), note();
        user_->click(user_->graph, places().bypassSwitch(1).center()), note();
        user_->press(Qt::CTRL | Qt::Key_Up), note();
        user_->press(QKeySequence::Delete), note();
        QCOMPARE(user_->wiring(), "input>median");
        QVERIFY(user_->document.graph().find("median")->bypassed);
        for (size_t step = history.size() - 1; step-- > 0;) {
            user_->press(QKeySequence::Undo);
            QVERIFY(user_->document.graph() == history[step] && history[step] != history[step + 1]);
        }
        for (size_t step = 1; step < history.size(); ++step) {
            user_->press(Qt::CTRL | Qt::Key_Y);
            QVERIFY(user_->document.graph() == history[step]);
        }
    }

    void aDragEndsWhenItsNodeGoes() {
        QTest::mousePress(&user_->editor<QSlider>("gain"), Qt::LeftButton);
        QVERIFY(user_->document.scene().interacting);
        ui::GraphEdits(user_->document).remove("sobel");
        QVERIFY(!user_->document.scene().interacting);
        QTest::mouseRelease(&user_->window, Qt::LeftButton);
    }

    void showsAMistakeOnItsNodeUntilItIsMended() {
        QTest::keyClick(&user_->editor<QComboBox>("output"), Qt::Key_End);
        QVERIFY(user_->settle());
        VERIFY_CONTAINS(user_->scheduler.problemOf("sobel"), "needs 3 dimensions");
        VERIFY_CONTAINS(user_->scheduler.stopReason(), "needs 3 dimensions");
        QVERIFY(!user_->find<QAction>("saveResult").isEnabled());
        QTest::keyClick(&user_->editor<QComboBox>("dims"), Qt::Key_Down);
        QVERIFY(user_->settle());
        QVERIFY(user_->scheduler.state() == ui::RenderScheduler::State::Shown);
        QCOMPARE(user_->scheduler.problemOf("sobel"), QString());
    }

    void aFieldRefusesAWrongValueAndKeepsTheOld() {
        user_->enter(user_->editor<QLineEdit>("gain"), "2,5");
        VERIFY_CONTAINS(user_->message(), "decimal point");
        QCOMPARE(user_->editor<QLineEdit>("gain").text(), "1");
        user_->enter(user_->editor<QLineEdit>("gain"), "2.5");
        QCOMPARE(user_->message(), QString());
    }

    void aFieldShowsEveryDigitThatWasTyped() {
        user_->enter(user_->editor<QLineEdit>("gain"), "1.23456");
        QCOMPARE(user_->editor<QLineEdit>("gain").text(), "1.23456");
    }

    void showsWhatAutoComesTo() {
        user_->addFilter("bilateral");
        user_->enter(user_->editor<QLineEdit>("radius"), "3");
        QVERIFY(user_->settle());
        QCOMPARE(user_->editor<QLineEdit>("sigma_space").text(), "1.5");
        QVERIFY(user_->valueOf("bilateral", "sigma_space") == Value(Auto{}));
    }

    void turningAutoOffKeepsTheValueInRange() {
        user_->addFilter("bilateral");
        user_->enter(user_->editor<QLineEdit>("radius"), "0");
        QVERIFY(user_->settle());
        user_->find<QToolButton>("sigma_space auto").click();
        QVERIFY(user_->valueOf("bilateral", "sigma_space") == Value(Length{0.01}));
    }

    void hasAnEditorForEveryParameter() {
        for (const Filter& filter : toolkit().catalog.filters) {
            ui::GraphEdits(user_->document).branch(filter, sourceName);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QCOMPARE(user_->window.findChildren<ui::Editor*>().size(), std::ssize(filter.parameters) - filter.slots());
        }
    }

    void savesAndOpensTheGraph() {
        const Graph saved = user_->document.graph();
        user_->chooseFile(Qt::CTRL | Qt::SHIFT | Qt::Key_S, user_->path("mine"));
        QVERIFY(user_->settle());
        QVERIFY(!user_->window.isWindowModified());
        user_->addFilter("convert");
        user_->answerNext(QMessageBox::Discard);
        user_->drop(user_->path("mine.json"));
        QVERIFY(user_->settle());
        QVERIFY(user_->document.graph() == saved);
        user_->press(QKeySequence::Undo);
        QVERIFY(user_->document.graph().has("convert"));
    }
};

RETICLE_SUITE(GraphDock)

} // namespace
} // namespace reticle::test

#include "graph_dock_test.moc"
