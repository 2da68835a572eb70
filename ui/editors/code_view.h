#pragma once

#include <QPlainTextEdit>

namespace reticle::ui {

/// A code editor with line numbers, and compiler errors beside their lines.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    CodeView();

    /// By line, from 1. Each stays with its line while the text is edited.
    void showErrors(const std::map<int, QString>& errors);

private:
    class Gutter;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintNumbers();
    QRectF placeOf(const QTextBlock& line) const;

    QWidget* gutter_;
};

} // namespace reticle::ui
