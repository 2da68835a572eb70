#pragma once

#include <QString>

#include "core/project/figure.h"

namespace reticle::ui {

const std::vector<FileKind>& figureKinds();

/// The ending picks the format. It replaces a file that is there, and returns what there is to warn of.
std::vector<Message> writeFigure(const HostReader& hostReader, const Toolkit& toolkit, const Figure& figure,
                                 const QString& path);

} // namespace reticle::ui
