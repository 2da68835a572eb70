#include <sys/resource.h>
#include <sys/stat.h>

#include <QScopeGuard>
#include <csignal>

#include "io/formats.h"
#include "tests/io/files.h"

namespace reticle::test {
namespace {

/// Until the result dies, writing past `bytes` fails as it would on a full disk.
auto limitFileSize(rlim_t bytes) {
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit limited{bytes, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limited);
    return qScopeGuard([=] {
        setrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, handler);
    });
}

ImageInfo imageFor(const std::string& name) {
    if (name == "a.zip" || name == "a.geojson")
        return {.size = {40, 30}, .type = SampleType::UInt8, .content = Content::Labels};
    const bool floats = name == "a.exr" || name == "a.hdr" || name == "a.pfm",
               grey = name == "a.pgm" || name == "a.mrc" || name == "a.fits" || name == "a.npy";
    return {.size = {40, 30, 1, grey ? 1 : 3}, .type = floats ? SampleType::Float32 : SampleType::UInt8, .rgb = !grey};
}

void addEveryWriter() {
    QTest::addColumn<std::string>("name");
    for (const FileKind& kind : builtInFormats().writable) QTest::newRow(kind.label.source) << "a" + kind.endings[0];
}

class FileFailures : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatIsNoImageIsRefusedByNameAndCause() {
        const Folder folder;
        folder.put("empty.tif", "");
        folder.put("text.png", "Not a picture.");
        std::filesystem::create_directory(folder / "folder");
        QCOMPARE(mkfifo((folder / "pipe").c_str(), 0600), 0);
        for (const auto& [name, cause] :
             std::map<std::string, QString>{{"missing.tif", "no such file"},
                                            {"empty.tif", "the file is empty"},
                                            {"text.png", "in no format"},
                                            {"folder", "no DICOM images and no numbered planes"},
                                            {"pipe", "a device or a pipe"}}) {
            const QString message = failureOf<InputError>([path = folder / name] { load(path); });
            VERIFY_CONTAINS(message, name.c_str());
            VERIFY_CONTAINS(message, cause);
        }
    }

    void aFileThatShrinksWhileOpenIsRefused() {
        const Folder folder;
        const Source source = openSource(folder.put("a.pgm", "P5 9 9 255\n" + std::string(81, 'a')));
        std::filesystem::resize_file(folder / "a.pgm", 13);
        VERIFY_CONTAINS(failureOf<InputError>([&] { readBox(source, {{0, 9}, {0, 9}}); }), "cut short");
    }

    void aFileThatIsWrittenOverWhileOpenIsRefused() {
        const Folder folder;
        const Source source = openSource(folder.put("a.pgm", "P5 2 1 255\nab"));
        folder.put("a.pgm", "P5 1 3 255\ncde");
        VERIFY_CONTAINS(failureOf<InputError>([&] { readBox(source, {{0, 2}, {0, 1}}); }), "has changed");
    }

    void aFileThatIsOpenedAgainIsReadAgain() {
        const Folder folder;
        const auto path = folder.put("a.pgm", "P5 1 1 255\na");
        QVERIFY(openSource(path).identity != openSource(path).identity);
    }

    void anUnknownEndingListsTheKnownOnes() {
        const Folder folder;
        VERIFY_CONTAINS(failureOf<UsageError>([&] { builtInFormats().create({folder / "new/a.doc"}); }), ".ome.tif");
        QCOMPARE(folder.entries(), QStringList());
    }

    void aFullDiskKeepsTheOldFileAndLeavesNothing_data() { addEveryWriter(); }
    void aFullDiskKeepsTheOldFileAndLeavesNothing() {
        QFETCH(std::string, name);
        const Folder folder;
        const WriteRequest request{.path = folder.put(name, "old"), .image = imageFor(name), .overwrite = true};
        const QString message = failureOf<OutputError>([&] {
            const auto limit = limitFileSize(1000);
            save(request, noise(request.image));
        });
        VERIFY_CONTAINS(message, name.c_str());
        VERIFY_CONTAINS(message, "File too large");
        QCOMPARE(folder.entries(), QStringList{name.c_str()});
        QCOMPARE(contentOf(request.path), "old");
    }

    void anUnfinishedWriterLeavesNothing_data() { addEveryWriter(); }
    void anUnfinishedWriterLeavesNothing() {
        QFETCH(std::string, name);
        const Folder folder;
        auto writer = builtInFormats().create({folder / name, imageFor(name)});
        writer->write(noise(imageFor(name)).crop(Axis::Y, {0, 29}));
        VERIFY_CONTAINS(failureOf<std::logic_error>([&] {
                            Progress progress;
                            writer->finish(progress);
                        }),
                        "do not make up the image");
        QVERIFY(!std::filesystem::exists(folder / name));
        writer.reset();
        QCOMPARE(folder.entries(), QStringList());
    }

    void aFileIsReplacedOnlyOnRequest_data() { addEveryWriter(); }
    void aFileIsReplacedOnlyOnRequest() {
        QFETCH(std::string, name);
        const Folder folder;
        WriteRequest request{folder.put(name, "old"), imageFor(name)};
        VERIFY_CONTAINS(failureOf<OutputError>([&] { builtInFormats().create(request); }), "exists already");
        QCOMPARE(contentOf(request.path), "old");
        request.overwrite = true;
        save(request, noise(request.image));
        const bool isOutlines = request.image.content == Content::Labels;
        QVERIFY(isOutlines ? contentOf(request.path) != "old" : load(request.path).image.size == request.image.size);
        QCOMPARE(folder.entries(), QStringList{name.c_str()});
    }
};

RETICLE_SUITE(FileFailures)

} // namespace
} // namespace reticle::test

#include "failure_test.moc"
