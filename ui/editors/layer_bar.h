#pragma once

#include <QButtonGroup>
#include <QCheckBox>
#include <QToolButton>

namespace reticle::ui {

/// Chooses which of a filter's layers is edited, and switches each on or off. Layers count from 1.
class LayerBar : public QWidget {
    Q_OBJECT

public:
    struct Layer {
        QString name; ///< Empty for one that has no channel.
        bool shown = false;
    };

    explicit LayerBar(int count);

    void display(const std::vector<Layer>& layers);
    int current() const { return buttons_->checkedId(); }

Q_SIGNALS:
    void currentChanged();
    void switched(int layer, bool on);

private:
    QButtonGroup* buttons_ = new QButtonGroup(this);
    std::vector<QCheckBox*> switches_;
};

} // namespace reticle::ui
