#pragma once

#include <QButtonGroup>
#include <QCheckBox>
#include <QToolButton>

namespace reticle::ui {

/// Chooses which of a filter's channel slots is edited, and switches each on or off. Slots count from 1.
class SlotBar : public QWidget {
    Q_OBJECT

public:
    struct Slot {
        QString name; ///< Empty for one that has no channel.
        bool shown = false;
    };

    explicit SlotBar(int count);

    void display(const std::vector<Slot>& slots);
    int current() const { return buttons_->checkedId(); }

Q_SIGNALS:
    void currentChanged();
    void switched(int slot, bool on);

private:
    QButtonGroup* buttons_ = new QButtonGroup(this);
    std::vector<QCheckBox*> switches_;
};

} // namespace reticle::ui
