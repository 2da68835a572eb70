#include "ui/model/contrast_edits.h"

#include "core/graph/other_files.h"

namespace reticle::ui {

const ImageInfo* ContrastEdits::image() const {
    if (!document_.shownImage()) return nullptr;
    const Step& step = document_.plan()[document_.editedLayer().node];
    return step.error || showsAsLabels(step) ? nullptr : &step.image;
}

bool ContrastEdits::isMeasured() const {
    return scheduler_.details().node == document_.shown() && scheduler_.details().layer == document_.scene().layer;
}

Interval ContrastEdits::range() const {
    return document_.editedLayer().display.chosen(channel()).range.value_or(scheduler_.details().automaticRange);
}

std::vector<std::pair<QString, Interval>> ContrastEdits::presets() const {
    std::vector<std::pair<QString, Interval>> all;
    const Header* file = header();
    if (!file) return all;
    for (const auto& [name, window] : file->windows)
        all.emplace_back(name.empty() ? tr("The file's window") : QString::fromStdString(name), window);
    if (image()->size.c > 1 || (!image()->calibration.patient && file->image.type != SampleType::Int16)) return all;
    // The usual widths and levels of radiology.
    for (const auto& [name, width, level] : {std::tuple{tr("CT: brain"), 80.0, 40.0},
                                             {tr("CT: soft tissue"), 400.0, 50.0},
                                             {tr("CT: liver"), 150.0, 30.0},
                                             {tr("CT: lungs"), 1500.0, -600.0},
                                             {tr("CT: bone"), 1800.0, 400.0}})
        all.emplace_back(name, Interval{level - width / 2, level + width / 2});
    return all;
}

void ContrastEdits::setRange(std::optional<Interval> range) const {
    edit(tr("Change contrast"), channels(), [&](ChannelDisplay& shown) { shown.range = range; });
}

void ContrastEdits::edit(const QString& label, Range channels,
                         const std::function<void(ChannelDisplay&)>& change) const {
    const auto apply = [&](Display& display) {
        for (Index channel = channels.begin; channel < channels.end; ++channel) change(display.channels[channel]);
        std::erase_if(display.channels, [](const auto& entry) { return entry.second == ChannelDisplay{}; });
    };
    document_.edit(label, [&](Graph& graph) {
        if (const auto layer = document_.scene().layer) {
            apply(graph.view.layers[*layer].display);
            return;
        }
        const std::string node = graph.displayOwner(document_.editedLayer().node, document_.toolkit().catalog);
        apply(graph.view.displays[node]);
        if (graph.view.displays[node].channels.empty()) graph.view.displays.erase(node);
    });
}

const Header* ContrastEdits::header() const {
    const Graph& graph = document_.graph();
    const Source& source = document_.scene().source;
    const Node* node = graph.find(graph.behindBypass(document_.editedLayer().node));
    while (node && !node->inputs.empty()) {
        if (!document_.filterOf(node->name)->keepsScale) return nullptr;
        node = graph.find(graph.behindBypass(node->firstInput()));
    }
    if (!node) return &source.reader->header();
    const auto file = source.others.find(fileOf(*node, *document_.filterOf(node->name), source.name));
    return file != source.others.end() && file->second.reader ? &file->second.reader->header() : nullptr;
}

} // namespace reticle::ui
