#include <csignal>
#include <ranges>

#include "app/input_options.h"
#include "app/toolkit.h"
#include "app/window/termination.h"
#include "ui/application.h"
#include "ui/window/main_window.h"

int main(int argc, char** argv) try {
    std::vector<std::string> files;
    std::string graph, device;
    // Parsed first, so that --help needs no display.
    CLI::App options("Filters images and volumes live, on the GPU or the CPU.", "reticle");
    options.set_version_flag("--version", "Reticle " RETICLE_VERSION);
    options.add_option("FILE", files,
                       "An image, a folder, a project, or sample:cells, sample:nuclei, sample:hdr or sample:ct.");
    options.add_option("-g,--graph", graph,
                       "A graph's JSON, a project, a TIFF or OME-Zarr that Reticle saved, or recipe:NAME.");
    options.add_option("--device", device, "auto, cpu, cuda, or GPUs by number: cuda:0 or cuda:0,1.");
    bool allowKernels = false;
    options.add_flag("--allow-kernels", allowKernels, "Runs the code in graphs without asking.");
    reticle::OpenRequest request;
    reticle::addInputOptions(options, request);
    try {
        options.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return options.exit(error) == 0 ? 0 : 2;
    }

    // A limit on file size then fails the write, as a full disk does.
    std::signal(SIGXFSZ, SIG_IGN);
    const reticle::ui::Application application(argc, argv);
    const reticle::Toolkit toolkit = reticle::builtInToolkit();
    reticle::ui::MainWindow window(toolkit, device);
    if (allowKernels) window.storage().allowsCode = [](const reticle::Graph&) { return true; };
    // Each open() replaces the one before, so reverse order leaves the first file open.
    for (const std::string& file : std::views::reverse(files)) {
        request.name = file;
        window.open(request);
    }
    if (!graph.empty()) window.storage().openGraph(QString::fromStdString(graph));
    window.show();
    // Leaving the event loop lets each unfinished file be removed.
    whenTerminated([&](int signal) {
        window.keepForRecovery();
        QApplication::exit(128 + signal);
    });
    if (files.empty() && graph.empty())
        QTimer::singleShot(0, &window, [&] { window.offerRecovery(); });
    else
        window.mentionRecovery();
    return QApplication::exec();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
