#include "ui/window/welcome.h"

#include <QFileInfo>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

#include "ui/style/theme.h"
#include "ui/text.h"

namespace reticle::ui {

Welcome::Welcome(const std::vector<Sample>& samples) {
    setProperty("look", "well");
    setAttribute(Qt::WA_StyledBackground);
    QLabel* logo = plainLabel();
    logo->setPixmap(QIcon(":/reticle.svg").pixmap(QSize(64, 64), devicePixelRatio()));
    auto* open = new QPushButton(tr("Open an Image…"));
    open->setProperty("look", "primary");
    connect(open, &QPushButton::clicked, this, &Welcome::browse);
    auto* openFolder = new QToolButton;
    openFolder->setProperty("look", "link");
    openFolder->setText(tr("Open a Folder…"));
    connect(openFolder, &QToolButton::clicked, this, &Welcome::browseFolders);

    auto* cards = new QHBoxLayout;
    cards->setSpacing(12);
    cards->addStretch();
    for (const Sample& sample : samples) {
        if (sample.isForRecipe) continue;
        const QString name = QString::fromStdString(sample.name);
        auto* card = new QToolButton;
        card->setObjectName(name);
        card->setProperty("look", "card");
        card->setText(translated(sample.label));
        card->setToolTip(plainToolTip(translated(sample.help)));
        card->setIcon(icon(QString::fromStdString(baseName(sample.name))));
        card->setIconSize({44, 44});
        card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        connect(card, &QToolButton::clicked, this, [this, name] { Q_EMIT chosen(name); });
        cards->addWidget(card);
    }
    cards->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    const auto add = [column](QWidget* widget, int spaceAbove) {
        column->addSpacing(spaceAbove);
        column->addWidget(widget, 0, Qt::AlignHCenter);
    };
    column->addStretch(2);
    add(logo, 0);
    add(plainLabel("Reticle", "title"), 0);
    add(plainLabel(tr("Drop an image, a volume or a folder here."), "quiet"), 0);
    add(open, 6);
    add(openFolder, 0);
    add(plainLabel(tr("Or follow a recipe"), "quiet"), 14);
    column->addLayout(makeJobs());
    add(plainLabel(tr("Or try a sample"), "quiet"), 8);
    column->addLayout(cards);
    column->addSpacing(14);
    recent_->setSpacing(0);
    column->addLayout(recent_);
    column->addStretch(3);
}

QLayout* Welcome::makeJobs() {
    auto* row = new QHBoxLayout;
    row->addStretch();
    for (const Job& job : jobs()) {
        auto* button = new QPushButton(translated(job.title));
        auto* menu = new QMenu(button);
        for (const Recipe& recipe : job.recipes)
            menu->addAction(translated(recipe.title), this, [this, &recipe] { Q_EMIT wantsRecipe(&recipe); });
        button->setMenu(menu);
        row->addWidget(button);
    }
    row->addStretch();
    return row;
}

void Welcome::listRecent(const QStringList& paths) {
    while (const std::unique_ptr<QLayoutItem> item{recent_->takeAt(0)}) item->widget()->deleteLater();
    for (const QString& path : paths.mid(0, 4)) {
        auto* link = new QToolButton;
        link->setProperty("look", "link");
        link->setText(plainMenuText(fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 360)));
        link->setToolTip(plainToolTip(path));
        connect(link, &QToolButton::clicked, this, [this, path] { Q_EMIT chosen(path); });
        recent_->addWidget(link, 0, Qt::AlignHCenter);
    }
}

} // namespace reticle::ui
