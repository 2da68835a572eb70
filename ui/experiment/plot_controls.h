#pragma once

#include <QComboBox>
#include <QMenu>

#include "ui/model/experiment_results.h"

namespace reticle::ui {

/// Chooses what an experiment's plot and tests are of.
class PlotControls : public QWidget {
    Q_OBJECT

public:
    /// `actions` end its menu.
    PlotControls(Document& document, const ExperimentResults& results, QList<QAction*> actions);

    /// The choice of what colours the plate map and the list, for the caller to place.
    QComboBox* statisticBox() const { return statistic_; }

private:
    void refresh();
    void fillMenu(QMenu& menu);
    /// Each choice is a text and what it stands for.
    void addChoices(QMenu& menu, const QString& title, std::string PlotSettings::* setting,
                    const std::vector<std::pair<QString, std::string>>& choices);
    void edit(const std::function<void(PlotSettings&)>& change);

    Document& document_;
    const ExperimentResults& results_;
    QList<QAction*> actions_;
    QComboBox *of_, *by_, *kind_, *statistic_;
};

} // namespace reticle::ui
