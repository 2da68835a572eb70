#include "ui/model/experiment_list.h"

#include "core/base/error.h"
#include "core/os/staged_path.h"
#include "ui/text.h"

namespace reticle::ui {

ExperimentList::ExperimentList(Document& document, Storage& storage) : document_(document), storage_(storage) {
    connect(&document, &Document::graphChanged, this, &ExperimentList::follow);
    connect(&storage, &Storage::opened, this, &ExperimentList::arrive);
}

ExperimentList::~ExperimentList() {
    if (progress_) progress_->cancel();
}

std::optional<size_t> ExperimentList::current() const {
    return images_ && document_.hasImage() ? images_->indexOf(document_.scene().source.id) : std::nullopt;
}

const std::string* ExperimentList::reasonToLeaveOut(size_t image) const {
    const auto& leftOut = document_.graph().data.leftOut;
    const auto found = leftOut.find(images_->images[image].id);
    return found == leftOut.end() ? nullptr : &found->second;
}

std::optional<OpenRequest> ExperimentList::requestFor(const std::string& file) const {
    if (!images_) return std::nullopt;
    auto image = images_->indexOf({resolved(file)});
    if (!image) image = images_->indexOf({resolved(file), "0"});
    return image && !images_->images[*image].failure ? std::optional(images_->requestFor(*image)) : std::nullopt;
}

Batch ExperimentList::batch() const {
    Batch batch = images_->batch;
    batch.settings.graph = document_.graph();
    return batch;
}

void ExperimentList::begin(const Experiment& experiment) {
    wantsAnImage_ = true;
    if (experiment_ == experiment) relist();
    document_.edit(tr("Set up the experiment"), [&](Graph& graph) { graph.data.experiment = experiment; });
}

void ExperimentList::follow() {
    if (std::exchange(experiment_, document_.graph().data.experiment) == experiment_) return;
    images_.reset();
    problem_.clear();
    relist();
    Q_EMIT listed();
}

void ExperimentList::relist() {
    if (progress_) std::exchange(progress_, nullptr)->cancel();
    const int listing = ++listings_;
    if (!experiment_) return;
    progress_ = worker_.submit(0, [this, listing, experiment = *experiment_](Progress& progress) {
        std::shared_ptr<const ExperimentImages> images;
        Message problem;
        try {
            images = std::make_shared<ExperimentImages>(experiment, document_.toolkit(), progress);
        } catch (const std::exception& error) {
            problem = explain(error);
        }
        QMetaObject::invokeMethod(this, [=, this] {
            if (listing == listings_) adopt(images, images ? QString() : translated(problem));
        });
    });
}

void ExperimentList::adopt(std::shared_ptr<const ExperimentImages> images, const QString& problem) {
    progress_.reset();
    sought_.reset();
    images_ = std::move(images);
    problem_ = problem;
    Q_EMIT listed();
    if (!images_) return;
    const bool wantsAnImage = std::exchange(wantsAnImage_, false);
    if (const auto image = current(); image && !images_->images[*image].failure) {
        // The open image may be one file of several, or lack the sheet's columns.
        const OpenRequest &now = document_.scene().request, due = images_->requestFor(*image);
        if (now.attributes != due.attributes || now.stack.size != due.stack.size)
            storage_.openImage(due, Storage::Occasion::Step);
    } else if (wantsAnImage) {
        const auto usable =
            std::ranges::find_if(images_->images, [](const ListedImage& each) { return !each.failure; });
        if (usable != images_->images.end()) open({size_t(usable - images_->images.begin())});
    }
}

void ExperimentList::open(const ExperimentSummary::Origin& origin) {
    if (!images_ || origin.image >= images_->images.size()) return;
    sought_ = origin;
    const OpenRequest request = images_->requestFor(origin.image);
    if (const auto& failure = images_->images[origin.image].failure)
        Q_EMIT storage_.failed(translated(*failure));
    else if (current() == origin.image && document_.scene().request.attributes == request.attributes &&
             !storage_.busy())
        arrive();
    else
        storage_.openImage(request, Storage::Occasion::Step);
}

void ExperimentList::arrive() {
    const auto origin = std::exchange(sought_, std::nullopt);
    if (!origin || current() != origin->image) return;
    if (origin->time) document_.setPlane(document_.scene().z, *origin->time);
    if (!origin->label) return;
    // Another branch numbers its objects otherwise.
    const Catalog& catalog = document_.toolkit().catalog;
    if (const std::string last = experimentNode(document_.graph(), catalog); !last.empty())
        document_.select(TableChain(document_.graph(), last, catalog).objects());
    Q_EMIT objectWanted(*origin->label);
}

void ExperimentList::step(int direction) {
    // An image that does not open must not stop the way through the others.
    const std::optional<size_t> from = sought_ ? sought_->image : current();
    if (from) open({*from + direction});
}

void ExperimentList::leaveOut(size_t image, const std::optional<std::string>& reason) {
    document_.edit(reason ? tr("Leave an image out") : tr("Take an image back in"), [&](Graph& graph) {
        if (const ImageId& id = images_->images[image].id; reason)
            graph.data.leftOut[id] = *reason;
        else
            graph.data.leftOut.erase(id);
    });
}

} // namespace reticle::ui
