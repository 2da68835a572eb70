#pragma once

#include <QTreeWidget>

#include "core/batch/batch_run.h"

namespace reticle::ui {

/// The list of a batch's inputs, without duplicates, and the outcome of each.
class InputList : public QTreeWidget {
    Q_OBJECT

public:
    InputList();

    void add(const QStringList& paths);
    /// Replaces the list by an experiment's images, which keep their names.
    void setImages(const std::filesystem::path& folder, const std::vector<std::string>& names);
    void removeSelected();

    /// The folder that holds all the inputs; empty if there is none.
    const std::filesystem::path& folder() const { return folder_; }
    /// From that folder, and in the list's order.
    std::vector<std::string> names() const;
    Outcome::State stateOf(const std::string& name) const;
    int count(Outcome::State state) const { return counts_[size_t(state)]; }

    void note(const std::string& name, const Outcome& outcome);
    void forgetOutcomes();

Q_SIGNALS:
    void changed();

private:
    void rename();

    std::filesystem::path folder_;
    std::map<std::string, QTreeWidgetItem*> rows_;
    std::array<int, 5> counts_{};
};

} // namespace reticle::ui
