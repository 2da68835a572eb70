#pragma once

#include "ui/files/files_view.h"

namespace reticle::ui {

/// The Files dock: where the folder is, a filter, and the thumbnails.
class FilesPanel : public QWidget {
    Q_OBJECT

public:
    FilesPanel(Browser& browser, Storage& storage, const Toolkit& toolkit);

    FilesView& view() { return *view_; }

private:
    FilesView* view_;
};

} // namespace reticle::ui
