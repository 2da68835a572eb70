#include "ui/window/main_window.h"

namespace reticle::ui {

void MainWindow::addRegionCommands(QMenu& menu) {
    RegionTool& shapes = canvas_->regionTool();
    TraceTool& traces = canvas_->traceTool();
    QList<QAction*> all;
    const auto addTool = [&](const char* name, const QString& text, const QString& hint, auto& tool, auto kind) {
        const QKeySequence key = Qt::ALT | Qt::Key(Qt::Key_0 + (all.size() + 1) % 10);
        QAction* action = addCommand(menu, name, text, key, [=, this, &tool] {
            const bool wasArmed = tool.armed() == kind;
            canvas_->disarm();
            canvas_->setFocus();
            if (wasArmed) return;
            // A node that waits for a region has no image yet, so that is drawn on the nearest one before it.
            std::string node = document_.shown();
            while (document_.graph().find(node) && document_.plan()[node].error)
                node = document_.graph().find(node)->firstInput();
            if (node != document_.shown()) document_.select(node);
            tool.arm(kind);
            if (!hint.isEmpty()) status_->showMessage(hint, 6000);
        });
        action->setCheckable(true);
        connect(&tool, &std::remove_reference_t<decltype(tool)>::changed, action, [=, this, &tool] {
            if (action->isChecked() && !tool.armed()) status_->clearMessage();
            action->setChecked(tool.armed() == kind);
        });
        all << action;
    };
    const std::array<std::pair<QString, QString>, Region::shapeNames.size()> texts{
        {{tr("Draw a &Rectangle"), {}},
         {tr("Draw an &Ellipse"), {}},
         {tr("Draw a &Polygon"), tr("Click each corner. A double-click closes the polygon.")},
         {tr("Measure a &Line"), {}},
         {tr("Mark a Poi&nt"), {}},
         {tr("Measure an An&gle"), tr("Click one end, the vertex and the other end.")},
         {tr("Measure a P&olyline"), tr("Click each corner. A double-click ends the line.")},
         {tr("Coun&t Points"), tr("Click to add a point, or to take one away. Escape ends the count.")}}};
    for (size_t shape = 0; shape < texts.size(); ++shape)
        addTool(Region::shapeNames[shape], texts[shape].first, texts[shape].second, shapes, Region::Shape(shape));
    addTool("freehand", tr("Draw Free&hand"), tr("Drag round the region."), traces, TraceTool::Kind::Freehand);
    addTool("wand", tr("Trace with the &Wand"),
            tr("Click an object. Drag to the right to take in more, or to the left for less."), traces,
            TraceTool::Kind::Wand);

    menu.addSeparator();
    QAction* open = addCommand(menu, "importRegions", tr("&Import Regions…"), {}, [this] { dialogs_.openRegions(); });
    QAction* save = addCommand(menu, "exportRegions", tr("E&xport Regions…"), {},
                               [this] { dialogs_.saveRegions(scheduler_.choice()); });

    // The tool bar has room for the simple shapes.
    const QList<QAction*> simple = all.first(size_t(Region::Shape::Polyline));
    for (QAction* action : simple) asTool(action, action->objectName());
    tools_->addSeparator();
    offerTools(simple, [this] { return !document_.showsCameraAlone(); });
    keepCurrent([=, this] {
        for (QAction* action : all)
            action->setEnabled(document_.shownImage() ? !document_.panes().empty()
                                                      : document_.hasImage() && !document_.plan()[sourceName].error);
        open->setEnabled(document_.hasImage() && !document_.plan()[sourceName].error);
        save->setEnabled(open->isEnabled() && !document_.regions().empty() && !storage_.saving());
    });
}

} // namespace reticle::ui
