#include "ui/text.h"

#include <fmt/format.h>

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

#include "core/base/units.h"

namespace reticle::ui {

QString translated(const Text& text) {
    static const QRegularExpression forCommandLine(R"(\[\[[^|\]]*\|?(.*?)\]\])");
    return QCoreApplication::translate(text.context, text.source).replace(forCommandLine, "\\1");
}

QString translated(const Message& message) {
    return QString::fromStdString(message.render([](const Text& text) { return translated(text).toStdString(); }));
}

QString translated(const std::vector<Message>& messages) {
    QStringList lines;
    for (const Message& message : messages) lines << translated(message);
    return lines.join('\n');
}

QString labelOf(const Parameter& parameter) {
    return *parameter.label.source == 0 ? QString::fromStdString(parameter.key) : translated(parameter.label);
}

QString sampleText(double value, SampleType type) {
    return QString::fromStdString(type == SampleType::Float32 ? fmt::format("{}", float(value))
                                                              : fmt::format("{}", value));
}

QString shortText(double value, double span) {
    const double size = std::abs(value);
    const double forWholes = size < 1e10 ? std::log10(size) + 1 : 0,
                 forSpan = span > 0 ? std::log10(size / span) + 3 : 0;
    const QString text = QString::number(value, 'g', int(std::min(std::max({4.0, forWholes, forSpan}), 15.0)));
    // A few more zeros read better than an exponent.
    return size >= 1e-6 && size < 1 ? QString::number(text.toDouble(), 'f', QLocale::FloatingPointShortest) : text;
}

QString unitText(const std::string& unit) {
    return unit.empty() ? translated(TR("ui", "px")) : QString::fromStdString(unit);
}

QString durationText(double seconds) {
    const qint64 whole = std::llround(seconds);
    if (whole >= 3600) return QCoreApplication::translate("ui", "%1 h %2 min").arg(whole / 3600).arg(whole / 60 % 60);
    if (whole >= 60) return QCoreApplication::translate("ui", "%1 min %2 s").arg(whole / 60).arg(whole % 60);
    if (seconds >= 1) return QCoreApplication::translate("ui", "%1 s").arg(seconds, 0, 'f', 1);
    const int decimals = seconds < 0.001 ? 2 : seconds < 0.01 ? 1 : 0;
    return QCoreApplication::translate("ui", "%1 ms").arg(1000 * seconds, 0, 'f', decimals);
}

QString timeLeftText(double seconds) {
    const auto roundedUp = [seconds](double unit) { return QString::number(std::ceil(seconds / unit), 'f', 0); };
    if (seconds < 60) return QCoreApplication::translate("ui", "about %1 s left").arg(5 * std::ceil(seconds / 5));
    if (seconds < 3 * 3600) return QCoreApplication::translate("ui", "about %1 min left").arg(roundedUp(60));
    return QCoreApplication::translate("ui", "about %1 h left").arg(roundedUp(3600));
}

QString sizeText(const Size& size) {
    const QString plane = QString("%1 × %2").arg(size.x).arg(size.y);
    return size.z > 1 ? plane + QString(" × %1").arg(size.z) : plane;
}

QString channelName(const ImageInfo& image, Index channel) {
    const std::array colours{TR("ui", "Red"), TR("ui", "Green"), TR("ui", "Blue")};
    if (const std::string name = image.channel(channel).name; !name.empty()) return QString::fromStdString(name);
    return image.rgb && channel < 3 ? translated(colours[channel])
                                    : translated(Message(TR("ui", "Channel %1"), channel));
}

QString spacingText(const ImageInfo& image) {
    const Calibration& calibration = image.calibration;
    QStringList spacing;
    for (size_t axis = 0; axis < (image.size.z > 1 ? 3 : 2); ++axis)
        spacing << (calibration.spacing[axis] ? shortText(*calibration.spacing[axis]) : "?");
    if (spacing.count("?") == spacing.size()) return QCoreApplication::translate("ui", "not stated");
    return (spacing.join(" × ") + ' ' + QString::fromStdString(symbolOf(calibration.unit))).trimmed();
}

QLabel* plainLabel(const QString& text, const char* styleName) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("look", styleName);
    return label;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

QString plainMenuText(QString text) {
    return text.replace('&', "&&");
}

} // namespace reticle::ui
