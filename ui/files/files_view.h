#pragma once

#include <QListView>

#include "ui/files/browser.h"
#include "ui/files/thumbnails.h"

namespace reticle::ui {

/// A grid of a folder's thumbnails. A click steps to an image; a double click opens it anew, or enters a folder.
class FilesView : public QListView {
    Q_OBJECT

public:
    FilesView(Browser& browser, const Toolkit& toolkit);

    Thumbnails& thumbnails() { return thumbnails_; }

Q_SIGNALS:
    void wantsAsRaw(const QString& path);
    void wantsAsLayer(const QString& path);

private:
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    void choose(const QModelIndex& index);
    void markCurrent(bool scroll);

    Browser& browser_;
    Thumbnails thumbnails_;
    bool scrollDue_ = false;
};

} // namespace reticle::ui
