#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

#include "core/region_measures.h"
#include "ui/model/inquiry.h"
#include "ui/regions/region_edits.h"
#include "ui/regions/subject.h"

namespace reticle::ui {

/// The regions with their statistics in the plane in view, the selected one's name and shape, and its profile.
class RegionsPanel : public QWidget {
    Q_OBJECT

public:
    RegionsPanel(Document& document, Renderer& renderer);

    QSize sizeHint() const override { return {600, 14 * fontMetrics().height()}; }

private:
    struct Row {
        Region region;                 ///< In the subject's pixels.
        std::optional<size_t> subject; ///< Nothing, if it lies on none's planes.
        Index channel = 0;
        QString channelName;
        std::optional<Summary> summary;
        Extent size;
    };

    QWidget* makeList();
    void showEvent(QShowEvent*) override { follow(); }
    void hideEvent(QHideEvent*) override { inquiry_.withdraw(); }
    void follow();
    /// One for each region, subject and visible channel, with no numbers yet.
    std::vector<Row> emptyRows(const std::vector<Subject>& subjects) const;
    QString titleOf(const Subject& subject) const;
    void list(std::vector<Row> rows, const QString& remark);
    QStringList cellsOf(const Row& row, const std::function<QString(double)>& text) const;
    void showSelected();
    void copy() const;

    Document& document_;
    RegionEdits edits_;
    Inquiry inquiry_;
    std::vector<Row> rows_;
    QTreeWidget* table_ = new QTreeWidget;
    QLabel* remark_;
    QLineEdit *name_ = new QLineEdit, *shape_ = new QLineEdit;
    QWidget *mask_ = nullptr, *delete_ = nullptr;
};

} // namespace reticle::ui
