#include "ui/editors/code_view.h"

#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

#include "ui/style/theme.h"

namespace reticle::ui {

class CodeView::Gutter final : public QWidget {
public:
    explicit Gutter(CodeView& view) : QWidget(&view), view_(view) {}

private:
    void paintEvent(QPaintEvent*) override { view_.paintNumbers(); }

    CodeView& view_;
};

CodeView::CodeView() : gutter_(new Gutter(*this)) {
    setAccessibleName(tr("Code"));
    QFont fixed("monospace");
    fixed.setStyleHint(QFont::Monospace);
    setFont(fixed);
    setLineWrapMode(NoWrap);
    setTabStopDistance(fontMetrics().horizontalAdvance("0000"));
    setViewportMargins(fontMetrics().horizontalAdvance("00000"), 0, 0, 0);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
}

void CodeView::showErrors(const std::map<int, QString>& errors) {
    QList<QTextEdit::ExtraSelection> marks;
    for (const auto& [number, words] : errors) {
        const QTextBlock line = document()->findBlockByNumber(std::clamp(number, 1, blockCount()) - 1);
        QTextEdit::ExtraSelection mark{QTextCursor(line), {}};
        mark.format.setBackground(withAlpha(Theme::current().danger, 40));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        mark.format.setToolTip(words);
        marks << mark;
    }
    setExtraSelections(marks);
    // The cursor stays, since the user may be typing on.
    if (!marks.isEmpty()) verticalScrollBar()->setValue(marks.front().cursor.blockNumber() - 5);
    viewport()->update();
}

void CodeView::paintEvent(QPaintEvent* event) {
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(Theme::current().danger);
    for (const QTextEdit::ExtraSelection& mark : extraSelections()) {
        const QTextBlock line = mark.cursor.block();
        const QRectF rest = placeOf(line).adjusted(line.layout()->maximumWidth() + 24, 0, 0, 0);
        painter.drawText(rest, Qt::AlignLeft | Qt::TextDontClip, mark.format.toolTip());
    }
}

void CodeView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    gutter_->setGeometry(QRect(contentsRect().topLeft(), QSize(viewportMargins().left(), viewport()->height())));
}

void CodeView::keyPressEvent(QKeyEvent* event) {
    static const QRegularExpression indentation("^[ \t]*");
    if (event->key() == Qt::Key_Return && event->modifiers() == Qt::NoModifier)
        insertPlainText('\n' + indentation.match(textCursor().block().text()).captured());
    else
        QPlainTextEdit::keyPressEvent(event);
}

void CodeView::paintNumbers() {
    QPainter painter(gutter_);
    painter.setPen(Theme::current().quiet);
    for (QTextBlock line = firstVisibleBlock(); line.isValid() && placeOf(line).top() < height(); line = line.next())
        painter.drawText(QRectF(0, placeOf(line).top(), gutter_->width() - 6, fontMetrics().height()), Qt::AlignRight,
                         QString::number(line.blockNumber() + 1));
}

QRectF CodeView::placeOf(const QTextBlock& line) const {
    return blockBoundingGeometry(line).translated(contentOffset());
}

} // namespace reticle::ui
