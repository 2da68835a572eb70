#include <QClipboard>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QXmlStreamReader>

#include "core/engine/engine_pool.h"
#include "core/image/display_task.h"
#include "core/project/project.h"
#include "tests/ui/user.h"
#include "ui/figure/figure_dialog.h"
#include "ui/paint/annotations.h"

namespace reticle::test {
namespace {

/// Nuclei on a grid, with a marker of this brightness in them and round them.
Tile cellsWith(double marker) {
    return imageOf({256, 256, 1, 2}, SampleType::UInt16, [=](Index x, Index y, Index, Index c, Index) {
        const Index cell = x / 64 + 2 * (y / 64);
        const double radius = std::hypot(x % 64 - 32, double(y % 64 - 32) * 1.2) - 3 * std::sin(double(cell));
        return c == 0 ? 2000 * std::clamp((15 - radius) / 4, 0.0, 1.0)
                      : marker * std::clamp((26 - radius) / 10, 0.0, 1.0);
    });
}

class Figures : public QObject {
    Q_OBJECT

    static QByteArray exported(User& user, const QString& name) {
        user.answerWithFile(user.path(name));
        user.find<QPushButton>("exportFigure").click();
        if (!user.settle()) return {};
        QFile file(user.path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static QStringList textsIn(const QByteArray& svg) {
        QXmlStreamReader reader(svg);
        QStringList texts;
        while (!reader.atEnd())
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
                texts << reader.readElementText();
        return reader.hasError() ? QStringList() : texts;
    }

    static void mark(User& user, const char* tool, size_t panel, Point from, Point to) {
        QTRY_VERIFY(!user.find<ui::FigureDialog>().isDrawing());
        user.find<QToolButton>(tool).click();
        auto& preview = user.find<ui::FigurePreview>();
        user.drag(preview, ui::placeIn(preview.placeOf(panel), from), ui::placeIn(preview.placeOf(panel), to));
        QCoreApplication::processEvents();
    }

    /// The longest run of white in the lower right of the first panel.
    static int scaleBarIn(const QImage& figure, int side) {
        int longest = 0;
        for (int y = side * 9 / 10; y < side - 2; ++y)
            for (int x = side / 2, run = 0; x < side - 2; ++x) {
                run = qRed(figure.pixel(x, y)) > 250 && qGreen(figure.pixel(x, y)) > 250 ? run + 1 : 0;
                longest = std::max(longest, run);
            }
        return longest;
    }

private Q_SLOTS:
    void aColourBarNamesNoThresholdThatIsNotThere() {
        User user;
        QVERIFY(user.open(imageOf({{-500, 0}, {100, 700}}, SampleType::Int16), {.channels = {{"HU"}}}));
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        QTRY_COMPARE(user.find<QListWidget>("panels").count(), 1);
        QVERIFY(exported(user, "figure.svg").contains(">HU<"));
    }

    void channelsAreSplitAndMarked() {
        User user;
        QVERIFY(user.open(cellsWith(1000), {.channels = {{"DAPI"}, {"Marker"}}}));
        user.find<QAction>("channel-figure").trigger();
        QTRY_COMPARE(user.find<QListWidget>("panels").count(), 3);
        QCOMPARE(user.document.figure().panels[1].caption, "Marker");
        // The nucleus at the left of the third row fills the middle of the inset.
        mark(user, "inset", 0, {0.05, 0.55}, {0.2, 0.7});
        mark(user, "arrow", 1, {0.5, 0.25}, {0.5, 0.5});
        const Project saved =
            projectFromJson(toJson(user.document.project(), toolkit().catalog, "/"), toolkit().catalog, "/");
        QCOMPARE(saved.figure.panels[1].annotations.size(), 1);

        const QImage figure = QImage::fromData(exported(user, "figure.png"));
        const double side = figure.width() / 3.05, pitch = (figure.width() - side) / 2;
        const auto colourAt = [&](int panel, double x, double y) {
            return figure.pixel(int(panel * pitch + x * side), int(y * side));
        };
        QVERIFY(qGreen(colourAt(0, 0.79, 0.21)) > 200 && qRed(colourAt(0, 0.125, 0.375)) == 0);
        QVERIFY(qGray(colourAt(2, 0.75, 0.25)) == 0 && qGreen(colourAt(1, 0.125, 0.375)) == 0);
        QVERIFY(qGreen(colourAt(1, 0.5, 0.48)) > 200);
    }

    /// As the manual's recipe goes.
    void theRecipeMakesFivePanelsWithAnInset() {
        User user;
        user.find<QAction>("channel-figure").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(user.document.figure().panels.size() == 4, 60'000);
        mark(user, "inset", 3, {0.1, 0.6}, {0.25, 0.75});
        user.turnWheel(user.canvas, user.canvas.rect().center(), 5);
        user.find<QToolButton>("addPanel").click();
        QCOMPARE(user.document.figure().panels.at(3).annotations.size(), 1);
        const QStringList texts = textsIn(exported(user, "figure.svg"));
        for (const char* text : {"A", "B", "C", "D", "E", "Merge"}) QVERIFY2(texts.count(text) == 1, text);
    }

    void fourPanesWithTheirTimeAndAText() {
        User user;
        QVERIFY(user.open(busyImage({30, 20, 8, 1, 3}, SampleType::UInt8), {.calibration = {.frameSeconds = 90}}));
        user.find<QSlider>("t").setValue(2);
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        user.find<QAction>("viewOrtho").trigger();
        user.find<QToolButton>("addFourPanes").click();
        QTRY_COMPARE(user.find<QListWidget>("panels").count(), 5);
        user.find<QAbstractButton>("timeStamps").click();
        user.whenModal([](QWidget& dialog) {
            dynamic_cast<QInputDialog&>(dialog).setTextValue("<b>Cleft</b> & co");
            dynamic_cast<QInputDialog&>(dialog).accept();
        });
        mark(user, "text", 1, {0.3, 0.5}, {0.3, 0.5});
        const QStringList texts = textsIn(exported(user, "figure.svg"));
        QVERIFY2(texts.count("<b>Cleft</b> & co") == 1 && texts.count("3 min") == 5, qPrintable(texts.join('|')));
    }

    void fromTwoFilesToControlAgainstTreated_data() { addDeviceRows(); }
    void fromTwoFilesToControlAgainstTreated() {
        QFETCH(QString, device);
        SKIP_WITHOUT(device);
        User user(toolkit(), device.toStdString());
        const ImageInfo image{.calibration = {.spacing = {0.25, 0.25}, .unit = "um"},
                              .channels = {{"DAPI"}, {"Marker"}}};
        user.chooseFile(QKeySequence::Open, user.write("control.tif", cellsWith(1000), image));
        QVERIFY(user.settle());
        user.addFilter("median");
        user.chooseFile(Qt::CTRL | Qt::SHIFT | Qt::Key_D, user.write("treated.tif", cellsWith(3000), image));
        QVERIFY(user.settle());
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        auto& panels = user.find<QListWidget>("panels");
        QTRY_COMPARE(panels.count(), 2);
        QCOMPARE(panels.item(0)->text(), "control");
        panels.item(0)->setText("Control");
        panels.item(1)->setText("Treated, <5 µM> & light");
        QTRY_VERIFY(user.find<QLabel>("figureSize").text().startsWith("180 × "));

        const QImage figure = QImage::fromData(exported(user, "figure.png"));
        QCOMPARE(figure.width(), 2126);
        QCOMPARE(qRound(figure.dotsPerMeterX() * 0.0254), 300);
        // The marker is magenta, and runs from 0 to 3000 in both.
        constexpr int side = 1054;
        const auto markerIn = [&](const QImage& picture, int left) {
            return qRed(picture.pixel(left + side * 3 / 8, side * 3 / 8));
        };
        QCOMPARE(markerIn(figure, 0), 85);
        QCOMPARE(markerIn(figure, 2126 - side), 255);
        // 20 µm of 64.
        QVERIFY(std::abs(scaleBarIn(figure, side) - side * 20 / 64) <= 1);
        QCOMPARE(QImage::fromData(exported(user, "figure.tif")), figure);

        const QStringList texts = textsIn(exported(user, "figure.svg"));
        for (const char* text : {"A", "B", "Control", "Treated, <5 µM> & light", "20 µm", "DAPI", "Marker", "3000"})
            QVERIFY2(texts.count(text) == (QString(text) == "20 µm" ? 2 : 1), qPrintable(texts.join('|')));
        const QByteArray pdf = exported(user, "figure.pdf");
        QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/MediaBox [0 0 510") && !pdf.contains("DCTDecode"));

        user.choose("figureContrast", "Each panel's own");
        QCOMPARE(markerIn(QImage::fromData(exported(user, "own.png")), 0), 255);
        QCOMPARE(user.message(), QString());
        QVERIFY(exported(user, "figure.gif").isEmpty());
        VERIFY_CONTAINS(user.message(), ".pdf, .svg, .png or .tif");

        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_M);
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "median filter (radius 1 px");
    }

    void aScaleBarHasTheChosenLength() {
        User user;
        const Tile black =
            imageOf({256, 256}, SampleType::UInt8, [](Index x, Index, Index, Index, Index) { return double(x == 0); });
        user.drop(user.write("cells.tif", black, {.calibration = {.spacing = {0.25, 0.25}, .unit = "um"}}));
        QVERIFY(user.settle());
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        const auto choose = [&](const char* length) {
            auto& field = user.find<QLineEdit>("barLength");
            field.selectAll();
            QTest::keyClicks(&field, length);
            QTest::keyClick(&field, Qt::Key_Return);
        };
        constexpr int side = 2126;
        for (const auto& [length, share] : {std::pair{"16 um", 0.25}, {"8000nm", 0.125}, {"96 px", 0.375}}) {
            choose(length);
            const QImage figure = QImage::fromData(exported(user, QString(length) + ".png"));
            QVERIFY2(std::abs(scaleBarIn(figure, side) - side * share) <= 1, length);
        }
        const std::string saved = toJson(user.document.project(), toolkit().catalog, "/");
        QVERIFY(projectFromJson(saved, toolkit().catalog, "/").figure.barLength == Length{96});

        choose("long");
        VERIFY_CONTAINS(user.message(), "cannot be “long”");
        QCOMPARE(user.find<QLineEdit>("barLength").text(), "96 px");
        choose("1 mm");
        QVERIFY(exported(user, "long.png").isEmpty());
        VERIFY_CONTAINS(user.message(), "Panel 1: A scale bar of 1 mm does not suit it");
    }

    void regionsAreOutlinedWithinTheirPanel() {
        User user;
        QVERIFY(user.open(imageOf({100, 100}, SampleType::UInt8,
                                  [](Index x, Index, Index, Index, Index) { return double(x == 0); })));
        user.document.edit(
            {}, [](Graph& graph) { graph.data.regions = {{"Cell", Region::Shape::Rectangle, {{20, 30}, {150, 60}}}}; });
        user.press(Qt::CTRL | Qt::Key_G);
        user.document.edit({}, [](Graph& graph) { graph.data.regions.clear(); });
        user.press(Qt::CTRL | Qt::Key_G);
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        constexpr int side = 1054;
        const auto greyAt = [](const QImage& figure, int x, int y) {
            return qGray(figure.pixel(x * side / 100, y * side / 100));
        };
        const QImage figure = QImage::fromData(exported(user, "with.png"));
        for (const auto& [x, y] : {std::pair{20, 45}, {50, 30}, {99, 60}}) QCOMPARE(greyAt(figure, x, y), 255);
        QCOMPARE(greyAt(figure, 50, 45), 0);
        // The gap between the panels stays white from edge to edge of the line.
        for (int y = -4; y <= 4; ++y) QCOMPARE(qGray(figure.pixel(side + 8, side * 30 / 100 + y)), 255);
        user.find<QAbstractButton>("outlines").click();
        QCOMPARE(greyAt(QImage::fromData(exported(user, "without.png")), 50, 30), 0);
    }

    void onlyLikeChannelsShareTheirContrast() {
        User user;
        const auto add = [&](const Tile& pixels, const ImageInfo& image) {
            user.drop(user.write(QString("%1.tif").arg(user.document.figure().panels.size()), pixels, image));
            QVERIFY(user.settle());
            user.press(Qt::CTRL | Qt::Key_G);
        };
        add(cellsWith(3000), {.channels = {{"DAPI"}, {"Marker"}}});
        add(imageOf({64, 64}, SampleType::UInt16, [](Index x, Index, Index, Index, Index) { return double(x); }),
            {.channels = {{"Marker"}}});
        add(imageOf({64, 64, 1, 3}, SampleType::UInt8, [](Index, Index, Index, Index, Index) { return 200.0; }),
            {.rgb = true});
        user.window.storage().compareWith({user.write("darker.tif",
                                                      imageOf({64, 64, 1, 3}, SampleType::UInt8,
                                                              [](Index, Index, Index, Index, Index) { return 150.0; }),
                                                      {.rgb = true})
                                               .toStdString()});
        QVERIFY(user.settle());
        user.choose("compareMode", "Difference");
        user.press(Qt::CTRL | Qt::Key_G);

        // As it is read back, with none of its images open.
        const Figure figure =
            projectFromJson(toJson(user.document.project(), toolkit().catalog, "/"), toolkit().catalog, "/").figure;
        DevicePool devicePool(toolkit().devices, "cpu");
        Progress progress;
        const std::vector<DrawnPanel> drawn =
            drawPanels({devicePool.engines().leader(), progress}, toolkit(), figure, 32);
        QVERIFY(drawn.at(1).bars.at(0).range == (Interval{0, 3000}));
        QCOMPARE(*drawn.at(2).pixels.row<Rgba>(5, 0, 0, 0), 0xFFC8C8C8);
        QVERIFY(drawn.at(3).bars.at(0).range == (Interval{-50, 50}));
    }

    void aPanelKeepsItsViewAndCanBeUndone() {
        User user;
        QVERIFY(user.open(busyImage({30, 20, 8}, SampleType::UInt8)));
        user.press(Qt::CTRL | Qt::Key_G);
        user.press(Qt::CTRL | Qt::Key_3);
        user.press(Qt::CTRL | Qt::Key_G);
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        const QByteArray both = exported(user, "both.png");
        user.drag(user.canvas, {300, 300}, {200, 350});
        QVERIFY(!both.isEmpty() && exported(user, "again.png") == both);
        for (int step = 0; step < 2; ++step) user.press(QKeySequence::Undo);
        QTRY_COMPARE(user.find<QListWidget>("panels").count(), 1);
    }
};

RETICLE_SUITE(Figures)

} // namespace
} // namespace reticle::test

#include "figure_test.moc"
