#pragma once

#include <QDialog>

#include "ui/model/storage.h"

namespace reticle::ui {

/// Lists the series of the open image's file, and opens the one that is chosen. It deletes itself.
class SeriesChooser : public QDialog {
    Q_OBJECT

public:
    SeriesChooser(const Document& document, Storage& storage, QWidget* parent);
};

} // namespace reticle::ui
