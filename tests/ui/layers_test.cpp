#include <QListWidget>
#include <QPushButton>

#include "tests/ui/user.h"

namespace reticle::test {
namespace {

class LayerViews : public QObject {
    Q_OBJECT

    std::optional<User> user_;

    static Tile grey(double value) {
        return imageOf({40, 30}, SampleType::UInt8,
                       [value](Index x, Index y, auto...) { return x + y < 4 ? 255 * double(x % 2) : value; });
    }

    /// Of half the resolution and mirrored, with 9 over the left half of the open image.
    QString writeMap() const {
        const Tile values = imageOf({20, 15}, SampleType::Float32, [](Index x, auto...) { return x < 10 ? 0 : 9; });
        return user_->write(
            "map.nrrd", values,
            {.calibration = {
                 {2, 2, 1}, "mm", {}, {{{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}, {38.5, 0.5, 0}, Space::Scanner}});
    }

    QRgb seenAt(Point inImage) { return user_->seen().pixel(user_->placeOf(inImage).toPoint()); }

    [[nodiscard]] bool dropAsLayer(const QString& path) {
        user_->drop(path);
        if (!user_->settle() || !user_->message().contains("over image.tif")) return false;
        user_->click(user_->find<QPushButton>("offer"));
        return user_->settle() && user_->document.graph().view.layers.size() == 1;
    }

private Q_SLOTS:
    void init() {
        QVERIFY(user_.emplace().open(grey(100),
                                     {.calibration = {.spacing = {1, 1, 1}, .unit = "mm", .patient = Space::Scanner}}));
    }
    void cleanup() { user_.reset(); }

    void aDroppedFileIsOfferedAsALayer() {
        user_->enter(user_->find<QLineEdit>("high"), "200");
        QVERIFY(!user_->find<QListWidget>("layers").isVisible());
        QVERIFY(dropAsLayer(writeMap()));
        QCOMPARE(user_->document.shown(), sourceName);
        QCOMPARE(user_->find<QListWidget>("layers").currentItem()->text(), "map.nrrd");
        QTRY_VERIFY(qRed(seenAt({10, 15})) > 200);
        QCOMPARE(qRed(seenAt({30, 15})), 128);
        user_->hover(user_->canvas, user_->placeOf({10.5, 15.5}));
        QTRY_COMPARE(user_->readout(), "x 10   y 15   = 100   map.nrrd = 9      world 10, 15, 0 mm (L P I)");

        user_->enter(user_->find<QLineEdit>("layerThreshold"), "9");
        QTRY_COMPARE(qRed(seenAt({10, 15})), 128);
        // The contrast that is edited is the selected layer's.
        user_->enter(user_->find<QLineEdit>("high"), "50");
        QCOMPARE(user_->document.graph().view.layers[0].display.chosen(0).range.value().high, 50);
        QCOMPARE(user_->document.stack().bottom().display.chosen(0).range.value().high, 200);

        user_->click(user_->find<QToolButton>("removeLayer"));
        QVERIFY(user_->document.graph().nodes.empty() && !user_->find<QListWidget>("layers").isVisible());
        user_->press(QKeySequence::Undo);
        QCOMPARE(user_->document.stack().layers.size(), 2);
    }

    void oneImagesLayerDoesNotLieOverTheNext() {
        QVERIFY(dropAsLayer(writeMap()));
        user_->window.open({user_->write("next.tif", grey(50), *user_->document.shownImage()).toStdString()});
        QVERIFY(user_->settle());
        QCOMPARE(user_->document.stack().layers.size(), 1);
        user_->window.open({user_->path("image.tif").toStdString()});
        QVERIFY(user_->settle());
        QCOMPARE(user_->document.stack().layers.size(), 2);
    }

    void aFileThatLiesElsewhereIsRefused() {
        const Calibration far{.spacing = {1, 1, 1}, .unit = "mm", .origin = {500, 0, 0}, .patient = Space::Scanner};
        user_->chooseFile(Qt::CTRL | Qt::SHIFT | Qt::Key_L, user_->write("far.nrrd", grey(1), {.calibration = far}));
        QVERIFY(user_->settle());
        QVERIFY(!user_->message().isEmpty() && user_->document.graph().nodes.empty());
    }

    void spotsLieOverTheirImageAsMarks() {
        QVERIFY(user_->open(imageOf({600, 600}, SampleType::UInt8, [](Index x, Index y, auto...) {
            return 200 * std::exp(-(std::pow(x - 300, 2) + std::pow(y - 200, 2)) / 8);
        })));
        user_->addFilter("spots");
        user_->press(Qt::CTRL | Qt::SHIFT | Qt::Key_Y);
        QVERIFY(user_->settle());
        QCOMPARE(user_->document.shown(), sourceName);
        QCOMPARE(user_->document.result(), "spots");
        const auto colouredPixels = [this] {
            const QImage near =
                user_->seen().copy(QRect(user_->placeOf({300, 200}).toPoint() - QPoint(12, 12), QSize(25, 25)));
            int count = 0;
            for (int y = 0; y < near.height(); ++y)
                for (int x = 0; x < near.width(); ++x)
                    count += int(qGreen(near.pixel(x, y)) > qRed(near.pixel(x, y)) + 100);
            return count;
        };
        QTRY_VERIFY(colouredPixels() > 20);
    }
};

RETICLE_SUITE(LayerViews)

} // namespace
} // namespace reticle::test

#include "layers_test.moc"
