#pragma once

#include <QElapsedTimer>

#include "app/toolkit.h"
#include "ui/window/main_window.h"

namespace reticle::bench {

/// The real window, with a clock on its edits.
class TimedWindow {
public:
    TimedWindow(const std::string& device, int steps);

protected:
    /// Prints the median of a number of calls to `step`, which returns milliseconds.
    void measure(const std::string& what, const std::function<double(int)>& step);
    /// The milliseconds from the edit until the worker has handed over the frame.
    double timed(const std::string& node, const std::string& key, const Value& value);
    double timed(const std::function<void()>& change);
    void set(const std::string& node, const std::string& key, const Value& value);
    /// The device, the display path and the canvas's size.
    std::string setting() const;

    void await(const std::function<bool()>& done) const;
    void awaitFrame() const;
    void awaitRest() const;
    static void wait(std::chrono::milliseconds time);

    Toolkit toolkit_ = builtInToolkit();
    ui::MainWindow window_;
    ui::Document& document_ = window_.document();
    ui::RenderScheduler& scheduler_ = window_.scheduler();

private:
    int steps_;
    QTimer heartbeat_;
    QElapsedTimer sinceBeat_;
    double longestPause_ = 0;
};

/// On a canvas of 1920×1080: edits of a transfer function on 512³, and orbiting and path-tracing the file.
void benchVolumes(const std::string& device, int steps, const std::string& file);

/// On a canvas of 1920×1080: redrawing three layers on different grids, in 2D and in the three slices.
void benchLayers(const std::string& device, int steps);

/// Strokes of a brush among the labelled nuclei of a stack of 2048 × 2048 × 500, and the memory of their undo.
void benchClassifying(const std::string& device, int steps);
void benchPainting(const std::string& device, int steps);
/// Listing, measuring and gating a plate of 1536 images with a million objects.
void benchExperiment(const std::string& device, int steps);

/// Zooming, panning and stepping in a file of any size, through a local filter and through ones that need all of it.
void benchHuge(const std::string& device, const std::string& file);

} // namespace reticle::bench
