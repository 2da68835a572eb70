#include "ui/style/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QProxyStyle>
#include <QSvgRenderer>

#include "core/image/colour_maps.h"

namespace reticle::ui {
namespace {

const Theme darkTheme{0x202226, 0x2C2F35, 0x17181B, 0x393C43, 0xE4E6EA, 0x9A9FA9, 0x4C9EFF, 0xFF7B72};
const Theme lightTheme{0xF2F3F5, 0xFFFFFF, 0xFFFFFF, 0xD0D3D9, 0x1D2025, 0x626873, 0x1769D6, 0xC4302B};
const Theme* currentTheme = &darkTheme;

class Style final : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        if (hint == SH_Slider_AbsoluteSetButtons) return Qt::LeftButton;
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup || hint == SH_UnderlineShortcut)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
};

class TintedIcon final : public QIconEngine {
public:
    explicit TintedIcon(QString path) : path_(std::move(path)) {}

    QIconEngine* clone() const override { return new TintedIcon(path_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const Theme& theme = Theme::current();
        QPixmap pixmap(size);
        if (pixmap.isNull()) return pixmap;
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(path_).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), mode == QIcon::Disabled ? withAlpha(theme.quiet, 110)
                                        : state == QIcon::On    ? theme.accent
                                                                : theme.text);
        return pixmap;
    }

private:
    QString path_;
};

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.raised, theme.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, withAlpha(theme.quiet, 130));
    }
    palette.setColor(QPalette::Base, theme.field);
    palette.setColor(QPalette::AlternateBase, theme.panel);
    palette.setColor(QPalette::ToolTipBase, theme.raised);
    palette.setColor(QPalette::PlaceholderText, theme.quiet);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::map<QString, QColor> colours{{"panel", theme.panel},
                                            {"raised", theme.raised},
                                            {"field", theme.field},
                                            {"line", theme.line},
                                            {"text", theme.text},
                                            {"quiet", theme.quiet},
                                            {"accent", theme.accent},
                                            {"danger", theme.danger},
                                            {"wash", withAlpha(theme.accent, 45)},
                                            {"alarm", withAlpha(theme.danger, 35)}};
    for (const auto& [name, colour] : colours) sheet.replace('$' + name, colour.name(QColor::HexArgb));
    return sheet;
}

} // namespace

const Theme& Theme::current() {
    return *currentTheme;
}

void Theme::apply(bool dark) {
    currentTheme = dark ? &darkTheme : &lightTheme;
    if (qApp->styleSheet().isEmpty()) QApplication::setStyle(new Style);
    QApplication::setPalette(paletteOf(current()));
    qApp->setStyleSheet(styleSheetOf(current()));
}

QIcon icon(const QString& name) {
    return QIcon(new TintedIcon(":/icons/" + name + ".svg"));
}

void paintWell(QPainter& painter, const QRect& place) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Theme::current().line);
    painter.setBrush(Theme::current().field);
    painter.drawRoundedRect(QRectF(place).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
}

QColor shadeOf(double value, const Interval& span) {
    static const std::vector<Rgb> ramp = smoothRamp(colourMap("viridis").stops);
    const Rgb colour = ramp[size_t(std::clamp((value - span.low) / span.width(), 0.0, 1.0) * double(ramp.size() - 1))];
    return {colour[0], colour[1], colour[2]};
}

QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

} // namespace reticle::ui
