#include "core/export/export.h"
#include "core/image/region_lists.h"
#include "ui/model/region_edits.h"
#include "ui/model/storage.h"
#include "ui/text.h"

namespace reticle::ui {

void Storage::openRegions(const QString& path) {
    const FileName name{.path = std::filesystem::absolute(path.toStdString()), .asRegions = true};
    start(OpenRegions, tr("Opening %1").arg(nameOf(path)),
          [=, this, id = document_.scene().source.id](Progress& progress) {
              return [=, this, file = toolkit_.formats.open({.name = name.path, .asRegions = true}, progress)] {
                  if (!document_.hasImage() || document_.scene().source.id != id) return;
                  const std::vector<Region>& regions = *file.reader->header().regions;
                  if (regions.empty()) {
                      Q_EMIT warned(tr("%1 holds no regions.").arg(nameOf(path)));
                  } else if (RegionEdits(document_).canHold(regions)) {
                      RegionEdits(document_).addAll(regions);
                  } else {
                      document_.addFiles({{name, {file.identity, file.reader}}});
                      RegionEdits(document_).addAsLabels(name.path);
                      Q_EMIT offered(
                          {tr("These regions are too many to edit one by one, so a node makes labels of them.")});
                  }
              };
          });
}

void Storage::saveRegions(const QString& path, const std::string& device) {
    const auto regions =
        std::make_shared<std::vector<Region>>(RegionGrid(document_.plan(), sourceName).placed(document_.regions()));
    std::erase_if(*regions, [](const Region& region) { return region.plane.has_value(); });
    std::vector<Message> warnings;
    if (const size_t left = document_.regions().size() - regions->size(); left > 0)
        warnings.emplace_back(TR("ui", "Regions that lie across the image's planes cannot be saved. Left out: %1."),
                              left);
    if (QFileInfo(path).suffix().startsWith("tif", Qt::CaseInsensitive)) {
        const Scene scene{.source = document_.scene().source, .graph = {.data = document_.graph().data}};
        save(scene, path, device, [=, this](const EnginePool& engines, Export request, Progress& progress) {
            request.regions = regions;
            const Plan plan(scene.graph, toolkit_.catalog, scene.source);
            auto writer = writeResult(engines, {plan, sourceName}, toolkit_.formats, request, progress);
            std::ranges::copy(warnings, std::back_inserter(writer->warnings));
            return writer;
        });
        return;
    }
    const WriteRequest request{
        .path = path.toStdString(), .image = document_.plan()[sourceName].image, .overwrite = true, .regions = regions};
    start(SaveResult, tr("Saving %1").arg(nameOf(path)), [=, this](Progress&) {
        toolkit_.formats.saveRegions(request);
        return [=, this] {
            Q_EMIT saved(path);
            if (!warnings.empty()) Q_EMIT warned(translated(warnings));
        };
    });
}

} // namespace reticle::ui
