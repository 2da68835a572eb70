#include "ui/window/banner.h"

#include <QHBoxLayout>
#include <QStyle>
#include <QToolButton>

#include "ui/style/theme.h"
#include "ui/text.h"

namespace reticle::ui {

Banner::Banner() : text_(plainLabel()) {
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
    present(message, "banner");
}

void Banner::warn(const QString& message) {
    present(message, "notice");
}

void Banner::advise(const QString& message) {
    present(message, "advice");
}

void Banner::present(const QString& message, const char* look) {
    setProperty("look", look);
    style()->unpolish(this);
    style()->polish(this);
    constexpr int longest = 1200;
    text_->setText(message.size() > longest ? message.left(longest) + "…" : message);
    show();
}

} // namespace reticle::ui
