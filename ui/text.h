#pragma once

#include <QLabel>
#include <QString>

#include "core/operation/parameter.h"

namespace reticle::ui {

QString translated(const Text& text);
QString translated(const Message& message);
/// A line for each.
QString translated(const std::vector<Message>& messages);

QString labelOf(const Parameter& parameter);

/// Enough digits to tell a sample from its neighbours in its type.
QString sampleText(double value, SampleType type);
/// About four digits; more, where that would round whole numbers, or blur a value's place in a narrow span.
QString shortText(double value, double span = 0);
/// That of an Extent.
QString unitText(const std::string& unit);
QString durationText(double seconds);
/// Rounded, such as `about 3 min left`.
QString timeLeftText(double seconds);
/// Such as `512 × 512 × 40`.
QString sizeText(const Size& size);
/// Its own name, or else its colour or its number.
QString channelName(const ImageInfo& image, Index channel);
/// Such as `0.2 × 0.2 × 1 µm`.
QString spacingText(const ImageInfo& image);

// Qt reads markup into labels, tool tips and menus. These keep a user's text as it is.
QLabel* plainLabel(const QString& text = {}, const char* styleName = "");
QString plainToolTip(const QString& text);
QString plainMenuText(QString text);

} // namespace reticle::ui
