#pragma once

#include <QImage>
#include <QOffscreenSurface>
#include <QOpenGLExtraFunctions>
#include <mutex>

#include "core/view/frame_target.h"

namespace reticle::ui {

/// A finished frame: a texture that all contexts share, or else an image.
struct Frame {
    FrameInfo info;
    GLuint texture = 0;
    QImage image;
};

/// Passes frames from the worker thread to the canvas. Of two textures, the worker fills one while the other shows.
class FrameExchange : public QObject, public FrameTarget {
    Q_OBJECT

public:
    FrameExchange();
    ~FrameExchange() override;

    /// Whether there is OpenGL worth using. Without any, showing a QOpenGLWidget would crash.
    bool hasOpenGl() const { return surface_ != nullptr; }

    unsigned makeBuffer(Index bytes) override;
    void releaseBuffer() override;
    void presentBuffer(const FrameInfo& info) override;
    void presentPixels(const View& pixels, const FrameInfo& info) override;

    /// Lends the newest frame, if there is one. A texture is drawn in the context that is current.
    void withFrame(const std::function<void(const Frame&)>& draw);
    /// The frame is of an earlier image. Only such a one can be forgotten: a newer may arrive at any moment.
    void outdateFrame();
    void forgetOutdatedFrame();

Q_SIGNALS:
    void frameArrived();

private:
    class WorkerGl;

    void publish(Frame frame);

    std::unique_ptr<QOffscreenSurface> surface_;
    std::unique_ptr<WorkerGl> gl_; ///< Made, used and freed by the worker.
    std::mutex mutex_;
    std::optional<Frame> frame_;
    bool outdated_ = false;
    std::map<GLuint, GLsync> readings_; ///< For each texture, the end of the canvas's last use of it.
};

} // namespace reticle::ui
