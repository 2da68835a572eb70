#include "ui/graph/graph_panel.h"

#include <QStackedWidget>

#include "ui/editors/parameter_panel.h"
#include "ui/metadata/metadata_panel.h"
#include "ui/style/widgets.h"

namespace reticle::ui {

GraphPanel::GraphPanel(Document& document, const RenderScheduler& scheduler)
    : view_(new GraphView(document, scheduler)), area_(scrolling(view_)) {
    QScrollArea *editors = scrolling(new ParameterPanel(document, scheduler)),
                *metadata = scrolling(new MetadataPanel(document));
    editors->setObjectName("editors");
    auto* settings = new QStackedWidget;
    for (QScrollArea* page : {editors, metadata}) {
        page->setProperty("look", "below");
        settings->addWidget(page);
    }
    connect(&document, &Document::graphChanged, this, [=, &document] {
        settings->setCurrentWidget(document.hasImage() && document.selected() == sourceName ? metadata : editors);
    });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(area_);
    column->addWidget(settings, 1);
    setMinimumWidth(fontMetrics().averageCharWidth() * 50);

    connect(view_, &GraphView::selectedAt, this, [this, &document](const QRect& card) {
        shareHeight();
        // Later, when the view has its new size.
        if (!document.scene().interacting)
            QTimer::singleShot(0, this,
                               [this, card] { area_->ensureVisible(0, card.center().y(), 0, card.height() / 2 + 6); });
    });
}

void GraphPanel::shareHeight() {
    area_->setFixedHeight(std::min(view_->minimumHeight(), height() * 9 / 20));
}

} // namespace reticle::ui
