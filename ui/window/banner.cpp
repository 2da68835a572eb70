#include "ui/window/banner.h"

#include <QBoxLayout>
#include <QFrame>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

#include "ui/style/theme.h"
#include "ui/text.h"

namespace reticle::ui {

class Banner::Line : public QFrame {
public:
    Line() {
        text_->setWordWrap(true);
        text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
        // A long path must not widen the window.
        text_->setMinimumWidth(100);
        auto* dismiss = new QToolButton;
        dismiss->setIcon(icon("close"));
        dismiss->setAccessibleName(Banner::tr("Dismiss"));
        connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
        connect(button_, &QPushButton::clicked, this, [this] {
            hide();
            std::exchange(accept_, {})();
        });

        connect(other_, &QPushButton::clicked, this, [this] {
            hide();
            std::exchange(otherwise_, {})();
        });
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(14, 8, 8, 8);
        row->addWidget(text_, 1);
        row->addWidget(button_);
        row->addWidget(other_);
        row->addWidget(dismiss, 0, Qt::AlignTop);
        hide();
    }

    void present(const Offer& offer, const char* look) {
        setProperty("look", look);
        style()->unpolish(this);
        style()->polish(this);
        constexpr int longest = 1200;
        text_->setText(offer.message.size() > longest ? offer.message.left(longest) + "…" : offer.message);
        accept_ = offer.accept;
        button_->setText(offer.button);
        button_->setObjectName(accept_ ? "offer" : "");
        button_->setVisible(bool(accept_));
        otherwise_ = offer.otherwise;
        other_->setText(offer.otherButton);
        other_->setObjectName(otherwise_ ? "otherOffer" : "");
        other_->setVisible(bool(otherwise_));
        show();
    }

    QString message() const { return isHidden() ? QString() : text_->text(); }

private:
    QLabel* text_ = plainLabel();
    QPushButton *button_ = new QPushButton, *other_ = new QPushButton;
    std::function<void()> accept_, otherwise_;
};

Banner::Banner() : problem_(new Line), advice_(new Line) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(problem_);
    column->addWidget(advice_);
}

void Banner::say(const QString& message) {
    problem_->present({message}, "banner");
}

void Banner::warn(const QString& message) {
    problem_->present({message}, "notice");
}

void Banner::advise(const QString& message) {
    offer({message});
}

void Banner::offer(const Offer& offer) {
    advice_->present(offer, "advice");
}

void Banner::withdraw(const QString& message) {
    for (Line* line : {problem_, advice_})
        if (line->message() == message) line->hide();
}

void Banner::clear() {
    problem_->hide();
    advice_->hide();
}

QString Banner::message() const {
    return (problem_->message() + '\n' + advice_->message()).trimmed();
}

} // namespace reticle::ui
