#include <QDirIterator>
#include <QRegularExpression>

#include "tests/support/suite.h"

namespace reticle::test {
namespace {

/// Each folder includes only what the architecture allows it.
class Layers : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void includesNothingForbidden_data() {
        QTest::addColumn<QString>("forbidden");
        const QString qt = "<Q|<GL/", cuda = "<cuda";
        const auto allow = [&](const QString& folder, const QStringList& others, const QStringList& banned) {
            QTest::newRow(qPrintable(folder))
                << (banned + QStringList{"\"(?!(" + (others + QStringList{folder, "generated"}).join('|') + ")/)"})
                       .join('|');
        };
        // Each of core's folders may use those before it.
        QStringList before;
        for (const char* folder : {"base", "os", "image", "align", "source", "operation", "graph", "engine", "measure",
                                   "edit", "view", "export", "project", "batch", "mosaic", "experiment"}) {
            allow(QString("core/") + folder, before, {qt, cuda});
            before << QString("core/") + folder;
        }
        const QStringList images{"core/base", "core/os", "core/image"};
        allow("io", images + QStringList{"core/source"}, {qt, cuda});
        allow("filters", images + QStringList{"core/align", "core/operation"}, {qt, cuda});
        allow("filters/common", images + QStringList{"core/operation"}, {qt, cuda});
        allow("gpu", images + QStringList{"core/operation", "filters"}, {qt});
        QTest::newRow("ui") << "\"(?!core/|ui/)|" + cuda;
        QTest::newRow("ui/paint") << "\"ui/(?!paint/|text|image)";
        QTest::newRow("ui/model") << "\"ui/(?!paint/|model/|text|image)";
        for (const char* folder : {"ui/regions", "ui/compare", "ui/figure"})
            QTest::newRow(folder) << "\"ui/(canvas|window)/";
        for (const char* folder : {"app/cli", "app/python"})
            QTest::newRow(folder) << QStringList{"\"ui/", qt}.join('|');
    }
    void includesNothingForbidden() {
        QFETCH(QString, forbidden);
        const QDir root(RETICLE_SOURCE_DIR);
        if (!root.exists("CMakeLists.txt")) QSKIP("The sources are not on this computer.");
        const QRegularExpression wrong("#include (" + forbidden + ").*");
        int files = 0;
        for (QDirIterator each(root.filePath(QTest::currentDataTag()), QDir::Files, QDirIterator::Subdirectories);
             each.hasNext(); ++files) {
            QFile file(each.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const auto match = wrong.match(QString::fromUtf8(file.readAll()));
            QVERIFY2(!match.hasMatch(), qPrintable(file.fileName() + ": " + match.captured()));
        }
        QVERIFY(files > 0);
    }

    void coreHasNoLooseSources() {
        const QDir core(RETICLE_SOURCE_DIR "/core");
        if (!core.exists()) QSKIP("The sources are not on this computer.");
        QCOMPARE(core.entryList(QDir::Files), QStringList{"CMakeLists.txt"});
        QCOMPARE(core.entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 16);
    }

    /// The linker would quietly give the one type the other's inline functions.
    void noTwoTypesShareAName() {
        const QDir root(RETICLE_SOURCE_DIR);
        if (!root.exists("CMakeLists.txt")) QSKIP("The sources are not on this computer.");
        const QRegularExpression definition(R"(^(?:struct|class|enum class) (\w+) [f:{])",
                                            QRegularExpression::MultilineOption);
        QMap<QString, QString> homes;
        for (const char* folder : {"core", "filters"})
            for (QDirIterator each(root.filePath(folder), {"*.h"}, QDir::Files, QDirIterator::Subdirectories);
                 each.hasNext();) {
                QFile file(each.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                for (const QRegularExpressionMatch& match : definition.globalMatch(QString::fromUtf8(file.readAll()))) {
                    QVERIFY2(!homes.contains(match.captured(1)),
                             qPrintable(match.captured(1) + " is also in " + homes[match.captured(1)]));
                    homes[match.captured(1)] = file.fileName();
                }
            }
        QVERIFY(homes.contains("Engine"));
    }
};

RETICLE_SUITE(Layers)

} // namespace
} // namespace reticle::test

#include "layers_test.moc"
