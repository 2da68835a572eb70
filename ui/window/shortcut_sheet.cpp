#include "ui/window/shortcut_sheet.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QScreen>

#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

struct Section {
    QString title;
    std::vector<std::pair<QString, QString>> rows; ///< What is done, and by which keys.
};

QString keys(const QKeySequence& sequence) {
    return sequence.toString(QKeySequence::NativeText);
}

std::vector<Section> sectionsOutsideMenus() {
    const auto arrows = [](Qt::KeyboardModifiers with, const QString& which) {
        return keys(QKeyCombination(with, Qt::Key_A)).chopped(1) + which;
    };
    return {{ShortcutSheet::tr("On the canvas"),
             {{ShortcutSheet::tr("Pan, turn or move the crosshair"), "← → ↑ ↓"},
              {ShortcutSheet::tr("Step through z or t"), ",  ."},
              {ShortcutSheet::tr("Window and level"), ShortcutSheet::tr("Right drag")},
              {ShortcutSheet::tr("Play or pause"), keys(Qt::Key_Space)},
              {ShortcutSheet::tr("Move the wipe"), arrows(Qt::ShiftModifier, "← →")},
              {ShortcutSheet::tr("Place a region, or close a polygon"), keys(Qt::Key_Return)},
              {ShortcutSheet::tr("Move the region"), arrows(Qt::ControlModifier, "← → ↑ ↓")},
              {ShortcutSheet::tr("Resize the region"), arrows(Qt::ControlModifier | Qt::ShiftModifier, "← → ↑ ↓")},
              {ShortcutSheet::tr("Delete the region"), keys(Qt::Key_Delete)}}},
            {ShortcutSheet::tr("In the graph"),
             {{ShortcutSheet::tr("Select a node"), "↑ ↓"},
              {ShortcutSheet::tr("Find a filter"), "A – Z"},
              {ShortcutSheet::tr("Move the node"), arrows(Qt::ControlModifier, "↑ ↓")},
              {ShortcutSheet::tr("Switch it on or off"), keys(Qt::Key_Space)},
              {ShortcutSheet::tr("Rewire it"), keys(Qt::Key_Menu)},
              {ShortcutSheet::tr("Delete it"), keys(Qt::Key_Delete)}}}};
}

} // namespace

ShortcutSheet::ShortcutSheet(const std::vector<Command>& commands, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Keyboard Shortcuts"));
    std::vector<Section> sections;
    for (const Command& command : commands) {
        if (command.keys().isEmpty()) continue;
        if (sections.empty() || sections.back().title != command.menus.front())
            sections.push_back({command.menus.front()});
        // Undo and Redo also name the step.
        sections.back().rows.emplace_back(withoutMarks(command.action->text()).section(':', 0, 0), command.keys());
    }
    std::ranges::move(sectionsOutsideMenus(), std::back_inserter(sections));

    constexpr int columns = 3;
    size_t lines = 1, placed = 0;
    for (const Section& section : sections) lines += section.rows.size() + 2;
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setVerticalSpacing(4);
    std::array<int, columns> filled{};
    for (const Section& section : sections) {
        const int column = int((placed + section.rows.size() / 2) * columns / lines), left = 3 * column;
        int& row = filled[column];
        if (row > 0) grid->addWidget(plainLabel(), row++, left);
        grid->addWidget(plainLabel(section.title, "heading"), row++, left, 1, 2);
        for (const auto& [what, key] : section.rows) {
            grid->addWidget(plainLabel(what), row, left);
            grid->addWidget(plainLabel(key, "quiet"), row++, left + 1, Qt::AlignRight);
        }
        if (column > 0) grid->setColumnMinimumWidth(left - 1, 16);
        placed += section.rows.size() + 2;
    }
    grid->setRowStretch(grid->rowCount(), 1);

    QScrollArea* area = scrolling(page);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    area->setFocusPolicy(Qt::TabFocus);
    area->setAccessibleName(windowTitle());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* all = new QVBoxLayout(this);
    all->addWidget(area);
    all->addWidget(buttons);
    resize((page->sizeHint() + QSize(40, 70)).boundedTo(screen()->availableSize() * 0.95));
}

} // namespace reticle::ui
