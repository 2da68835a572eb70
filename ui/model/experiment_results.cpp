#include "ui/model/experiment_results.h"

#include "core/engine/engine_pool.h"
#include "core/engine/fallback.h"
#include "core/graph/partner_files.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

using namespace std::chrono_literals;

/// The open image comes first, and one edit is often followed by another.
constexpr auto measuringDelay = 300ms;

/// What is done to each image's pixels.
Graph measuringGraph(Graph graph, const TableChain& chain) {
    graph.output = chain.measured;
    graph.view = {};
    graph.data.leftOut.clear();
    return graph.pruned(false);
}

} // namespace

ExperimentResults::ExperimentResults(Document& document, const RenderScheduler& scheduler, const ExperimentList& list)
    : document_(document), scheduler_(scheduler), list_(list) {
    measureSoon_.setSingleShot(true);
    measureSoon_.setInterval(measuringDelay);
    sumSoon_.setSingleShot(true);
    connect(&measureSoon_, &QTimer::timeout, this, &ExperimentResults::measure);
    connect(&sumSoon_, &QTimer::timeout, this, &ExperimentResults::sumUp);
    connect(&document, &Document::graphChanged, this, &ExperimentResults::follow);
    connect(&list, &ExperimentList::listed, this, &ExperimentResults::takeImages);
}

ExperimentResults::~ExperimentResults() {
    stop();
}

void ExperimentResults::cancel() {
    stop();
    sumUp();
    Q_EMIT progressed();
}

void ExperimentResults::resume() {
    stop();
    problem_.clear();
    if (chain_ && images_) measureSoon_.start();
    Q_EMIT progressed();
}

void ExperimentResults::stop() {
    ++runs_;
    measureSoon_.stop();
    if (progress_) std::exchange(progress_, nullptr)->cancel();
}

void ExperimentResults::setRowsAside() {
    for (size_t image = 0; image < rows_.size(); ++image)
        if (rows_[image]) former_[images_->images[image].name] = std::exchange(rows_[image], nullptr);
}

void ExperimentResults::follow() {
    const Graph& graph = document_.graph();
    const Catalog& catalog = document_.toolkit().catalog;
    const std::string last = graph.data.experiment ? experimentNode(graph, catalog) : "";
    chain_ = last.empty() ? std::nullopt : std::optional(TableChain(graph, last, catalog));
    Key measuring, summing;
    if (chain_) {
        const RunSettings settings{measuringGraph(graph, *chain_)};
        measuring = keyOf(settings.options(catalog), std::ranges::all_of(settings.graph.nodes, &Node::trusted));
        summing = keyOf(graph.view.plot, graph.data.leftOut);
        for (const auto* nodes : {&chain_->rowNodes, &chain_->summaryNodes})
            for (const Node& node : *nodes) summing = summing.with(node.name, node.filter, node.values);
    }
    const bool needsPixels = std::exchange(measuringKey_, measuring) != measuring;
    if (std::exchange(summingKey_, summing) == summing && !needsPixels) return;
    if (needsPixels) {
        setRowsAside();
        if (!graph.data.experiment) former_.clear();
        resume();
    }
    sumUp();
}

void ExperimentResults::takeImages() {
    // While the same experiment is listed anew, its results stay in view. The next run replaces those that are stale.
    RowsByName current;
    for (size_t image = 0; image < rows_.size(); ++image) current[images_->images[image].name] = rows_[image];
    const bool wasStopped = images_ && !isMeasuring() && measured() < rows_.size() && problem_.isEmpty();
    setRowsAside();
    images_ = list_.images();
    rows_.assign(images_ ? images_->images.size() : 0, nullptr);
    for (size_t image = 0; image < rows_.size(); ++image)
        if (!images_->images[image].failure) rows_[image] = current[images_->images[image].name];
    if (!document_.graph().data.experiment) former_.clear();
    if (!wasStopped) resume();
    sumUp();
}

void ExperimentResults::measure() {
    if (document_.scene().interacting || scheduler_.choice().empty()) {
        measureSoon_.start();
        return;
    }
    RunSettings settings = images_->settings;
    settings.graph = measuringGraph(document_.graph(), *chain_);
    const auto known = std::make_shared<RowsByName>(former_);
    for (size_t image = 0; image < rows_.size(); ++image)
        if (rows_[image]) (*known)[images_->images[image].name] = rows_[image];
    const auto work = [=, this, images = images_, device = scheduler_.choice(), run = runs_](Progress& progress) {
        std::optional<Message> problem;
        try {
            measureOnWorker(settings, *images, *known, device, run, progress);
        } catch (const std::exception& error) {
            problem = explain(error);
        }
        post(run, [this, problem] {
            progress_.reset();
            if (problem) problem_ = translated(*problem);
            sumUp();
            Q_EMIT progressed();
        });
    };
    progress_ = measuring_.submit(0, work);
}

void ExperimentResults::measureOnWorker(const RunSettings& settings, const ExperimentImages& images, RowsByName& known,
                                        const std::string& device, int run, Progress& progress) {
    const Toolkit& toolkit = document_.toolkit();
    std::vector<std::string> places;
    Summariser::AllRows rows;
    for (const ListedImage& image : images.images) {
        progress.check();
        places.push_back(settings.placeOf(image.name));
        const auto& before = known[image.name];
        // A failure is tried again, since its cause may have passed.
        const bool isCurrent =
            before && !before->failure && before->key == ImageRows::keyFor(settings, toolkit, image.name, progress);
        rows.push_back(isCurrent ? before : nullptr);
    }
    known.clear();
    post(run, [this, rows] {
        rows_ = rows;
        former_.clear();
        noteRows();
    });
    requireOwnPartners(settings.graph, toolkit.catalog, places);

    const auto warn = [&](const Message& warning) {
        post(run, [this, warning] { Q_EMIT warned(translated(warning)); });
    };
    fallingBackToCpu(device, warn, [&](const std::string& chosen) {
        std::vector<size_t> stale;
        for (size_t image = 0; image < rows.size(); ++image)
            if (!rows[image]) stale.push_back(image);
        if (stale.empty()) return;
        DevicePool devices(toolkit.devices, chosen);
        const EnginePool engines = devices.engines();
        engines.share(std::vector(stale.size(), 1.0), progress, [&](size_t member, size_t item, Progress& own) {
            const size_t image = stale[item];
            rows[image] = std::make_shared<ImageRows>(
                ImageRows::measure(settings, toolkit, images.images[image].name, engines[member], own));
            post(run, [this, image, made = rows[image]] {
                rows_[image] = made;
                noteRows();
            });
        });
    });
}

void ExperimentResults::post(int run, std::function<void()> deliver) {
    QMetaObject::invokeMethod(this, [this, run, deliver = std::move(deliver)] {
        if (run == runs_) deliver();
    });
}

void ExperimentResults::noteRows() {
    // Each summary goes through all rows so far, so a large experiment gets them less often.
    if (!sumSoon_.isActive()) sumSoon_.start(noticeableWait + 2ms * measured());
    Q_EMIT progressed();
}

void ExperimentResults::sumUp() {
    sumSoon_.stop();
    const int sum = ++sums_;
    if (!chain_ || !images_ || measured() == 0) {
        summed_ = sum;
        summary_.reset();
        summing_.submit(0, [this](Progress&) { summariser_.reset(); });
        Q_EMIT summarised();
        return;
    }
    Summariser::AllRows counted = rows_;
    for (size_t image = 0; image < counted.size(); ++image)
        if (counted[image] && (counted[image]->failure || list_.reasonToLeaveOut(image))) counted[image].reset();
    summing_.submit(
        0, [=, this, images = images_, chain = *chain_, plot = document_.graph().view.plot](Progress& progress) {
            const auto summary = std::make_shared<ExperimentSummary>();
            try {
                if (!summariser_) summariser_.emplace(document_.toolkit().catalog);
                *summary = (*summariser_)(images, counted, chain, plot, progress);
            } catch (const std::exception& error) {
                *summary = {.images = images, .problem = explain(error)};
            }
            // One that is overtaken is still shown, as feedback during a drag, unless the rows have been dropped since.
            QMetaObject::invokeMethod(this, [this, sum, summary] {
                if (sum < summed_) return;
                summed_ = sum;
                if (summary->images == images_) summary_ = summary;
                Q_EMIT summarised();
            });
        });
}

} // namespace reticle::ui
