#include "ui/window/banner.h"

#include <QHBoxLayout>
#include <QToolButton>

#include "ui/style/theme.h"
#include "ui/text.h"

namespace reticle::ui {

Banner::Banner() : text_(plainLabel()) {
    setProperty("look", "banner");
    text_->setWordWrap(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path must not widen the window.
    text_->setMinimumWidth(100);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(icon("close"));
    dismiss->setAccessibleName(tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 8, 8, 8);
    row->addWidget(text_, 1);
    row->addWidget(dismiss, 0, Qt::AlignTop);
    hide();
}

void Banner::say(const QString& message) {
    constexpr int longest = 1200;
    text_->setText(message.size() > longest ? message.left(longest) + "…" : message);
    show();
}

} // namespace reticle::ui
