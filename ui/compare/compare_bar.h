#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

#include "core/measure/similarity.h"
#include "ui/model/async_query.h"

namespace reticle::ui {

/// The bar above the canvas during a comparison: the other side, the mode and the similarity metrics.
class CompareBar : public QFrame {
    Q_OBJECT

public:
    CompareBar(Document& document, RenderScheduler& scheduler);

    /// Compares the shown node with its input, or ends the comparison.
    void toggle();

Q_SIGNALS:
    void wantsFile();

private:
    void connectChoices();
    void change(const std::function<void(Comparison&)>& edit);
    /// Whether the values of two nodes are of a kind, as before and after smoothing.
    bool areAlike(const std::string& node, const std::string& other) const;
    void refresh();
    void measure();
    void showSimilarity(const SimilarityMetrics& similarity);

    Document& document_;
    AsyncQuery query_;
    QComboBox *file_, *node_, *mode_;
    QCheckBox* sameContrast_ = new QCheckBox(tr("Same contrast"));
    QLabel* similarity_;
};

} // namespace reticle::ui
