#include "io/models/model_files.h"

#include <mutex>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/image/classifier.h"
#include "core/image/label_map.h"
#include "core/os/facts.h"
#include "io/plugin_formats.h"

namespace reticle::io {
namespace {

std::shared_ptr<const Model> readClassifier(const InputFile& file) try {
    return std::make_shared<Classifier>(
        classifierFromJson(file.bytes(0, std::min(file.size(), limits::classifierBytes + 1))));
} catch (const UsageError& error) {
    throw InputError(TR("io", "Cannot read the classifier %1. %2"), file.path(), error.message());
}

/// A batch names one model for each of its images, and loading a network takes longer than running it.
struct RecentModels {
    static constexpr size_t most = 4;

    std::mutex mutex;
    std::vector<std::pair<Key, std::shared_ptr<const Model>>> models;
};

std::shared_ptr<const Model> modelIn(const InputFile& file, Progress& progress) {
    // They are never destroyed, since at the program's end the runtime may have gone before them.
    static RecentModels& recent = *new RecentModels;
    const Key state = sizeAndTimeOf(file.path()).with(file.path().string());
    const std::scoped_lock lock(recent.mutex);
    for (const auto& [known, model] : recent.models)
        if (known == state) return model;
    const bool isClassifier = file.start().starts_with('{') || file.path().extension() == classifierEnding;
    auto model = isClassifier ? readClassifier(file) : plugin<NetworkPlugin>().open(file, progress);
    if (recent.models.size() == RecentModels::most) recent.models.erase(recent.models.begin());
    return recent.models.emplace_back(state, std::move(model)).second;
}

} // namespace

ReaderPointer openModel(const InputFile& file, Progress& progress) {
    return readerOf({.format = "Model", .model = modelIn(file, progress)},
                    [](const View& into, Progress&) { LabelMap().draw(into); });
}

} // namespace reticle::io
