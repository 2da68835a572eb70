#include "ui/batch/input_list.h"

#include <QHeaderView>
#include <set>

#include "ui/style/theme.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

namespace fs = std::filesystem;
using enum Outcome::State;

enum Column { NameColumn, StateColumn };
enum Field { PathField = Qt::UserRole, StateField };

fs::path pathOf(const QTreeWidgetItem* row) {
    return row->data(NameColumn, PathField).toString().toStdString();
}

} // namespace

InputList::InputList() {
    setAccessibleName(tr("Inputs"));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setHeaderLabels({tr("Input"), tr("State")});
    header()->resizeSection(NameColumn, 34 * fontMetrics().averageCharWidth());
}

void InputList::add(const QStringList& paths) {
    std::set<fs::path> known;
    for (const auto& [name, row] : rows_) known.insert(pathOf(row));
    QList<QTreeWidgetItem*> added;
    for (const QString& path : paths) {
        if (!known.insert(path.toStdString()).second) continue;
        added << new QTreeWidgetItem;
        added.back()->setData(NameColumn, PathField, path);
        added.back()->setToolTip(NameColumn, plainToolTip(path));
    }
    addTopLevelItems(added);
    rename();
}

void InputList::setImages(const fs::path& folder, const std::vector<std::string>& names) {
    if (folder == folder_ && names == this->names()) return;
    rows_.clear();
    clear();
    folder_ = folder;
    QList<QTreeWidgetItem*> rows;
    for (const std::string& name : names) rows << (rows_[name] = new QTreeWidgetItem({QString::fromStdString(name)}));
    addTopLevelItems(rows);
    forgetOutcomes();
    Q_EMIT changed();
}

void InputList::removeSelected() {
    const QList<QTreeWidgetItem*> selected = selectedItems();
    clearSelection();
    qDeleteAll(selected);
    rename();
}

void InputList::rename() {
    std::set<fs::path> folders;
    for (int row = 0; row < topLevelItemCount(); ++row) folders.insert(pathOf(topLevelItem(row)).parent_path());
    folder_ = folders.size() == 1 ? *folders.begin() : fs::path();
    rows_.clear();
    for (int index = 0; index < topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = topLevelItem(index);
        QString name = QString::fromStdString(folder_.empty() ? pathOf(row) : pathOf(row).filename());
        // On a command line, it could pass for an option, a list or a sample.
        if (!folder_.empty() && (name.startsWith('-') || name.startsWith('[') || name.startsWith("sample:")))
            name.prepend("./");
        row->setText(NameColumn, name);
        rows_[name.toStdString()] = row;
    }
    forgetOutcomes();
    Q_EMIT changed();
}

std::vector<std::string> InputList::names() const {
    std::vector<std::string> names;
    for (int row = 0; row < topLevelItemCount(); ++row)
        names.push_back(topLevelItem(row)->text(NameColumn).toStdString());
    return names;
}

Outcome::State InputList::stateOf(const std::string& name) const {
    return Outcome::State(rows_.at(name)->data(StateColumn, StateField).toInt());
}

void InputList::note(const std::string& name, const Outcome& outcome) {
    // A file may have come into an experiment's folder since it was listed.
    if (!rows_.contains(name)) return;
    --counts_[size_t(stateOf(name))];
    ++counts_[size_t(outcome.state)];
    QStringList words{std::array{QString(), tr("Running…"), tr("Done"), tr("Finished before"),
                                 translated(outcome.failure)}[size_t(outcome.state)]};
    if (outcome.rows) words << tr("%Ln row(s)", nullptr, int(*outcome.rows));
    if (!outcome.warnings.empty()) words << translated(outcome.warnings);
    QTreeWidgetItem* row = rows_.at(name);
    row->setData(StateColumn, StateField, int(outcome.state));
    row->setText(StateColumn, words.join(": ").simplified());
    row->setToolTip(StateColumn, outcome.state == Waiting ? QString() : plainToolTip(words.join('\n')));
    row->setData(StateColumn, Qt::ForegroundRole,
                 outcome.state == Failed ? QVariant(Theme::current().danger) : QVariant());
    if (outcome.state == Running && !underMouse()) scrollToItem(row);
}

void InputList::forgetOutcomes() {
    for (const auto& [name, row] : rows_) note(name, {});
    counts_ = {topLevelItemCount()};
}

} // namespace reticle::ui
