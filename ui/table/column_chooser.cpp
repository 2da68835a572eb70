#include "ui/table/column_chooser.h"

#include <QDialogButtonBox>
#include <QVBoxLayout>

#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

Columns arranged(Columns columns, const ColumnChoice& choice, bool hiddenToo) {
    std::erase_if(columns, [&](const Table::Column* column) {
        return !hiddenToo && column->name != "label" && std::ranges::count(choice.hidden, column->name) > 0;
    });
    std::ranges::stable_sort(columns, {}, [&](const Table::Column* column) {
        return column->name == "label" ? -1 : std::ranges::find(choice.order, column->name) - choice.order.begin();
    });
    return columns;
}

ColumnChooser::ColumnChooser(Document& document, const Columns& columns, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Columns"));
    setAttribute(Qt::WA_DeleteOnClose);
    list_->setObjectName("columns");
    list_->setAccessibleName(tr("Columns"));
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    const ColumnChoice& before = document.graph().view.columns;
    for (const Table::Column* column : arranged(columns, before, true)) {
        if (column->name == "label") continue;
        auto* item = new QListWidgetItem(headingOf(*column), list_);
        item->setData(Qt::UserRole, QString::fromStdString(column->name));
        item->setToolTip(plainToolTip(translated(column->help)));
        item->setCheckState(std::ranges::count(before.hidden, column->name) > 0 ? Qt::Unchecked : Qt::Checked);
    }
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& text, const auto& run) {
        QToolButton* button = smallButton(text, {});
        button->setObjectName(name);
        connect(button, &QToolButton::clicked, this, run);
        row->addWidget(button);
    };
    const auto checkAll = [this](Qt::CheckState state) {
        for (int index = 0; index < list_->count(); ++index) list_->item(index)->setCheckState(state);
    };
    add("allColumns", tr("All"), [=] { checkAll(Qt::Checked); });
    add("noColumns", tr("None"), [=] { checkAll(Qt::Unchecked); });
    row->addStretch();
    add("columnUp", tr("Up"), [this] { moveCurrent(-1); });
    add("columnDown", tr("Down"), [this] { moveCurrent(1); });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel(tr("Drag them into order. A saved table has all columns."), "quiet"));
    column->addWidget(list_, 1);
    column->addLayout(row);
    column->addWidget(buttons);
    resize(360, 520);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this, &document] {
        document.edit(tr("Choose columns"), [this](Graph& graph) { graph.view.columns = choice(graph.view.columns); });
    });
}

void ColumnChooser::moveCurrent(int by) {
    const int from = list_->currentRow(), to = from + by;
    if (std::min(from, to) < 0 || to >= list_->count()) return;
    list_->insertItem(to, list_->takeItem(from));
    list_->setCurrentRow(to);
}

ColumnChoice ColumnChooser::choice(ColumnChoice before) const {
    // What was chosen for the columns of other tables stays.
    ColumnChoice chosen;
    for (int index = 0; index < list_->count(); ++index) {
        const std::string name = list_->item(index)->data(Qt::UserRole).toString().toStdString();
        std::erase(before.order, name);
        std::erase(before.hidden, name);
        chosen.order.push_back(name);
        if (list_->item(index)->checkState() != Qt::Checked) chosen.hidden.push_back(name);
    }
    std::ranges::copy(before.order, std::back_inserter(chosen.order));
    std::ranges::copy(before.hidden, std::back_inserter(chosen.hidden));
    return chosen;
}

} // namespace reticle::ui
