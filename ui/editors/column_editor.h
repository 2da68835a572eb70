#pragma once

#include <QCompleter>
#include <QLineEdit>
#include <QMenu>
#include <QStringListModel>

#include "ui/editors/editor.h"

namespace reticle::ui {

/// A field for a formula or for names of columns. It completes them as they are typed, and offers them in a menu.
class ColumnEditor final : public Editor {
    Q_OBJECT

public:
    explicit ColumnEditor(const Parameter& parameter);

    void display(const Hints& hints) override;
    bool isWide() const override { return role_ == Role::Formula; }

private:
    QString spelt(const std::string& column) const;
    /// Where the name that ends at the cursor begins.
    int wordStart() const;
    void offerCompletions();
    void complete(const QString& name);
    void listColumns(QMenu& menu);
    void insert(const QString& name);
    void commit();

    Role role_;
    QLineEdit* field_ = new QLineEdit;
    QStringListModel* names_ = new QStringListModel(this);
    QCompleter* completer_ = new QCompleter(names_, this);
    std::shared_ptr<const Table> columns_;
};

} // namespace reticle::ui
