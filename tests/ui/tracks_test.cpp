#include <QDialogButtonBox>

#include "tests/support/images.h"
#include "tests/ui/user.h"
#include "ui/files/stitch_dialog.h"
#include "ui/tracks/track_panel.h"

namespace reticle::test {
namespace {

class TimeAndTiles : public QObject {
    Q_OBJECT

    std::optional<User> user_;

    void awaitTracks(size_t count) {
        QVERIFY(user_->settle());
        QTRY_VERIFY_WITH_TIMEOUT(!user_->find<ui::TrackPanel>().isBusy(), 120'000);
        QCOMPARE(user_->find<ui::TrackPlot>("lineage").lines().size(), count);
    }

    void press(const char* button) { user_->click(user_->find<QToolButton>(button)); }

private Q_SLOTS:
    void init() { user_.emplace(); }
    void cleanup() { user_.reset(); }

    void aLinkIsCutAndJoinedAgain() {
        const auto value = [](Index x, Index y, Index, Index, Index t) {
            return y > 20 && y < 30 && (x - 2 * t + 50) % 50 > 10 && (x - 2 * t + 50) % 50 < 20 ? 100 + 10 * t : 0;
        };
        QVERIFY(user_->open(imageOf({100, 50, 1, 1, 5}, SampleType::UInt8, value)));
        for (const char* filter : {"threshold", "label", "track", "measure"}) user_->addFilter(filter);
        awaitTracks(2);
        auto& course = user_->find<ui::TrackPlot>("course");
        QCOMPARE(course.lines().at(1).points.back(), QPointF(4, 140));

        user_->click(course, course.placeOf({3, 130}));
        QCOMPARE(user_->document.scene().t, 3);
        press("cutLink");
        awaitTracks(3);

        user_->click(user_->canvas, user_->placeOf({21, 25}));
        QTRY_VERIFY(user_->document.mark() && user_->document.mark()->label == 3);
        press("joinLink");
        user_->document.setPlane(0, 2);
        QVERIFY(user_->settle());
        user_->click(user_->canvas, user_->placeOf({19, 25}));
        QTRY_VERIFY(user_->document.graph().data.linkEdits.begin()->second.front().earlier);
        awaitTracks(2);

        press("tails");
        QCOMPARE(user_->document.stack().layers.back().node, "tails");
        press("discardLinks");
        QVERIFY(user_->document.graph().data.linkEdits.empty());
    }

    void theRecipeTracksItsSample() {
        user_->find<QAction>("track-nuclei").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(user_->document.hasImage(), 120'000);
        awaitTracks(16);
        const ui::TrackLines& lineage = user_->find<ui::TrackPlot>("lineage").lines();
        QCOMPARE(std::ranges::count_if(lineage, [](const auto& line) { return line.second.origin.has_value(); }), 4);
    }

    void aCorrectionThatIsPutFirstIsMeasured() {
        QVERIFY(user_->open(busyImage({40, 30}, SampleType::UInt8)));
        for (const char* filter : {"median", "threshold", "measure"}) user_->addFilter(filter);
        user_->document.select("median");
        user_->addFilter("unbleach");
        QCOMPARE(user_->document.graph().find("measure")->inputs[1], "unbleach");
        user_->graph.setFocus();
        user_->press(Qt::Key_Delete);
        QCOMPARE(user_->document.graph().find("measure")->inputs[1], sourceName);
    }

    void tilesBecomeAMosaic() {
        user_->find<QAction>("stitch-tiles").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(user_->window.findChild<ui::StitchDialog*>(), 120'000);
        user_->find<QLineEdit>("mosaicFile").setText(user_->path("all"));
        user_->find<ui::StitchDialog>().accept();
        QTRY_COMPARE_WITH_TIMEOUT(user_->document.titleOf(sourceName), "all.mosaic", 120'000);
        QCOMPARE(user_->document.shownImage()->size, (Size{545, 545}));
        QVERIFY(user_->document.regions().empty());
    }
};

RETICLE_SUITE(TimeAndTiles)

} // namespace
} // namespace reticle::test

#include "tracks_test.moc"
