#pragma once

#include <QMessageBox>
#include <QTemporaryDir>

#include "tests/support/devices.h"
#include "tests/support/images.h"
#include "ui/window/main_window.h"

namespace reticle::test {

/// Works a real window with the mouse and the keyboard. Places are in the widget that is named with them.
class User {
public:
    explicit User(const Toolkit& tools = toolkit(), const std::string& device = "cpu");

    ui::MainWindow window;
    ui::Document& document = window.document();
    ui::RenderScheduler& scheduler = window.scheduler();
    ui::Canvas& canvas = find<ui::Canvas>();
    ui::GraphView& graph = find<ui::GraphView>();

    /// The one that is on show, if there are several.
    template <class Widget>
    Widget& find(const QString& name = {}, const QObject* within = nullptr) const {
        const auto all = (within ? within : &window)->findChildren<Widget*>(name);
        if (all.empty()) throw std::runtime_error("The window has no " + name.toStdString());
        const auto shown =
            std::ranges::find_if(all, [](const QObject* object) { return object->property("visible").toBool(); });
        return shown == all.end() ? *all.front() : **shown;
    }

    /// A part of the editor of one of the shown node's parameters.
    template <class Widget>
    Widget& editor(const QString& key) const {
        QCoreApplication::processEvents();
        return find<Widget>({}, &find<QWidget>(key));
    }

    void click(QWidget& widget, std::optional<QPointF> place = {}, Qt::MouseButton button = Qt::LeftButton);
    void hover(QWidget& widget, QPointF place);
    void drag(QWidget& widget, QPointF from, QPointF to, Qt::MouseButton button = Qt::LeftButton);
    /// A drag through these places.
    void stroke(QWidget& widget, const std::vector<QPointF>& places);
    void doubleClick(QWidget& widget, QPointF place);
    /// From and to are shares of the slider's length.
    void slide(QSlider& slider, double from, double to);
    void turnWheel(QWidget& widget, QPointF place, int notches);
    void press(const QKeySequence& keys);
    void enter(QLineEdit& field, const QString& text);
    void choose(const QString& box, const QString& item) const;
    void addFilter(const QString& typed);
    void drop(const QString& path);

    /// Presses the keys, and types the path into the dialog that opens.
    void chooseFile(const QKeySequence& keys, const QString& path);
    void answerWithFile(const QString& path);
    /// Does this with the next dialog that opens.
    void whenModal(const std::function<void(QWidget&)>& act);
    /// Gives this answer to the next question.
    void answerNext(QMessageBox::StandardButton answer);

    /// Waits until files, the frame and the thumbnails are done.
    [[nodiscard]] bool settle();
    /// Saves an image into the test's folder, and returns its path.
    QString write(const QString& name, const Tile& pixels, ImageInfo image = {}) const;
    [[nodiscard]] bool open(const Tile& pixels, const ImageInfo& image = {});
    QString path(const QString& name) const { return folder_.filePath(name); }

    /// What the screen really shows of the canvas, in its own pixels.
    QImage seen();
    /// Where the canvas has a place of the image; with two side by side, on the left.
    QPointF placeOf(Point inImage) const;
    QString message() const { return find<ui::Banner>().message(); }
    QString readout() const { return find<QLabel>("pixel").text(); }
    /// Such as `input>median median>sobel`.
    QString wiring() const;
    Value valueOf(const std::string& node, const std::string& key) const {
        return document.graph().find(node)->values.at(key);
    }

private:
    void send(QEvent::Type type, QWidget& widget, QPointF place, Qt::MouseButton button, Qt::MouseButtons held);

    QTemporaryDir folder_;
};

} // namespace reticle::test
