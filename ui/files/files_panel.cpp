#include "ui/files/files_panel.h"

#include <QBoxLayout>

#include "ui/style/theme.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

QToolButton* iconButton(const char* name, const QString& text, const QString& help) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon(name));
    button->setAccessibleName(text);
    button->setToolTip(plainToolTip(help.isEmpty() ? text : text + '\n' + help));
    return button;
}

} // namespace

FilesPanel::FilesPanel(Browser& browser, Storage& storage, const Toolkit& toolkit)
    : view_(new FilesView(browser, toolkit)) {
    FolderModel& model = browser.model();
    QToolButton* up = iconButton("up", tr("Folder above"), {});
    QLabel *place = plainLabel(), *count = plainLabel({}, "quiet");
    place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    count->setObjectName("count");
    auto* filter = new QLineEdit;
    filter->setObjectName("nameFilter");
    filter->setAccessibleName(tr("Filter by name"));
    filter->setPlaceholderText(tr("Filter by name"));
    filter->setClearButtonEnabled(true);
    QToolButton* stack = iconButton("stack", tr("Open as a stack"),
                                    tr("Stacks the DICOM slices or numbered planes that are listed here."));
    QToolButton* follow =
        iconButton("follow", tr("Follow new files"), tr("Opens each new image as soon as it is whole."));
    follow->setCheckable(true);

    auto *top = new QHBoxLayout, *tools = new QHBoxLayout;
    top->setContentsMargins(0, 0, 8, 0);
    top->addWidget(up);
    top->addWidget(place, 1);
    top->addWidget(count);
    tools->setContentsMargins(3, 0, 4, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{filter, stack, follow}) tools->addWidget(widget);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(9, 0, 2, 4);
    column->setSpacing(4);
    column->addLayout(top);
    column->addLayout(tools);
    column->addWidget(view_, 1);

    connect(up, &QToolButton::clicked, this, [&model] { model.setFolder(model.folder().parent_path()); });
    connect(stack, &QToolButton::clicked, this,
            [&] { storage.openImage({.name = model.folder(), .nameFilter = model.filter()}); });
    connect(follow, &QToolButton::toggled, &browser, &Browser::setFollowing);
    connect(filter, &QLineEdit::textChanged, &model, &FolderModel::setFilter);
    const auto refresh = [=, &model] {
        const std::filesystem::path& folder = model.folder();
        const int all = model.imageCount(),
                  shown = int(std::ranges::count(model.entries(), FolderEntry::Kind::Image, &FolderEntry::kind));
        place->setText(folder.empty() ? tr("No folder")
                                      : QString::fromStdString(folder.has_filename() ? folder.filename() : folder));
        place->setToolTip(plainToolTip(QString::fromStdString(folder)));
        count->setText(!model.isScanned()
                           ? QString()
                           : (shown == all ? tr("%n image(s)", nullptr, all) : tr("%1 of %2").arg(shown).arg(all)));
        up->setEnabled(folder.has_filename());
        for (QWidget* widget : std::initializer_list<QWidget*>{filter, stack, follow})
            widget->setEnabled(!folder.empty());
    };
    connect(&model, &FolderModel::modelReset, this, refresh);
    refresh();
}

} // namespace reticle::ui
