#pragma once

#include <QComboBox>
#include <QToolButton>

#include "ui/model/document.h"

namespace reticle::ui {

/// A camera's key frames: go to one, add the present view, or replace or remove one.
class KeyFrameBar : public QWidget {
    Q_OBJECT

public:
    KeyFrameBar(Document& document, std::string node);

    void refresh();

private:
    void edit(const QString& label, const std::function<void(Node&)>& change);

    Document& document_;
    std::string node_;
    QComboBox* frames_;
    QToolButton *replace_, *remove_;
};

} // namespace reticle::ui
