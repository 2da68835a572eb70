#pragma once

#include "core/image/parts.h"
#include "core/view/frame_renderer.h"
#include "tests/support/devices.h"

namespace reticle::test {

/// Keeps the last frame that it was handed.
class Screen final : public FrameTarget {
public:
    unsigned makeBuffer(Index) override { return 0; }
    void releaseBuffer() override {}
    void presentBuffer(const FrameInfo&) override {}
    void presentPixels(const View& pixels, const FrameInfo&) override {
        frame = hostTile(pixels.box, pixels.type);
        copyOverlap(pixels, frame);
    }

    Tile frame;
};

/// The finished frame of a scene, as 0xAABBGGRR.
inline Tile frameOf(const Scene& scene, const QString& device) {
    Screen screen;
    Progress progress;
    FrameRenderer renderer(toolkit().devices.open(device.toStdString()), toolkit().catalog, screen, false, [] {});
    for (FrameStatus drawn = renderer.draw(scene, progress); !drawn.finished();)
        drawn = renderer.refine(scene, progress);
    return screen.frame;
}

/// Adds a node that reads an image in memory, and returns its name.
inline std::string addFile(Scene& scene, const Source& file, bool asLabels = false) {
    const std::string node = scene.graph.branch(toolkit().catalog["file"], sourceName);
    scene.graph[node].values["path"] = '/' + node;
    scene.graph[node].values["labels"] = asLabels;
    scene.source.others[{'/' + node, "", asLabels}] = {file.identity, file.reader};
    return node;
}

} // namespace reticle::test
