#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/graph/other_files.h"
#include "core/image/alignment.h"
#include "core/mosaic/mosaic_file.h"
#include "ui/model/layer_edits.h"
#include "ui/model/region_edits.h"
#include "ui/model/storage.h"
#include "ui/text.h"

namespace reticle::ui {

void Storage::compareWith(const OpenRequest& request) {
    start(OpenCompared, tr("Opening %1").arg(nameOf(QString::fromStdString(request.name))),
          [=, this](Progress& progress) {
              return [this, request, source = toolkit_.formats.open(request, progress)] {
                  document_.setComparison(Comparison{
                      .mode = Comparison::Mode::SideBySide, .request = requestOf(request, source), .source = source});
                  if (const auto warnings = warningsOf(source, request); !warnings.empty())
                      Q_EMIT warned(translated(warnings));
              };
          });
}

void Storage::openLayers(const QStringList& paths, const std::string& series) {
    std::vector<FileName> names;
    for (const QString& path : paths)
        names.push_back({anchored(path.toStdString(), std::filesystem::current_path()), series});
    names.resize(std::min(names.size(), ViewSettings::mostLayers + 1));
    start(OpenCompared, tr("Opening %1").arg(nameOf(paths.front())), [=, this](Progress& progress) {
        return [this, names, files = openFiles(names, toolkit_.formats, progress)] {
            if (!document_.hasImage()) return;
            document_.addFiles(files);
            for (const FileName& name : names) LayerEdits(document_).addFile(name);
            if (!warningsOf(files).empty()) Q_EMIT warned(translated(warningsOf(files)));
        };
    });
}

void Storage::stitch(const Stitching& stitching, const QString& path) {
    start(OpenImage, tr("Stitching %1").arg(nameOf(path)), [=, this](Progress& progress) {
        const MosaicLayout layout = stitched(stitching, toolkit_.formats, progress);
        saveMosaic(layout, path.toStdString(), true);
        // The user has just named the tiles, wherever they lie.
        const OpenRequest request{.name = path.toStdString(), .allowOutside = true};
        std::vector<Region> outlines;
        for (const Box& box : layout.unmatchedPlaces()) {
            if (outlines.size() == limits::regions / 10) break;
            const Point first{double(box.x.begin), double(box.y.begin)}, last{double(box.x.end), double(box.y.end)};
            // A polyline holds no pixels, so it joins no mask.
            outlines.push_back({tr("Unmatched").toStdString(),
                                Region::Shape::Polyline,
                                {first, {last.x, first.y}, last, {first.x, last.y}, first}});
        }
        return [=, this, source = toolkit_.formats.open(request, progress)] {
            adopt(request, source, Occasion::Asked);
            if (!outlines.empty()) RegionEdits(document_).addAll(outlines);
        };
    });
}

void Storage::offerSeries() {
    const Source slice = document_.scene().source;
    const std::filesystem::path file = document_.scene().request.name;
    start(FindSeries, tr("Looking for its series"), [=, this](Progress& progress) -> Conclusion {
        try {
            const OpenRequest request{.name = file.parent_path(), .seriesOf = file};
            const Source series = toolkit_.formats.open(request, progress);
            const Size size = series.reader->header().image.size;
            if (size.count() <= slice.reader->header().image.size.count()) return [] {};
            const auto accept = [=, this] {
                adopt(requestOf(request, series), series, Occasion::Asked);
                const ImageInfo* volume = document_.volume();
                if (const auto transform = volume ? transformBetween(describe(slice), *volume) : std::nullopt)
                    document_.setCrosshair(transform->ofPosition(0.5 * describe(slice).size.spatial()));
            };
            return [=, this] {
                Q_EMIT offered({tr("This file is one slice of a series."), tr("Open the Series"), accept});
            };
        } catch (const InputError&) {
            // The user has not asked for the folder, so its faults are no news.
            return [] {};
        }
    });
}

void Storage::openOtherFiles() {
    if (!document_.hasImage()) return;
    const Scene& scene = document_.scene();
    auto names = unopenedFiles(scene.graph, toolkit_.catalog, scene.source);
    if (names.empty() && scene.comparison && scene.comparison->isOfFiles())
        names = unopenedFiles(scene.graph, toolkit_.catalog,
                              {.name = scene.comparison->request.name, .others = scene.source.others});
    if (names.empty() || (names == opening_ && tasks_.contains(OpenOthers))) return;
    openOthers(names, scene.request.allowOutside);
}

void Storage::openOthers(const std::vector<FileName>& names, bool allowOutside) {
    opening_ = names;
    start(OpenOthers, tr("Opening %1").arg(nameOf(QString::fromStdString(names.front().path))),
          [=, this](Progress& progress) {
              return [this, files = openFiles(names, toolkit_.formats, progress, allowOutside)] {
                  document_.addFiles(files);
                  if (!warningsOf(files).empty()) Q_EMIT warned(translated(document_.warnings()));
                  for (const auto& [name, file] : files)
                      if (file.readsOutside)
                          Q_EMIT offered(offerToAllow(file.error, [this, other = name] { openOthers({other}, true); }));
              };
          });
}

} // namespace reticle::ui
