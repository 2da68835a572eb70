#include "ui/editors/column_editor.h"

#include <QAbstractItemView>
#include <QHBoxLayout>

#include "ui/model/gate_edits.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

ColumnEditor::ColumnEditor(const Parameter& parameter) : role_(parameter.role) {
    field_->setAccessibleName(labelOf(parameter));
    completer_->setWidget(field_);
    completer_->setCaseSensitivity(Qt::CaseInsensitive);
    completer_->setMaxVisibleItems(12);
    QToolButton* list = smallButton(tr("Columns"), tr("Those of the table that this node takes."));
    list->setPopupMode(QToolButton::InstantPopup);
    list->setMenu(new QMenu(list));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(field_, 1);
    row->addWidget(list);

    connect(list->menu(), &QMenu::aboutToShow, this, [this, list] { listColumns(*list->menu()); });
    connect(field_, &QLineEdit::textEdited, this, &ColumnEditor::offerCompletions);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &ColumnEditor::complete);
    connect(field_, &QLineEdit::editingFinished, this, [this] {
        // Enter in the list takes a name, and the formula goes on.
        if (field_->isModified() && !completer_->popup()->isVisible()) commit();
    });
}

void ColumnEditor::display(const Hints& hints) {
    const QString text = QString::fromStdString(std::get<std::string>(hints.value));
    if (!field_->isModified() && field_->text() != text) field_->setText(text);
    columns_ = hints.columns;
}

QString ColumnEditor::spelt(const std::string& column) const {
    return role_ == Role::Formula ? nameInFormula(column) : QString::fromStdString(column);
}

int ColumnEditor::wordStart() const {
    const QString text = field_->text();
    int start = field_->cursorPosition();
    while (start > 0 && (text[start - 1].isLetterOrNumber() || text[start - 1] == '_' || text[start - 1] == '`'))
        --start;
    return start;
}

void ColumnEditor::offerCompletions() {
    const QString before = field_->text().left(field_->cursorPosition()), word = before.mid(wordStart());
    QStringList names;
    for (const Table::Column& column : columns_ ? columns_->columns : std::vector<Table::Column>())
        names << spelt(column.name);
    names_->setStringList(names);
    completer_->setCompletionPrefix(word);
    const bool isInText = before.count('"') % 2 == 1;
    if (word.isEmpty() || isInText || names.contains(word) || completer_->completionCount() == 0) {
        completer_->popup()->hide();
        return;
    }
    completer_->complete();
    completer_->popup()->setCurrentIndex(completer_->completionModel()->index(0, 0));
}

void ColumnEditor::complete(const QString& name) {
    const int start = wordStart();
    field_->setSelection(start, field_->cursorPosition() - start);
    field_->insert(name);
    field_->setModified(true);
    if (role_ == Role::Column) commit();
}

void ColumnEditor::listColumns(QMenu& menu) {
    menu.clear();
    menu.setToolTipsVisible(true);
    for (const Table::Column& column : columns_ ? columns_->columns : std::vector<Table::Column>())
        menu.addAction(plainMenuText(QString::fromStdString(column.heading())), this,
                       [this, name = spelt(column.name)] { insert(name); })
            ->setToolTip(plainToolTip(translated(column.help)));
}

void ColumnEditor::insert(const QString& name) {
    if (role_ == Role::Formula) {
        field_->insert(name);
        field_->setModified(true);
        field_->setFocus();
        return;
    }
    field_->setText(role_ == Role::Column || field_->text().trimmed().isEmpty() ? name : field_->text() + ';' + name);
    commit();
}

void ColumnEditor::commit() {
    field_->setModified(false);
    Q_EMIT edited(field_->text().trimmed().toStdString());
}

} // namespace reticle::ui
