#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QHeaderView>
#include <QListWidget>
#include <QPushButton>

#include "tests/ui/user.h"
#include "ui/editors/code_dialog.h"
#include "ui/table/table_panel.h"

namespace reticle::test {
namespace {

/// Squares with sides of 4, 12 and 8, and values of 100, 150 and 200, on a ground of 10.
Tile threeSquares() {
    return imageOf({90, 60}, SampleType::UInt8, [](Index x, Index y, Index, Index, Index) {
        const Index square = x / 30, side = std::array{4, 12, 8}[square];
        return x % 30 >= 10 && x % 30 < 10 + side && y >= 24 && y < 24 + side ? 100 + 50 * double(square) : 10;
    });
}

class Analysis : public QObject {
    Q_OBJECT

    QString count() const { return user_->find<QLabel>("objects").text(); }
    QTableView& rows() const { return user_->find<QTableView>("rows"); }
    QString cell(int line, int column) const { return rows().model()->index(line, column).data().toString(); }
    double markedLabel() const { return user_->document.mark() ? user_->document.mark()->label : 0; }

    QPointF onCanvas(Point pixel) const {
        const Point place = user_->document.scene().viewport.mapping(*user_->document.shownImage()).toFrame(pixel);
        return {place.x, place.y};
    }
    QColor seenAt(Point pixel) { return user_->seen().pixelColor(onCanvas(pixel).toPoint()); }
    void select(const std::string& node) {
        user_->document.select(node);
        QVERIFY(user_->settle());
    }
    void choose(const QString& box, const QString& text) {
        auto& choices = user_->find<QComboBox>(box);
        choices.setCurrentIndex(choices.findText(text, Qt::MatchStartsWith));
        Q_EMIT choices.activated(choices.currentIndex());
        QVERIFY(user_->settle());
    }
    void measureSquares() {
        QVERIFY(user_->open(threeSquares(), {.calibration = {{0.5, 0.5}, "um"}}));
        for (const char* typed : {"threshold", "label", "measure"}) user_->addFilter(typed);
        QVERIFY(user_->settle());
    }

    std::optional<User> user_;

private Q_SLOTS:
    void init() { user_.emplace(); }
    void cleanup() { user_.reset(); }

    void theTableComesWithItsNodeAndFollowsTheEdits() {
        QVERIFY(user_->find<QDockWidget>("table").isHidden());
        measureSquares();
        QVERIFY(user_->find<QDockWidget>("table").isVisible());
        QCOMPARE(count(), "3 objects · 56 µm² in all");
        QCOMPARE(user_->find<QTableWidget>("totals").item(0, 1)->text(), "224");

        select("threshold");
        user_->enter(user_->editor<QLineEdit>("value"), "120");
        QVERIFY(user_->settle());
        QVERIFY(user_->valueOf("threshold", "method") == Value("manual"));
        QCOMPARE(count(), "2 objects · 52 µm² in all · from Measure");
        ui::GraphEdits(user_->document).remove("measure");
        QVERIFY(user_->find<QDockWidget>("table").isHidden());
    }

    void theTableThePlotAndTheCanvasAreLinked() {
        measureSquares();
        user_->click(user_->canvas, onCanvas({73, 27}));
        QTRY_COMPARE(markedLabel(), 3);
        QCOMPARE(rows().selectionModel()->selectedRows().at(0).row(), 2);

        const QHeaderView& header = *rows().horizontalHeader();
        user_->click(*header.viewport(), QPointF(header.sectionPosition(1) + 30, 8));
        QCOMPARE((QStringList{cell(0, 1), cell(1, 1), cell(2, 1)}), (QStringList{"16", "64", "144"}));
        QCOMPARE(rows().selectionModel()->selectedRows().at(0).row(), 1);

        user_->turnWheel(user_->canvas, onCanvas({80, 30}), 12);
        user_->click(*rows().viewport(), rows().visualRect(rows().model()->index(0, 1)).center());
        QVERIFY(user_->document.mark() == (ui::Mark{1, {{10, 14}, {24, 28}}}));
        QVERIFY(QRectF(user_->canvas.rect()).contains(onCanvas({12, 26})));

        auto& plot = user_->find<ui::Plot>();
        QCOMPARE(std::accumulate(plot.counts().begin(), plot.counts().end(), 0), 3);
        choose("plotY", "mean_c0");
        user_->click(plot, plot.placeOf(1));
        QCOMPARE(markedLabel(), 2);
        user_->press(Qt::CTRL | Qt::Key_0);
        user_->click(user_->canvas, onCanvas({46, 45}));
        QTRY_COMPARE(markedLabel(), 0);
    }

    void aDraggedGateIsANodeThatTheCanvasFollows() {
        measureSquares();
        auto& plot = user_->find<ui::Plot>();
        user_->drag(plot, plot.placeOfValues(10, 0.5), plot.placeOfValues(60, 0.5));
        QVERIFY(user_->settle());
        const QString condition = QString::fromStdString(std::get<std::string>(user_->valueOf("where", "condition")));
        QVERIFY2(condition.contains(QRegularExpression(R"(^size >= (9\.\d|10(\.\d)?) µm²$)")), qPrintable(condition));
        QVERIFY2(count().startsWith("2 objects"), qPrintable(count()));
        QCOMPARE(seenAt({12, 26}).saturation(), 0);

        user_->drag(plot, plot.placeOfValues(10, 0.5), plot.placeOfValues(20, 0.5));
        QVERIFY(user_->settle() && count().startsWith("1 object "));
        user_->document.history().undo();
        QVERIFY(user_->settle() && count().startsWith("2 objects"));
        user_->choose("gateKind", "Classify");
        QVERIFY(user_->settle());
        QCOMPARE(count(), "3 objects · 56 µm² in all · 66.7 % positive");
    }

    void aFormulaIsCompletedAndItsMistakeIsShown() {
        measureSquares();
        user_->addFilter("compute");
        auto& field = user_->editor<QLineEdit>("formula");
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, "2*mea");
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(field.text(), "2*mean_c0");
        QVERIFY(user_->valueOf("compute", "formula") == Value("0"));
        QTest::keyClicks(&field, " 3");
        QTest::keyClick(&field, Qt::Key_Return);
        VERIFY_CONTAINS(user_->scheduler.problemOf("compute"), "2*mean_c0 ▸3");
    }

    void columnsAreNamedChosenAndOrdered() {
        QVERIFY(user_->open(threeSquares(), {.channels = {{"DAPI"}}}));
        for (const char* typed : {"threshold", "label", "measure"}) user_->addFilter(typed);
        QVERIFY(user_->settle());
        user_->find<QAction>("chooseColumns").trigger();
        auto& list = user_->find<QListWidget>("columns");
        user_->find<QToolButton>("noColumns").click();
        list.item(0)->setCheckState(Qt::Checked);
        list.setCurrentItem(list.findItems("mean_c0 · DAPI", Qt::MatchExactly).at(0));
        list.currentItem()->setCheckState(Qt::Checked);
        while (list.currentRow() > 0) user_->find<QToolButton>("columnUp").click();
        dynamic_cast<QDialog&>(*list.window()).accept();
        QVERIFY(user_->settle());
        QCOMPARE((QStringList{cell(0, 0), cell(0, 1), cell(0, 2), cell(0, 3)}), (QStringList{"1", "100", "16", ""}));
    }

    void aPickedPartnerFollowsEachImage() {
        for (const int well : {1, 2}) {
            user_->write(QString("A0%1_w1.tif").arg(well), threeSquares());
            user_->write(QString("A0%1_w2.tif").arg(well),
                         imageOf({90, 60}, SampleType::UInt8, [=](auto...) { return well; }));
        }
        user_->drop(user_->path("A01_w1.tif"));
        QVERIFY(user_->settle());
        user_->addFilter("second file");
        user_->enter(user_->editor<QLineEdit>("path"), "A01_w2.tif");
        user_->drop(user_->path("A02_w1.tif"));
        QVERIFY(user_->settle());
        user_->hover(user_->canvas, onCanvas({46.5, 30.5}));
        QTRY_VERIFY(user_->readout().endsWith("= 2"));
    }

    void savesAndCopiesTheTable() {
        measureSquares();
        user_->chooseFile(Qt::CTRL | Qt::Key_T, user_->path("table.csv"));
        QVERIFY(user_->settle());
        QFile file(user_->path("table.csv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.readAll().contains("image.tif,0,2,144,36,um,"));
        rows().actions().front()->trigger();
        QVERIFY(QApplication::clipboard()->text().startsWith("label\tpixels\tsize (µm²)\t"));
        QVERIFY(QApplication::clipboard()->text().contains("\n2\t144\t36\t"));
    }

    void labelsLieOverTheImage() {
        measureSquares();
        const auto isGrey = [](const QColor& colour) { return colour.saturation() == 0; };
        QVERIFY(!isGrey(seenAt({46, 30})));
        choose("labelStyle", "Outlines");
        QVERIFY(isGrey(seenAt({46, 30})) && seenAt({46, 30}).value() > 100);
        choose("labelsOver", "Nothing");
        QCOMPARE(seenAt({46, 30}), QColor(Qt::black));
    }

    void aSecondFileIsOpenedForItsNode() {
        QVERIFY(user_->open(threeSquares()));
        user_->write("flat.tif", imageOf({90, 60}, SampleType::UInt8, [](auto...) { return 7; }));
        user_->addFilter("second file");
        user_->enter(user_->editor<QLineEdit>("path"), "flat.tif");
        user_->addFilter("arithmetic");
        choose("input 1", "image.tif");
        QCOMPARE(user_->wiring(), "file>arithmetic input>arithmetic");
        user_->hover(user_->canvas, onCanvas({46.5, 30.5}));
        QTRY_VERIFY(user_->readout().endsWith("= 157"));
    }

    void aKernelGetsSlidersAndShowsItsErrors() {
        QVERIFY(user_->open(threeSquares()));
        user_->addFilter("kernel");
        user_->click(user_->find<QPushButton>("editCode"));
        auto& code = user_->find<ui::CodeView>();
        const auto run = [&](const QString& statement) {
            code.setPlainText("extern \"C\" __global__ void filter(Input in, Output out, int lift) {\nint x, y, z;\n" +
                              statement + "\n}");
            user_->find<QPushButton>("run").click();
        };
        run("oops;");
        QTRY_COMPARE_WITH_TIMEOUT(code.extraSelections().size(), 1, 60'000);
        QCOMPARE(code.extraSelections().front().cursor.blockNumber(), 2);

        run("if (out.locate(x, y, z)) out(x, y, z) = in(x, y, z) + lift;");
        user_->enter(user_->editor<QLineEdit>("lift"), "5");
        QVERIFY(user_->settle());
        QVERIFY(code.extraSelections().empty());
        user_->find<ui::CodeDialog>().close();
        user_->hover(user_->canvas, onCanvas({46.5, 30.5}));
        QTRY_VERIFY(user_->readout().endsWith("= 155"));
    }

    void codeInAGraphWaitsForConsent() {
        QVERIFY(user_->open(threeSquares()));
        user_->addFilter("kernel");
        user_->chooseFile(Qt::CTRL | Qt::SHIFT | Qt::Key_S, user_->path("graph.json"));
        for (const bool agrees : {false, true}) {
            QVERIFY(user_->settle());
            user_->whenModal([agrees](QWidget& widget) {
                const auto& box = dynamic_cast<QMessageBox&>(widget);
                for (QAbstractButton* button : box.buttons())
                    if (box.buttonRole(button) == (agrees ? QMessageBox::AcceptRole : QMessageBox::RejectRole))
                        button->click();
            });
            user_->drop(user_->path("graph.json"));
            QVERIFY(user_->settle());
            QCOMPARE(user_->document.shownImage() != nullptr, agrees);
        }
    }

    void aRecipeOpensItsSample_data() {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<QString>("start");
        for (const auto& [recipe, start] : {std::pair{"count-nuclei", "60 objects"},
                                            {"count-in-histology", "100 objects"},
                                            {"count-objects", "60 objects"},
                                            {"measure-per-cell", "60 objects"},
                                            {"nucleus-to-cytoplasm", "16 objects"},
                                            {"foci-per-nucleus", "16 objects"},
                                            {"colocalisation", "1 row"},
                                            {"dab-share", "The mask"},
                                            {"neurites", "1 object"},
                                            {"porosity", "The mask"},
                                            {"map-surface", "No table"},
                                            {"nuclei-3d", "64 objects"},
                                            {"ct-volume", "1 object "},
                                            {"hdr-picture", "No table"}})
            QTest::newRow(recipe) << recipe << start;
    }
    void aRecipeOpensItsSample() {
        QFETCH(QString, recipe);
        QFETCH(QString, start);
        user_->find<QAction>(recipe).trigger();
        QTRY_VERIFY_WITH_TIMEOUT(user_->document.hasImage(), 120'000);
        QVERIFY(user_->settle());
        QVERIFY(user_->document.shownImage() && !user_->message().isEmpty());
        QVERIFY2(count().startsWith(start), qPrintable(count()));
    }
};

RETICLE_SUITE(Analysis)

} // namespace
} // namespace reticle::test

#include "analysis_test.moc"
