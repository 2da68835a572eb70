#include <QTemporaryDir>

#include "core/experiment/experiment_images.h"
#include "core/experiment/pattern_proposal.h"
#include "core/graph/partner_files.h"
#include "tests/support/suite.h"

namespace reticle::test {
namespace {

/// What the names of files tell: patterns, wells and partners.
class Naming : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPatternIsProposed_data() {
        QTest::addColumn<QString>("names");
        const auto row = [](const char* pattern, const char* names) { QTest::newRow(pattern) << names; };
        row("{condition}_{well}_w{c}.tif", "control_A01_w1.tif|control_A01_w2.tif|drug_1uM_B01_w1.tif|notes.png");
        row("plate1_{well}_s{site}_{c}.ome.tif", "plate1_A01_s1_DAPI.ome.tif|plate1_B01_s2_GFP.ome.tif");
        row("r{row}c{column}f{field}p{z}-ch{c}sk1.tiff", "r01c01f01p01-ch1sk1.tiff|r01c02f02p02-ch2sk1.tiff");
        row("Channel {c}-{field}-{row}-{column}-00.tif", "Channel 1-01-A-01-00.tif|Channel 2-12-A-12-00.tif");
        row("cell_t{t}_z{z}.tif", "cell_t01_z01.tif|cell_t02_z02.tif");
        row("img{field}.png", "img1.png|img2.png");
        row("{condition}.png", "brain.png|liver.png");
    }
    void aPatternIsProposed() {
        QFETCH(QString, names);
        std::vector<std::string> all;
        for (const QString& name : names.split('|')) all.push_back(name.toStdString());
        QCOMPARE(proposePattern(all).c_str(), QTest::currentDataTag());
    }

    void wellsAreFound() {
        QVERIFY(Well::of({{"Well", "b7"}}) == (Well{"", 1, 6}));
        QVERIFY(Well::of({{"plate", "2"}, {"row", "03"}, {"column", "12"}}) == (Well{"2", 2, 11}));
        QCOMPARE(Well::of({{"series_name", "AF48"}})->rowName(), "AF");
        QVERIFY(!Well::of({{"series_name", "Series 1"}}) && !Well::of({{"file", "A01.tif"}}));
    }

    void aPickedFileIsAPartnerWhereTheNamesSaySo_data() {
        QTest::addColumn<QString>("open");
        QTest::addColumn<QString>("picked");
        QTest::addColumn<QString>("other");
        QTest::addColumn<QString>("itsPartner");
        const auto row = [](const char* open, const char* picked, const char* other, const char* itsPartner) {
            QTest::newRow(picked) << open << picked << other << itsPartner;
        };
        row("A01_w1.tif", "A01_w2.tif", "B11_w1.tif", "B11_w2.tif");
        row("x_2_1.tif", "x_2_3.tif", "x_1_1.tif", "x_1_3.tif");
        row("Channel 1-01-A.tif", "Channel 2-01-A.tif", "Channel 1-1-B.tif", "Channel 2-1-B.tif");
        row("cells.tif", "cells_mask.png", "more.tif", "more_mask.png");
        row("a.tif", "masks/a.tif", "b.tif", "masks/b.tif");
        row("A01_w1.tif", "flat_w1.tif", "A01_w2.tif", "flat_w1.tif");
        row("exp_001.tif", "exp_empty.tif", "exp_002.tif", "exp_empty.tif");
        row("image.tif", "psf.tif", "next.tif", "psf.tif");
    }
    void aPickedFileIsAPartnerWhereTheNamesSaySo() {
        QFETCH(QString, open);
        QFETCH(QString, picked);
        QFETCH(QString, other);
        QFETCH(QString, itsPartner);
        const QTemporaryDir folder;
        const auto path = [&](const QString& name) { return folder.filePath(name).toStdString(); };
        for (const QString& name : {open, other}) QVERIFY(QFile(folder.filePath(name)).open(QIODevice::WriteOnly));
        const std::string own = asEachImagesOwn(path(picked), path(open));
        QCOMPARE(partnerOf(own, path(open)), path(picked));
        QCOMPARE(partnerOf(own, path(other)), path(itsPartner));
    }
};

RETICLE_SUITE(Naming)

} // namespace
} // namespace reticle::test

#include "naming_test.moc"
