#include "ui/files/files_view.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "ui/files/caption.h"
#include "ui/style/theme.h"

namespace reticle::ui {
namespace {

using Occasion = Storage::Occasion;

class Card final : public QStyledItemDelegate {
public:
    Card(FolderModel& model, Thumbnails& thumbnails, QListView* view)
        : QStyledItemDelegate(view), model_(model), thumbnails_(thumbnails), view_(*view) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return view_.gridSize(); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const FolderEntry& entry = model_.entries()[index.row()];
        const bool chosen = option.state.testFlag(QStyle::State_Selected),
                   folder = entry.kind == FolderEntry::Kind::Folder;
        const QRect well = option.rect.adjusted(3, 3, -3, -option.fontMetrics.height() - 5);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(Qt::NoPen);
        painter->setBrush(folder ? theme.raised : theme.field);
        painter->drawRoundedRect(well, 5, 5);

        const QImage* image = folder ? nullptr : thumbnails_.of(entry);
        if (image && !image->isNull()) {
            QRect place({}, image->size().scaled(well.size() - QSize(4, 4), Qt::KeepAspectRatio).expandedTo({1, 1}));
            place.moveCenter(well.center());
            const double ratio = painter->device()->devicePixelRatio();
            painter->drawImage(place,
                               image->scaled(place.size() * ratio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        } else if (folder || image) {
            icon(folder ? "open" : "file")
                .paint(painter, QRect(well.center() - QPoint(15, 15), QSize(32, 32)), Qt::AlignCenter, QIcon::Disabled);
        }
        if (chosen || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(QPen(chosen ? theme.accent : theme.quiet, chosen ? 2 : 1));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(well, 5, 5);
        }
        painter->setPen(chosen ? theme.text : theme.quiet);
        painter->setFont(option.font);
        QStringList neighbours;
        for (const int row : {index.row() - 1, index.row() + 1})
            if (row >= 0 && row < model_.rowCount()) neighbours << model_.entries()[row].name();
        painter->drawText(option.rect.adjusted(0, 0, 0, -2), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextSingleLine,
                          captionOf(entry.name(), neighbours, option.fontMetrics, well.width()));
        painter->restore();
    }

private:
    FolderModel& model_;
    Thumbnails& thumbnails_;
    QListView& view_;
};

} // namespace

FilesView::FilesView(Browser& browser, const Toolkit& toolkit) : browser_(browser), thumbnails_(toolkit) {
    FolderModel& model = browser.model();
    setAccessibleName(tr("Files"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setMouseTracking(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    setFont(small);
    setModel(&model);
    setItemDelegate(new Card(model, thumbnails_, this));

    connect(this, &QListView::clicked, this, &FilesView::choose);
    connect(this, &QListView::doubleClicked, this, [this, &model](const QModelIndex& index) {
        if (const FolderEntry entry = model.entries()[index.row()]; entry.kind == FolderEntry::Kind::Folder)
            model.setFolder(entry.path);
        else
            browser_.open(entry, Occasion::Asked);
    });
    connect(&thumbnails_, &Thumbnails::made, this,
            [this, &model](const std::string& path) { update(model.index(model.rowOf(path))); });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this] {
        thumbnails_.forgetWishes();
        viewport()->update();
    });
    connect(&browser, &Browser::currentChanged, this, [this] { markCurrent(true); });
    connect(&model, &FolderModel::modelReset, this, [this] {
        thumbnails_.forgetWishes();
        markCurrent(scrollDue_);
    });
}

void FilesView::resizeEvent(QResizeEvent* event) {
    // The view keeps a little room for itself, and wraps without it.
    const int room = viewport()->width() - 4, columns = std::max(room / 76, 1), side = room / columns;
    setGridSize({side, side * 7 / 8 + fontMetrics().height()});
    QListView::resizeEvent(event);
}

void FilesView::contextMenuEvent(QContextMenuEvent* event) {
    const QModelIndex index = event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (!index.isValid()) return;
    const FolderEntry entry = browser_.model().entries()[index.row()];
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (entry.kind == FolderEntry::Kind::Folder)
        menu->addAction(tr("Open"), this, [this, entry] { browser_.openFolder(entry.path); });
    else
        menu->addAction(tr("Open as Raw Data…"), this,
                        [this, entry] { Q_EMIT wantsAsRaw(QString::fromStdString(entry.path)); });
    if (browser_.current() != entry.path)
        menu->addAction(tr("Show as a Layer"), this,
                        [this, entry] { Q_EMIT wantsAsLayer(QString::fromStdString(entry.path)); });
    menu->popup(event->globalPos());
}

void FilesView::keyPressEvent(QKeyEvent* event) {
    const QModelIndex before = currentIndex();
    if (before.isValid() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        Q_EMIT doubleClicked(before);
    } else if (FolderModel& model = browser_.model(); event->key() == Qt::Key_Backspace && !model.folder().empty()) {
        model.setFolder(model.folder().parent_path());
    } else {
        QListView::keyPressEvent(event);
        if (currentIndex() != before) choose(currentIndex());
    }
}

void FilesView::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    const FolderModel& model = browser_.model();
    if (model.rowCount() > 0 || (!model.isScanned() && !model.folder().empty())) return;
    QString notice = model.imageCount() > 0 ? tr("No name matches.") : tr("No images here yet.");
    if (model.folder().empty()) notice = tr("Open an image or a folder to browse it here.");
    if (!model.failure().isEmpty()) notice = model.failure();
    QPainter painter(viewport());
    painter.setPen(Theme::current().quiet);
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, notice);
}

void FilesView::choose(const QModelIndex& index) {
    if (!index.isValid()) return;
    const FolderEntry entry = browser_.model().entries()[index.row()];
    if (entry.kind == FolderEntry::Kind::Image && entry.path != browser_.current())
        browser_.open(entry, Occasion::Step);
}

/// The folder may be listed only after its image has opened.
void FilesView::markCurrent(bool scroll) {
    const QModelIndex index = browser_.model().index(browser_.model().rowOf(browser_.current()));
    scrollDue_ = scroll && !index.isValid();
    setAutoScroll(scroll);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    setAutoScroll(true);
}

} // namespace reticle::ui
