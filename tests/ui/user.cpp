#include "tests/ui/user.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QMimeData>
#include <QPointer>
#include <QPushButton>
#include <QScreen>
#include <QWindow>

namespace reticle::test {

User::User(const Toolkit& tools, const std::string& device) : window(tools, device) {
    window.setGeometry(0, 0, 1200, 720);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) throw std::runtime_error("The window did not come up.");
}

void User::click(QWidget& widget, std::optional<QPointF> place, Qt::MouseButton button) {
    const QPointF at = place.value_or(QRectF(widget.rect()).center());
    send(QEvent::MouseButtonPress, widget, at, button, button);
    send(QEvent::MouseButtonRelease, widget, at, button, {});
}

void User::hover(QWidget& widget, QPointF place) {
    send(QEvent::MouseMove, widget, place, Qt::NoButton, {});
}

void User::drag(QWidget& widget, QPointF from, QPointF to, Qt::MouseButton button) {
    constexpr int steps = 5;
    // What is opened meanwhile may replace it.
    const QPointer<QWidget> alive(&widget);
    send(QEvent::MouseButtonPress, widget, from, button, button);
    for (int step = 1; step <= steps && alive; ++step)
        send(QEvent::MouseMove, widget, from + (to - from) * step / steps, Qt::NoButton, button);
    if (alive) send(QEvent::MouseButtonRelease, widget, to, button, {});
}

void User::stroke(QWidget& widget, const std::vector<QPointF>& places) {
    hover(widget, places.front());
    send(QEvent::MouseButtonPress, widget, places.front(), Qt::LeftButton, Qt::LeftButton);
    for (const QPointF place : places | std::views::drop(1))
        send(QEvent::MouseMove, widget, place, Qt::NoButton, Qt::LeftButton);
    send(QEvent::MouseButtonRelease, widget, places.back(), Qt::LeftButton, Qt::NoButton);
}

void User::doubleClick(QWidget& widget, QPointF place) {
    click(widget, place);
    send(QEvent::MouseButtonDblClick, widget, place, Qt::LeftButton, Qt::LeftButton);
    send(QEvent::MouseButtonRelease, widget, place, Qt::LeftButton, {});
}

void User::slide(QSlider& slider, double from, double to) {
    const auto at = [&](double share) { return QPointF(7 + share * (slider.width() - 14), slider.height() / 2.0); };
    drag(slider, at(from), at(to));
}

void User::turnWheel(QWidget& widget, QPointF place, int notches) {
    QWheelEvent event(place, widget.mapToGlobal(place), {}, {0, notches * QWheelEvent::DefaultDeltasPerStep}, {}, {},
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&widget, &event);
}

void User::press(const QKeySequence& keys) {
    // Without a window manager, nothing gives the focus back after a dialog.
    window.activateWindow();
    if (QTest::qWaitForWindowActive(&window)) QTest::keySequence(window.windowHandle(), keys);
}

void User::enter(QLineEdit& field, const QString& text) {
    field.selectAll();
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

void User::choose(const QString& box, const QString& item) const {
    auto& choices = find<QComboBox>(box);
    if (choices.findText(item) < 0) throw std::runtime_error("There is no choice " + item.toStdString());
    choices.setCurrentText(item);
    Q_EMIT choices.activated(choices.currentIndex());
    QCoreApplication::processEvents();
}

void User::addFilter(const QString& typed) {
    if (!QApplication::activePopupWidget()) press(Qt::CTRL | Qt::Key_F);
    enter(find<QLineEdit>({}, QApplication::activePopupWidget()), typed);
    // Once for the pick, and once for the layout that follows it.
    for (int round = 0; round < 2; ++round) QCoreApplication::processEvents();
}

void User::drop(const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &enter);
    QCoreApplication::sendEvent(window.windowHandle(), &drop);
    QCoreApplication::processEvents();
}

void User::chooseFile(const QKeySequence& keys, const QString& path) {
    answerWithFile(path);
    press(keys);
}

void User::answerWithFile(const QString& path) {
    whenModal([this, path](QWidget& dialog) {
        // Typing would do that, or the file that the dialog suggests is taken.
        for (QAbstractItemView* view : dialog.findChildren<QAbstractItemView*>()) view->clearSelection();
        // All at once, since the completer would take over from single keys.
        auto& field = find<QLineEdit>("fileNameEdit", &dialog);
        field.setText(path);
        QTest::keyClick(&field, Qt::Key_Return);
    });
}

void User::answerNext(QMessageBox::StandardButton answer) {
    whenModal([answer](QWidget& box) { dynamic_cast<QMessageBox&>(box).button(answer)->click(); });
}

bool User::settle() {
    const auto quiet = [this] {
        if (window.storage().task() || scheduler.device().id.empty()) return false;
        return !document.hasImage() || (scheduler.state() != ui::RenderScheduler::State::Drawing &&
                                        !scheduler.detailsPending() && !scheduler.refining());
    };
    return QTest::qWaitFor(quiet, 120'000);
}

QString User::write(const QString& name, const Tile& pixels, ImageInfo image) const {
    image.size = pixels.box.size();
    image.type = pixels.type;
    const auto writer = toolkit().formats.create({path(name).toStdString(), image, {}, true});
    writer->write(pixels);
    Progress progress;
    writer->finish(progress);
    return path(name);
}

bool User::open(const Tile& pixels, const ImageInfo& image) {
    drop(write("image.tif", pixels, image));
    return settle() && document.hasImage();
}

QImage User::seen() {
    QTest::qWait(20);
    const QImage screen = window.screen()->grabWindow(0).toImage();
    const double ratio = window.devicePixelRatio();
    return screen.copy({(canvas.mapToGlobal(QPointF()) * ratio).toPoint(), canvas.size() * ratio});
}

QPointF User::placeOf(Point inImage) const {
    const Point place = document.scene().viewport.mapping(*document.shownImage()).toFrame(inImage);
    return QPointF(place.x, place.y) / window.devicePixelRatio();
}

QString User::wiring() const {
    QStringList wires;
    for (const Node& node : document.graph().nodes)
        for (const std::string& input : node.inputs) wires << QString::fromStdString(input + ">" + node.name);
    return wires.join(' ');
}

void User::send(QEvent::Type type, QWidget& widget, QPointF place, Qt::MouseButton button, Qt::MouseButtons held) {
    // QTest's own functions take whole places, and at 150 % the pointer can be between them.
    const QPointF inWindow = widget.mapTo(widget.window(), place);
    QMouseEvent event(type, inWindow, inWindow, widget.mapToGlobal(place), button, held, {});
    QCoreApplication::sendEvent(widget.window()->windowHandle(), &event);
    QCoreApplication::processEvents();
}

void User::whenModal(const std::function<void(QWidget&)>& act) {
    auto* watch = new QTimer(&window);
    QObject::connect(watch, &QTimer::timeout, watch, [watch, act] {
        QWidget* modal = QApplication::activeModalWidget();
        if (!modal) return;
        watch->stop();
        act(*modal);
    });
    watch->start(10);
}

} // namespace reticle::test
