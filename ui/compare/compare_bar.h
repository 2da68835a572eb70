#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

#include "core/likeness.h"
#include "ui/model/inquiry.h"

namespace reticle::ui {

/// Above the canvas while it compares: with what and how, and how alike the two planes are.
class CompareBar : public QFrame {
    Q_OBJECT

public:
    CompareBar(Document& document, Renderer& renderer);

    /// Holds the shown node against its input, or ends the comparison.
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
    void showLikeness(const Likeness& likeness);

    Document& document_;
    Inquiry inquiry_;
    QComboBox *file_, *node_, *mode_;
    QCheckBox* sameContrast_ = new QCheckBox(tr("Same contrast"));
    QLabel* likeness_;
};

} // namespace reticle::ui
