#include "ui/files/series_chooser.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

#include "core/base/text.h"
#include "ui/text.h"

namespace reticle::ui {

SeriesChooser::SeriesChooser(const Document& document, Storage& storage, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Choose a Series"));
    const Source& source = document.scene().source;
    const SeriesList& list = source.reader->header().series;
    QLabel* question = plainLabel(tr("%1 holds %2 series. Which one should be opened?")
                                      .arg(document.titleOf(sourceName), QString::number(list.all.size())));
    question->setWordWrap(true);

    auto* table = new QTreeWidget;
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setTextElideMode(Qt::ElideMiddle);
    table->setHeaderLabels({tr("Number"), tr("Name"), tr("Size")});
    QList<QTreeWidgetItem*> rows;
    for (const Series& series : list.all)
        rows << new QTreeWidgetItem({QString::number(rows.size()), QString::fromStdString(series.name).simplified(),
                                     series.size ? QString::fromStdString(shapeText(*series.size)) : QString()});
    table->addTopLevelItems(rows);
    table->setCurrentItem(rows[Index(list.chosen)]);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(1, QHeaderView::Stretch);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    connect(buttons->addButton(tr("Show as a Layer"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [this, &storage, table, name = QString::fromStdString(document.scene().request.name)] {
                storage.openLayers({name}, std::to_string(table->currentIndex().row()));
                reject();
            });
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    for (QWidget* widget : std::initializer_list<QWidget*>{question, table, buttons}) column->addWidget(widget);
    resize(560, 360);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(table, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(&document, &Document::sourceChanged, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &storage,
            [&storage, table, request = document.scene().request, open = list.chosen] {
                if (const size_t chosen = table->currentIndex().row(); chosen != open) {
                    OpenRequest other = request;
                    other.series = std::to_string(chosen);
                    storage.openImage(other);
                }
            });
}

} // namespace reticle::ui
