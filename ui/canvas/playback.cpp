#include "ui/canvas/playback.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QSettings>

#include "ui/style/theme.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

constexpr auto rateKey = "playback/rate";

int framesPerSecond() {
    return std::clamp(QSettings().value(rateKey, 15).toInt(), 1, 240);
}

} // namespace

PlayButton::PlayButton(Document& document, const RenderScheduler& scheduler, Axis axis)
    : document_(document), scheduler_(scheduler), axis_(axis) {
    setObjectName(QString("play ") + letterOf(axis));
    setAccessibleName(tr("Play through %1").arg(letterOf(axis)));
    setToolTip(plainToolTip(tr("Plays through %1. Right-click for the speed.").arg(letterOf(axis))));
    setCheckable(true);
    setIconSize({14, 14});
    wait_.setSingleShot(true);
    wait_.setTimerType(Qt::PreciseTimer);
    connect(this, &QToolButton::toggled, this, &PlayButton::follow);
    connect(&wait_, &QTimer::timeout, this, &PlayButton::advanceIfDue);
    connect(&scheduler, &RenderScheduler::stateChanged, this, &PlayButton::advanceIfDue, Qt::QueuedConnection);
    follow();
}

void PlayButton::hideEvent(QHideEvent*) {
    setChecked(false);
}

void PlayButton::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const int rate : {2, 5, 10, 15, 25, 60}) {
        QAction* action = menu->addAction(tr("%1 frames/s").arg(rate), [rate] { QSettings().setValue(rateKey, rate); });
        action->setCheckable(true);
        action->setChecked(rate == framesPerSecond());
    }
    menu->popup(event->globalPos());
}

void PlayButton::follow() {
    setIcon(ui::icon(isChecked() ? "pause" : "play"));
    advanceIfDue();
}

void PlayButton::advanceIfDue() {
    const ImageInfo* image = document_.shownImage();
    if (!isChecked() || wait_.isActive() || scheduler_.state() == RenderScheduler::State::Drawing) return;
    if (!image || scheduler_.state() == RenderScheduler::State::Stopped) {
        setChecked(false);
        return;
    }
    wait_.start(1000 / framesPerSecond());
    const Scene& scene = document_.scene();
    const Index next = (scene.crosshairIn(image->size)[axis_].begin + 1) % image->size[axis_];
    document_.setPlane(axis_ == Axis::Z ? next : scene.z, axis_ == Axis::T ? next : scene.t);
}

} // namespace reticle::ui
