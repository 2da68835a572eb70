#include "ui/canvas/frame_exchange.h"

#include <QOpenGLBuffer>
#include <QOpenGLContext>
#include <QOpenGLTexture>

#include "core/base/error.h"

namespace reticle::ui {

/// The worker's own context, and what lives in it.
class FrameExchange::WorkerGl {
public:
    explicit WorkerGl(QOffscreenSurface& surface) {
        context_.setShareContext(QOpenGLContext::globalShareContext());
        // Fences came with OpenGL 3.2.
        usable_ = context_.create() && context_.shareContext() && context_.format().version() >= qMakePair(3, 2) &&
                  context_.makeCurrent(&surface) && buffer_.create();
        buffer_.setUsagePattern(QOpenGLBuffer::StreamCopy);
    }

    bool usable() const { return usable_; }
    QOpenGLExtraFunctions& calls() { return *context_.extraFunctions(); }

    GLuint resizeBuffer(int bytes) {
        if (!usable_ || !buffer_.bind()) return 0;
        buffer_.allocate(bytes);
        buffer_.release();
        return calls().glGetError() == GL_NO_ERROR ? buffer_.bufferId() : 0;
    }

    /// The one of the two textures that is not on show.
    QOpenGLTexture& spare(GLuint shown) { return first_.textureId() == shown && shown != 0 ? second_ : first_; }

    void copyBufferInto(QOpenGLTexture& texture, int width, int height) {
        if (!texture.isStorageAllocated() || texture.width() != width || texture.height() != height) {
            texture.destroy();
            texture.setFormat(QOpenGLTexture::RGBA8_UNorm);
            texture.setSize(width, height);
            texture.allocateStorage();
        }
        buffer_.bind();
        texture.bind();
        calls().glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        buffer_.release();
        // Waiting here, rather than in the canvas, keeps the GUI thread free.
        GLsync copied = calls().glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        constexpr GLuint64 patienceInNanoseconds = 5'000'000'000;
        const GLenum waited = calls().glClientWaitSync(copied, GL_SYNC_FLUSH_COMMANDS_BIT, patienceInNanoseconds);
        calls().glDeleteSync(copied);
        const GLenum error = calls().glGetError();
        if (error != GL_NO_ERROR || waited == GL_WAIT_FAILED || waited == GL_TIMEOUT_EXPIRED)
            throw DeviceError(TR("ui", "OpenGL could not take the frame (error %1)."), error);
    }

private:
    QOpenGLContext context_;
    QOpenGLBuffer buffer_{QOpenGLBuffer::PixelUnpackBuffer};
    QOpenGLTexture first_{QOpenGLTexture::Target2D}, second_{QOpenGLTexture::Target2D};
    bool usable_ = false;
};

FrameExchange::FrameExchange() {
    auto surface = std::make_unique<QOffscreenSurface>();
    surface->create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(surface.get())) return;
    // OpenGL in software takes several times as long as a plain widget, on the very cores that run the filters.
    const QByteArray renderer(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    const bool inSoftware = renderer.contains("llvmpipe") || renderer.contains("softpipe");
    if (!inSoftware || qEnvironmentVariableIsSet("RETICLE_SOFTWARE_OPENGL")) surface_ = std::move(surface);
}

FrameExchange::~FrameExchange() = default;

unsigned FrameExchange::makeBuffer(Index bytes) {
    if (!surface_) return 0;
    if (!gl_) gl_ = std::make_unique<WorkerGl>(*surface_);
    return gl_->resizeBuffer(int(bytes));
}

void FrameExchange::releaseBuffer() {
    const std::lock_guard lock(mutex_);
    if (frame_ && frame_->texture != 0) frame_.reset();
    for (const auto& [texture, fence] : std::exchange(readings_, {})) gl_->calls().glDeleteSync(fence);
    gl_.reset();
}

void FrameExchange::presentBuffer(const FrameInfo& info) {
    std::unique_lock lock(mutex_);
    QOpenGLTexture& texture = gl_->spare(frame_ ? frame_->texture : 0);
    const auto reading = readings_.extract(texture.textureId());
    lock.unlock();
    if (reading) {
        gl_->calls().glWaitSync(reading.mapped(), 0, GL_TIMEOUT_IGNORED);
        gl_->calls().glDeleteSync(reading.mapped());
    }
    gl_->copyBufferInto(texture, info.width, info.height);
    publish({info, texture.textureId()});
}

void FrameExchange::presentPixels(const View& pixels, const FrameInfo& info) {
    const QImage borrowed(reinterpret_cast<const uchar*>(pixels.data), info.width, info.height, 4 * pixels.rowStride,
                          QImage::Format_RGBA8888_Premultiplied);
    publish({info, 0, borrowed.copy()});
}

void FrameExchange::withFrame(const std::function<void(const Frame&)>& draw) {
    const std::lock_guard lock(mutex_);
    if (!frame_) return;
    draw(*frame_);
    if (frame_->texture == 0) return;
    QOpenGLExtraFunctions& calls = *QOpenGLContext::currentContext()->extraFunctions();
    calls.glDeleteSync(std::exchange(readings_[frame_->texture], calls.glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)));
    calls.glFlush();
}

void FrameExchange::outdateFrame() {
    const std::lock_guard lock(mutex_);
    outdated_ = true;
}

void FrameExchange::forgetOutdatedFrame() {
    const std::lock_guard lock(mutex_);
    if (outdated_) frame_.reset();
}

void FrameExchange::publish(Frame frame) {
    {
        const std::lock_guard lock(mutex_);
        frame_ = std::move(frame);
        outdated_ = false;
    }
    Q_EMIT frameArrived();
}

} // namespace reticle::ui
