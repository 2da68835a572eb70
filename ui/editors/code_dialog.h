#pragma once

#include <QDialog>
#include <QLabel>

#include "ui/editors/code_view.h"
#include "ui/model/render_scheduler.h"

namespace reticle::ui {

/// Edits a node's code beside the canvas, which shows each run.
class CodeDialog : public QDialog {
    Q_OBJECT

public:
    /// A node has one at a time.
    static void showFor(Document& document, const RenderScheduler& scheduler, const std::string& node,
                        const Parameter& parameter, QWidget* window);

    void reject() override;

private:
    CodeDialog(Document& document, const RenderScheduler& scheduler, std::string node, const Parameter& parameter,
               QWidget* window);

    QLayout* makeButtons();
    void load(const QString& path);
    void run();
    void follow();
    void showProblem();

    Document& document_;
    const RenderScheduler& scheduler_;
    std::string node_;
    const Parameter& parameter_;
    CodeView* view_ = new CodeView;
    QLabel* problem_;
    QString running_; ///< The node's code.
};

} // namespace reticle::ui
