#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>

#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>

#include "app/bench/images.h"
#include "app/toolkit.h"
#include "core/os/atomic_file.h"
#include "ui/application.h"
#include "ui/window/main_window.h"

namespace reticle::bench {
namespace {

namespace fs = std::filesystem;

/// Planes of noise, which neither packs nor decodes quickly.
void write(const fs::path& path, const Size& size, SampleType type) {
    const auto writer = builtInToolkit().formats.create({path, {size, type}});
    const Tile plane = noise({size.x, size.y}, type);
    for (Index z = 0; z < size.z; ++z) {
        View part = plane;
        part.box.z = Range::at(z);
        writer->write(part);
    }
    Progress progress;
    writer->finish(progress);
}

void makeFiles(const fs::path& folder) {
    write(folder / "many/image{z}.png", {512, 512, 5000}, SampleType::UInt8);
    write(folder / "steps/image{z}.tif", {2048, 2048, 22}, SampleType::UInt16);
    write(folder / "stack/stack.tif", {2048, 2048, 512}, SampleType::UInt16);
    write(folder / "cut/cut.nii.gz", {2048, 2048, 64}, SampleType::UInt16);
    resize_file(folder / "cut/cut.nii.gz", file_size(folder / "cut/cut.nii.gz") / 2);
    AtomicFile huge(folder / "huge/huge.nrrd", false);
    huge.writeAt(0, "NRRD0004\ntype: uchar\ndimension: 3\nsizes: 100000 100000 100000\nencoding: gzip\n\n");
    huge.commit();

    // They are to come from the disk, not from the system's cache.
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
        if (QFile file(entry.path()); entry.is_regular_file() && file.open(QIODevice::ReadOnly))
            posix_fadvise(file.handle(), 0, 0, POSIX_FADV_DONTNEED);
}

/// One measurement in a new window. Times count from the window's making.
class Scenario {
public:
    Scenario(const fs::path& path, const std::string& device) : window_(toolkit_, device) {
        window_.setGeometry(0, 0, 1920, 1080);
        window_.open({path});
        window_.show();
    }

    void thumbnails() {
        ui::Thumbnails& thumbnails = window_.findChild<ui::FilesView*>()->thumbnails();
        int made = 0;
        QObject::connect(&thumbnails, &ui::Thumbnails::made, [&] { ++made; });
        await([&] { return made > 0; });
        const qint64 first = clock_.elapsed();
        await([&] { return !thumbnails.busy(); });
        fmt::print("A folder of {} images: the first thumbnail after {} ms, the {} in view after {} ms\n",
                   window_.browser().model().imageCount(), first, made, clock_.elapsed());
    }

    /// Another process times these lines, so that loading the program counts too.
    void start() {
        await([this] { return scheduler_.state() == ui::RenderScheduler::State::Shown; });
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
        fmt::print("The first image is shown\n");
        std::fflush(stdout);
        await([this] {
            return !scheduler_.device().id.empty() && scheduler_.state() == ui::RenderScheduler::State::Shown;
        });
        fmt::print("{} has taken over\n", scheduler_.device().id);
        std::fflush(stdout);
    }

    void firstPlane() {
        await([this] { return scheduler_.state() == ui::RenderScheduler::State::Shown; });
        const qint64 shown = clock_.elapsed();
        awaitRest();
        fmt::print("A stack of 4 GiB: its first plane after {} ms, in at most {} MB\n", shown, peakMegabytes());
    }

    void steps(const char* filter) {
        if (filter)
            window_.document().edit(
                {}, [&](Graph& graph) { graph.output = graph.branch(toolkit_.catalog[filter], sourceName); });
        std::vector<double> times;
        for (int step = 0; step < 21; ++step) {
            awaitRest();
            clock_.start();
            window_.browser().step(1);
            await([this] { return scheduler_.state() == ui::RenderScheduler::State::Shown; });
            // The frame has arrived, and this paints it.
            QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
            times.push_back(double(clock_.nsecsElapsed()) / 1e6);
        }
        std::ranges::sort(times);
        fmt::print("A step to a prefetched 2048² uint16 TIFF{}: {:.0f} ms (slowest {:.0f})\n",
                   filter ? " through a bilateral" : "", times[times.size() / 2], times.back());
    }

    void refusal(const fs::path& path) {
        await([this] { return !window_.findChild<ui::Banner*>()->message().isEmpty(); });
        fmt::print("{} is refused after {} ms, in at most {} MB\n", path.filename().string(), clock_.elapsed(),
                   peakMegabytes());
    }

private:
    static QElapsedTimer started() {
        QElapsedTimer clock;
        clock.start();
        return clock;
    }

    static long peakMegabytes() {
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        return usage.ru_maxrss * 1024 / 1'000'000;
    }

    void await(const std::function<bool()>& done) const {
        while (!done()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    void awaitRest() {
        ui::Browser& browser = window_.browser();
        const ui::Thumbnails& thumbnails = window_.findChild<ui::FilesView*>()->thumbnails();
        await([&] {
            return scheduler_.state() == ui::RenderScheduler::State::Shown && browser.model().isScanned() &&
                   !browser.busy() && !scheduler_.detailsPending() && !scheduler_.preparing() && !thumbnails.busy();
        });
    }

    QElapsedTimer clock_ = started();
    Toolkit toolkit_ = builtInToolkit();
    ui::MainWindow window_;
    ui::RenderScheduler& scheduler_ = window_.scheduler();
};

void run(const std::string& name, const fs::path& path) {
    Scenario scenario(path, name == "start" ? "auto" : "cpu");
    if (name == "start") scenario.start();
    if (name == "thumbnails") scenario.thumbnails();
    if (name == "plane") scenario.firstPlane();
    if (name == "steps") scenario.steps(nullptr);
    if (name == "filtered") scenario.steps("bilateral");
    if (name == "refusal") scenario.refusal(path);
}

bool timeStart(const QString& path) {
    QElapsedTimer clock;
    clock.start();
    QProcess program;
    program.start(QCoreApplication::applicationFilePath(), {"start", path});
    while (program.waitForReadyRead())
        while (program.canReadLine())
            fmt::print("{} {} ms after the launch\n", program.readLine().trimmed().constData(), clock.elapsed());
    return program.error() != QProcess::FailedToStart && program.exitStatus() == QProcess::NormalExit &&
           program.exitCode() == 0;
}

/// Each in a process of its own, for the sake of its peak memory.
bool runAll(const QString& folder) {
    makeFiles(folder.toStdString());
    const std::vector<std::pair<QString, QString>> scenarios{
        {"thumbnails", "many"},          {"plane", "stack/stack.tif"},
        {"steps", "steps/image000.tif"}, {"filtered", "steps/image000.tif"},
        {"refusal", "cut/cut.nii.gz"},   {"refusal", "huge/huge.nrrd"}};
    return std::ranges::all_of(scenarios, [&](const auto& scenario) {
        return QProcess::execute(QCoreApplication::applicationFilePath(),
                                 {scenario.first, folder + '/' + scenario.second}) == 0;
    });
}

} // namespace
} // namespace reticle::bench

/// Times browsing in the window. It needs 6 GB in the temporary folder. With a file, it times only the start.
int main(int argc, char** argv) try {
    const QTemporaryDir scratch;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, scratch.path());
    qputenv("XDG_CACHE_HOME", scratch.path().toUtf8());
    const reticle::ui::Application application(argc, argv);
    if (argc == 2) return reticle::bench::timeStart(argv[1]) ? 0 : 1;
    if (argc != 3) return reticle::bench::runAll(scratch.path()) ? 0 : 1;
    reticle::bench::run(argv[1], argv[2]);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
