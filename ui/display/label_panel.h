#pragma once

#include "ui/style/widgets.h"

namespace reticle::ui {

/// How masks and labels look, and what lies under them. It is there only while some are shown.
class LabelPanel : public QWidget {
    Q_OBJECT

public:
    explicit LabelPanel(Document& document);

private:
    void edit(const std::function<void(LabelDisplay&)>& change);
    void refresh();

    Document& document_;
    QComboBox *over_, *style_;
    QSlider* opacity_;
};

} // namespace reticle::ui
