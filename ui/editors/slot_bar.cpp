#include "ui/editors/slot_bar.h"

#include <QGridLayout>

#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

SlotBar::SlotBar(int count) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 6, 0, 4);
    grid->setSpacing(4);
    for (int slot = 1; slot <= count; ++slot) {
        QToolButton* button = smallButton({}, tr("Edit how this channel looks."));
        button->setObjectName(QString("layer %1").arg(slot));
        button->setCheckable(true);
        button->setChecked(slot == 1);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        buttons_->addButton(button, slot);
        QCheckBox* shown = switches_.emplace_back(new QCheckBox);
        shown->setObjectName(QString("show layer %1").arg(slot));
        connect(shown, &QCheckBox::clicked, this, [this, slot](bool on) { Q_EMIT switched(slot, on); });
        const int row = (slot - 1) / 2, column = (slot - 1) % 2 * 3;
        grid->addWidget(shown, row, column);
        grid->addWidget(button, row, column + 1);
        grid->setColumnStretch(column + 1, 1);
    }
    grid->setColumnMinimumWidth(2, 6);
    connect(buttons_, &QButtonGroup::idClicked, this, &SlotBar::currentChanged);
}

void SlotBar::display(const std::vector<Slot>& slots) {
    int offered = 0;
    for (size_t index = 0; index < slots.size(); ++index) {
        const auto& [name, shown] = slots[index];
        QAbstractButton* button = buttons_->button(int(index) + 1);
        button->setText(plainMenuText(fontMetrics().elidedText(name.simplified(), Qt::ElideMiddle, 120)));
        button->setHidden(name.isEmpty());
        switches_[index]->setHidden(name.isEmpty());
        switches_[index]->setChecked(shown);
        switches_[index]->setAccessibleName(tr("Show %1").arg(name));
        if (!name.isEmpty()) ++offered;
    }
    if (buttons_->checkedButton()->isHidden()) buttons_->button(1)->setChecked(true);
    setVisible(offered > 1 || (offered == 1 && !slots.front().shown));
}

} // namespace reticle::ui
