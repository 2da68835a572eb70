#pragma once

#include "core/batch/batch.h"

namespace reticle {

/// The experiment's files, by their names from its folder. With slashes in the pattern, they lie that many folders
/// deep. Throws InputError.
std::vector<std::string> filesOf(const Experiment& experiment, const Formats& formats, Progress& progress);

/// An experiment's images, as they were found. Copies share them.
struct ExperimentImages {
    /// Throws UsageError for a wrong pattern, and InputError for a folder or a sheet that cannot be read.
    ExperimentImages(const Experiment& experiment, const Toolkit& toolkit, Progress& progress);

    /// The image that this one is, or that this file is a part of.
    std::optional<size_t> indexOf(const ImageId& id) const;
    OpenRequest requestFor(size_t image) const { return settings.requestFor(images[image].name); }
    /// The names of the attributes, which all usable images have.
    std::vector<std::string> attributeNames() const;

    Batch batch;          ///< Of the files, with no graph and no output.
    RunSettings settings; ///< What opens each image, with no graph.
    std::vector<ListedImage> images;

private:
    std::map<ImageId, size_t> indices_;
};

/// A place on a plate, counted from 0.
struct Well {
    std::string plate;
    int row = 0, column = 0;

    /// From `well`, from `row` and `column`, or from a series that is named like `B07`.
    static std::optional<Well> of(const Attributes& attributes);
    std::string rowName() const;
    auto operator<=>(const Well&) const = default;
};

} // namespace reticle
