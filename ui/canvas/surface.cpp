#include "ui/canvas/surface.h"

#include <QOpenGLTexture>
#include <QOpenGLTextureBlitter>
#include <QOpenGLWidget>
#include <QPainter>

namespace reticle::ui {
namespace {

class GlSurface final : public QOpenGLWidget {
public:
    GlSurface(FrameExchange& frames, Placement place) : frames_(frames), place_(std::move(place)) {}
    ~GlSurface() override {
        makeCurrent();
        blitter_.destroy();
        uploaded_.destroy();
        doneCurrent();
    }

private:
    void paintGL() override {
        QOpenGLFunctions& gl = *context()->functions();
        const QColor background = palette().window().color();
        gl.glClearColor(background.redF(), background.greenF(), background.blueF(), 1);
        gl.glClear(GL_COLOR_BUFFER_BIT);
        if (!blitter_.create()) return;
        frames_.withFrame([&](const Frame& frame) {
            const GLuint texture = frame.texture != 0 ? frame.texture : upload(frame.image);
            // A camera's coarse frame is enlarged smoothly; an image's pixels stay sharp.
            const GLint filter = frame.info.mapping ? GL_NEAREST : GL_LINEAR;
            gl.glBindTexture(GL_TEXTURE_2D, texture);
            gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
            gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
            gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
            gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
            gl.glEnable(GL_BLEND);
            gl.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
            const QRect whole({}, size() * devicePixelRatio());
            blitter_.bind();
            gl.glEnable(GL_SCISSOR_TEST);
            for (const auto& [place, within] : place_(frame.info)) {
                gl.glScissor(within.x(), whole.bottom() - within.bottom(), within.width(), within.height());
                blitter_.blit(texture, QOpenGLTextureBlitter::targetTransform(place, whole),
                              QOpenGLTextureBlitter::OriginTopLeft);
            }
            gl.glDisable(GL_SCISSOR_TEST);
            blitter_.release();
            gl.glDisable(GL_BLEND);
        });
    }

    GLuint upload(const QImage& image) {
        if (uploaded_.isStorageAllocated() && image.cacheKey() == uploadedKey_) return uploaded_.textureId();
        if (!uploaded_.isStorageAllocated() || QSize(uploaded_.width(), uploaded_.height()) != image.size()) {
            uploaded_.destroy();
            uploaded_.setFormat(QOpenGLTexture::RGBA8_UNorm);
            uploaded_.setSize(image.width(), image.height());
            uploaded_.allocateStorage();
        }
        uploaded_.setData(QOpenGLTexture::RGBA, QOpenGLTexture::UInt8, image.constBits());
        uploadedKey_ = image.cacheKey();
        return uploaded_.textureId();
    }

    FrameExchange& frames_;
    Placement place_;
    QOpenGLTextureBlitter blitter_;
    QOpenGLTexture uploaded_{QOpenGLTexture::Target2D};
    qint64 uploadedKey_ = 0;
};

class PlainSurface final : public QWidget {
public:
    PlainSurface(FrameExchange& frames, Placement place) : frames_(frames), place_(std::move(place)) {}

private:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), palette().window());
        painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
        frames_.withFrame([&](const Frame& frame) {
            painter.setRenderHint(QPainter::SmoothPixmapTransform, !frame.info.mapping);
            for (const auto& [place, within] : place_(frame.info)) {
                painter.setClipRect(within);
                painter.drawImage(place, frame.image);
            }
        });
    }

    FrameExchange& frames_;
    Placement place_;
};

} // namespace

QWidget* makeSurface(FrameExchange& frames, const Placement& place) {
    QWidget* surface =
        frames.hasOpenGl() ? static_cast<QWidget*>(new GlSurface(frames, place)) : new PlainSurface(frames, place);
    QObject::connect(&frames, &FrameExchange::frameArrived, surface, qOverload<>(&QWidget::update));
    return surface;
}

} // namespace reticle::ui
