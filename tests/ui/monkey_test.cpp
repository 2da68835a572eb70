#include <QComboBox>
#include <QListWidget>
#include <QSlider>
#include <QTabBar>
#include <QTableView>
#include <random>

#include "tests/ui/user.h"
#include "ui/experiment/chart_view.h"
#include "ui/table/plot.h"
#include "ui/window/commands.h"

namespace reticle::test {
namespace {

/// Does things at random, and waits for none of them.
class Monkey {
public:
    Monkey(User& user, std::string device, int seed) : user_(user), device_(std::move(device)), random_(seed) {
        const ImageInfo calibrated{.calibration = {.spacing = {0.3, 0.3, 1}, .unit = "um"}};
        files_ = {user.write("plane.tif", busyImage({700, 600}, SampleType::UInt16), calibrated),
                  user.write("stack.tif", busyImage({60, 50, 9, 2, 3}, SampleType::Float32), calibrated),
                  user.write("volume.tif", busyImage({60, 50, 20}, SampleType::UInt8)),
                  user.write("photo.png", busyImage({90, 70, 1, 3}, SampleType::UInt8), {.rgb = true}),
                  user.write("dot.tif", busyImage({1, 1}, SampleType::Int16)),
                  user.path("missing.tif")};
        user.drop(files_.front());
        QObject::connect(&dismisser_, &QTimer::timeout, &dismisser_, [] {
            auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            if (box && box->button(QMessageBox::Discard)) box->button(QMessageBox::Discard)->click();
            for (QWidget* dialog : {QApplication::activeModalWidget(), QApplication::activePopupWidget()})
                if (dialog) dialog->close();
        });
        dismisser_.start(5);
    }

    void act() {
        using Act = void (Monkey::*)();
        const std::array<Act, 18> acts{
            &Monkey::paint,        &Monkey::paint,    &Monkey::command,   &Monkey::command,      &Monkey::command,
            &Monkey::addFilter,    &Monkey::editNode, &Monkey::slide,     &Monkey::choose,       &Monkey::dragOnCanvas,
            &Monkey::dragOnCanvas, &Monkey::open,     &Monkey::save,      &Monkey::undoOrCancel, &Monkey::click,
            &Monkey::editLayers,   &Monkey::inspect,  &Monkey::experiment};
        (this->*anyOf(acts))();
        QTest::qWait(below(12));
    }

private:
    int below(size_t count) { return int(random_() % count); }

    template <class List>
    List::value_type anyOf(const List& list) {
        return list[below(list.size())];
    }

    template <class Widget>
    Widget* anyOnShow() {
        QList<Widget*> all = user_.window.findChildren<Widget*>();
        all.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return all.empty() ? nullptr : anyOf(all);
    }

    void command() {
        const ui::Command chosen = anyOf(ui::commandsIn(*user_.window.menuBar()));
        // The samples are large, a theme is slow to change, and these settings would outlast the test.
        const bool spared =
            QStringList{"quit", "dark", "aboutQt"}.contains(chosen.action->objectName()) ||
            QStringList{"Open Sample", "Open Recent", "Language", "Device"}.contains(chosen.menus.back()) ||
            (chosen.menus.back() == "Recipes" && !user_.document.hasImage());
        if (!spared && chosen.action->isEnabled()) chosen.action->trigger();
    }

    void addFilter() {
        const Filter& filter = toolkit().catalog.filters[below(toolkit().catalog.filters.size())];
        if (!filter.carriesCode()) ui::GraphEdits(user_.document).add(filter);
    }

    void editNode() {
        const std::vector<Node>& nodes = user_.document.graph().nodes;
        if (nodes.empty()) return;
        const std::string node = anyOf(nodes).name, other = anyOf(nodes).name;
        const ui::GraphEdits edits(user_.document);
        switch (below(6)) {
        case 0: edits.toggleBypass(node); break;
        case 1: edits.moveAfter(node, other); break;
        case 2: user_.document.select(node); break;
        default: edits.remove(node);
        }
    }

    void slide() {
        // The upper part of a radius or of a picture's size would only take time.
        if (auto* slider = anyOnShow<QSlider>()) user_.slide(*slider, below(30) / 100.0, below(30) / 100.0);
    }

    void choose() {
        if (auto* box = anyOnShow<QComboBox>(); box && box->count() > 0) {
            box->setCurrentIndex(below(box->count()));
            Q_EMIT box->activated(box->currentIndex());
        }
    }

    void click() {
        auto* button = anyOnShow<QToolButton>();
        if (button && button->property("look") == "small" && !button->menu()) button->click();
    }

    void dragOnCanvas() {
        const auto anywhere = [this] { return QPointF(below(user_.canvas.width()), below(user_.canvas.height())); };
        if (!user_.canvas.isVisible()) return;
        if (below(3) == 0) user_.find<QAction>(anyOf(Region::shapeNames)).trigger();
        const QPointF from = anywhere(), to = anywhere();
        user_.drag(user_.canvas, from, to);
        user_.turnWheel(user_.canvas, to, below(5) - 2);
    }

    void paint() {
        if (auto& edit = user_.find<QAction>("editLabels"); edit.isEnabled() && !edit.isChecked()) edit.trigger();
        constexpr std::array tools{"brush",       "brush",    "eraser",   "outline", "fill", "grow",
                                   "join",        "cut",      "split",    "delete",  "keep", "scissors",
                                   "interpolate", "newLabel", "freehand", "wand"};
        user_.find<QAction>(anyOf(tools)).trigger();
        if (auto* box = anyOnShow<QCheckBox>(); box && below(4) == 0) box->click();
        if (!user_.canvas.isVisible()) return;
        const auto nearMiddle = [this] {
            return user_.canvas.rect().center() + QPointF(below(200) - 100, below(200) - 100);
        };
        user_.stroke(user_.canvas, {nearMiddle(), nearMiddle(), nearMiddle(), nearMiddle()});
    }

    void editLayers() {
        if (below(2) == 0) user_.window.storage().openLayers({anyOf(files_)});
        if (auto* list = anyOnShow<QListWidget>(); list && list->count() > 0) list->setCurrentRow(below(list->count()));
        if (auto& button = user_.find<QToolButton>(anyOf(std::array{"raiseLayer", "lowerLayer", "removeLayer"}));
            button.isVisible())
            button.click();
    }

    void inspect() {
        if (!user_.canvas.isVisible()) return;
        const QPointF place(below(user_.canvas.width()), below(user_.canvas.height()));
        const std::vector<Pane> panes = user_.document.panes();
        if (below(3) == 0)
            user_.drag(user_.canvas, place, place + QPointF(30, -20), Qt::RightButton);
        else if (!user_.document.scene().isOrtho())
            user_.find<QAction>("viewOrtho").trigger();
        else if (panes.empty() || below(3) == 0)
            user_.doubleClick(user_.canvas, place);
        else
            for (const ui::CrossLine& line : ui::CrossLine::allIn(user_.document, anyOf(panes)))
                if (user_.canvas.rect().contains(line.handles[0].toPoint()))
                    user_.drag(user_.canvas, line.handles[0], place);
    }

    void experiment() {
        if (!user_.window.experiment().images() && below(2) == 0) {
            user_.window.experiment().begin({user_.path("").toStdString(), below(2) == 0 ? "o" : ""});
            user_.find<QAction>("count-objects").trigger();
        }
        if (auto* tabs = anyOnShow<QTabBar>(); tabs && tabs->count() > 0) tabs->setCurrentIndex(below(tabs->count()));
        for (QWidget* plot : std::initializer_list<QWidget*>{anyOnShow<ui::Plot>(), anyOnShow<ui::ChartView>(),
                                                             anyOnShow<QTableView>()})
            if (plot && plot->isVisible() && !plot->size().isEmpty())
                user_.drag(*plot, QPointF(below(plot->width()), below(plot->height())),
                           QPointF(below(plot->width()), 40));
    }

    void open() {
        const int choice = below(5);
        if (choice == 0)
            user_.window.storage().compareWith({anyOf(files_).toStdString()});
        else
            user_.drop(choice == 1 ? user_.path("monkey.reticle") : anyOf(files_));
    }

    void save() {
        ui::Storage& storage = user_.window.storage();
        const int choice = below(3);
        if (choice == 0) storage.saveProject(user_.path("monkey.reticle"));
        if (choice == 1 && !user_.document.figure().panels.empty())
            storage.saveFigure(user_.path("figure.png"), device_);
        if (choice == 2 && user_.document.shownImage())
            storage.saveResult(user_.document.scene(), user_.path("result.tif"), device_, below(2) == 0);
    }

    void undoOrCancel() {
        switch (below(6)) {
        case 0: user_.window.storage().cancel(); break;
        case 1: user_.scheduler.cancel(); break;
        case 2: user_.scheduler.useDevice(device_); break;
        case 3: user_.document.history().redo(); break;
        default: user_.document.history().undo();
        }
    }

    User& user_;
    std::string device_;
    std::mt19937 random_;
    QStringList files_;
    QTimer dismisser_;
};

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// RETICLE_MONKEY_SEEDS=FIRST-LAST runs others.
    void survives_data() {
        QTest::addColumn<QString>("device");
        QTest::addColumn<int>("seed");
        const QString seeds = qEnvironmentVariable("RETICLE_MONKEY_SEEDS", "1-3");
        for (const char* device : {"cpu", "cuda"})
            for (int seed = seeds.section('-', 0, 0).toInt(); seed <= seeds.section('-', -1).toInt(); ++seed)
                QTest::addRow("%s %d", device, seed) << device << seed;
    }
    void survives() {
        QFETCH(QString, device);
        QFETCH(int, seed);
        SKIP_WITHOUT(device);
        User user(toolkit(), device.toStdString());
        Monkey monkey(user, device.toStdString(), seed);
        for (int step = 0; step < 300; ++step) {
            monkey.act();
            QStringList said{user.message(), user.scheduler.stopReason()};
            for (const Node& node : user.document.graph().nodes) said << user.scheduler.problemOf(node.name);
            for (const QLabel* label : user.window.findChildren<QLabel*>()) said << label->text();
            QVERIFY2(said.filter(QRegularExpression("Internal error|goes on with the CPU|could not be opened again"))
                         .empty(),
                     qPrintable(QString("Step %1: ").arg(step) + said.join('|')));
        }

        // What it has made can be saved, and the window still works.
        const std::string saved = toJson(user.document.project(), toolkit().catalog, "/");
        QCOMPARE(toJson(projectFromJson(saved, toolkit().catalog, "/"), toolkit().catalog, "/"), saved);
        while (user.window.storage().task()) {
            user.window.storage().cancel();
            QTest::qWait(10);
        }
        user.document.setProject({});
        QVERIFY(user.open(imageOf({{7, 7}, {7, 7}}, SampleType::UInt8)));
        user.press(Qt::CTRL | Qt::Key_0);
        user.hover(user.canvas, user.placeOf({0.5, 0.5}));
        QTRY_VERIFY_WITH_TIMEOUT(user.readout().endsWith("= 7"), 60'000);
    }
};

RETICLE_SUITE(MonkeyTest)

} // namespace
} // namespace reticle::test

#include "monkey_test.moc"
