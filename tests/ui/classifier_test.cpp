#include <QAction>

#include "core/engine/engine.h"
#include "core/graph/graph_result.h"
#include "tests/support/devices.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/model/classifier_edits.h"

namespace reticle::test {
namespace {

class LearningByHand : public QObject {
    Q_OBJECT

    std::optional<User> user_;

    /// Two large squares and two small ones.
    void open() {
        const auto value = [](Index x, Index y, auto...) {
            return x % 40 >= 10 && x % 40 < 30 && y % 30 >= 8 && y % 30 < (y < 30 ? 24 : 14) ? 200 : 10;
        };
        QVERIFY(user_.emplace().open(imageOf({80, 60}, SampleType::UInt8, value)));
    }

    void trigger(const char* command) {
        user_->find<QAction>(command).trigger();
        QVERIFY(user_->settle());
    }

    void paint(Point from, Point to) {
        user_->stroke(user_->canvas, {user_->placeOf(from), user_->placeOf(to)});
        QTRY_VERIFY(!user_->window.labels().isBusy());
        QVERIFY(user_->settle());
    }

    Tile imageAt(const std::string& node) const {
        const auto device = toolkit().devices.open("cpu");
        Engine engine(*device, 1 << 28);
        return computeAll(engine, {user_->document.plan(), node});
    }

private Q_SLOTS:
    void cleanup() { user_.reset(); }

    void strokesTrainAClassifierThatIsStored() {
        open();
        trigger("classifyPixels");
        paint({3, 3}, {3, 55});
        paint({3, 3}, {75, 3});
        user_->press(Qt::Key_N);
        paint({14, 12}, {26, 20});
        const Tile classes = imageAt("classify_pixels");
        QVERIFY(classes.at(60, 16) == 2 && classes.at(76, 56) == 1);

        trigger("showDoubt");
        QCOMPARE(user_->document.stack().layers.size(), 4);
        QCOMPARE(resultOf(user_->document.graph(), toolkit().catalog), "classify_pixels");
        user_->answerWithFile(user_->path("squares.classifier"));
        trigger("trainClassifier");
        QTRY_VERIFY(user_->document.graph().find("classify_pixels2")->values.at("model") != Value(std::string()));
        trigger("discardEdits");
        QVERIFY(sameBits(imageAt("classify_pixels"), classes));
        trigger("showDoubt");
        QCOMPARE(user_->document.stack().layers.size(), 3);
    }

    void clicksClassifyTheObjects() {
        open();
        for (const char* filter : {"threshold", "label", "measure"}) user_->addFilter(filter);
        trigger("classifyObjects");
        paint({20, 16}, {21, 16});
        user_->press(Qt::Key_N);
        paint({20, 41}, {21, 41});
        QTRY_VERIFY(user_->scheduler.measurements() && user_->scheduler.measurements()->table);
        QCOMPARE((*user_->scheduler.measurements()->table)["class"].values, (std::vector<double>{0, 0, 1, 1}));
        QCOMPARE(imageAt("paint").at(60, 41), 2);
    }
};

RETICLE_SUITE(LearningByHand)

} // namespace
} // namespace reticle::test

#include "classifier_test.moc"
