#include "ui/editors/code_dialog.h"

#include <QDir>
#include <QFileDialog>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QVBoxLayout>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "ui/model/graph_edits.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

void CodeDialog::showFor(Document& document, const RenderScheduler& scheduler, const std::string& node,
                         const Parameter& parameter, QWidget* window) {
    auto* dialog = window->findChild<CodeDialog*>(QString::fromStdString(node));
    if (!dialog) dialog = new CodeDialog(document, scheduler, node, parameter, window);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

CodeDialog::CodeDialog(Document& document, const RenderScheduler& scheduler, std::string node,
                       const Parameter& parameter, QWidget* window)
    : QDialog(window),
      document_(document),
      scheduler_(scheduler),
      node_(std::move(node)),
      parameter_(parameter),
      problem_(plainLabel({}, "problem")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName(QString::fromStdString(node_));
    setWindowTitle(document.titleOf(node_));
    problem_->setWordWrap(true);
    problem_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* column = new QVBoxLayout(this);
    column->addWidget(view_, 1);
    column->addWidget(problem_);
    column->addLayout(makeButtons());
    resize(fontMetrics().averageCharWidth() * 160, fontMetrics().height() * 28);

    connect(&document, &Document::graphChanged, this, &CodeDialog::follow);
    connect(&scheduler, &RenderScheduler::nodeStatusChanged, this, &CodeDialog::showProblem);
    follow();
}

void CodeDialog::reject() {
    using Box = QMessageBox;
    const auto answer =
        view_->toPlainText() == running_
            ? Box::Discard
            : ask(*this, tr("Changed Code"), tr("The node does not have these changes yet. Apply them?"),
                  Box::Apply | Box::Discard | Box::Cancel, Box::Apply);
    if (answer == Box::Apply) run();
    if (answer != Box::Cancel) QDialog::reject();
}

QLayout* CodeDialog::makeButtons() {
    auto *examples = new QPushButton(tr("&Examples")), *open = new QPushButton(tr("&Open…")),
         *start = new QPushButton(tr("Run")), *close = new QPushButton(tr("Close"));
    examples->setMenu(new QMenu(this));
    for (const QFileInfo& file : QDir(":/kernels").entryInfoList())
        examples->menu()->addAction(file.fileName(), this, [this, file] {
            load(file.filePath());
            run();
        });
    start->setObjectName("run");
    start->setShortcut(Qt::CTRL | Qt::Key_Return);
    start->setToolTip(start->shortcut().toString(QKeySequence::NativeText));
    start->setDefault(true);
    connect(open, &QPushButton::clicked, this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Open Code"), {}, tr("CUDA source or PTX (*.cu *.ptx)"));
        if (!path.isEmpty()) load(path);
    });
    connect(start, &QPushButton::clicked, this, &CodeDialog::run);
    connect(close, &QPushButton::clicked, this, &CodeDialog::reject);
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {examples, open, start, close}) row->addWidget(button);
    row->insertStretch(2);
    return row;
}

void CodeDialog::load(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.size() > Index(limits::textBytes)) {
        problem_->setText(file.isOpen() ? tr("%1 is too long for a kernel.").arg(path) : file.errorString());
        problem_->show();
        return;
    }
    // As an edit, so that it can be undone.
    view_->selectAll();
    view_->insertPlainText(QTextStream(&file).readAll());
    view_->moveCursor(QTextCursor::Start);
}

void CodeDialog::run() {
    try {
        GraphEdits(document_).setValue(node_, parameter_, parameter_.parse(view_->toPlainText().toStdString()));
    } catch (const UsageError& error) {
        Q_EMIT document_.refused(translated(error.message()));
    }
}

void CodeDialog::follow() {
    const Node* node = document_.graph().find(node_);
    if (!node || !document_.filterOf(node_)->carriesCode()) {
        // What was typed and never run stays, to be copied.
        findChild<QPushButton*>("run")->setEnabled(false);
        if (view_->toPlainText() == running_) close();
        return;
    }
    findChild<QPushButton*>("run")->setEnabled(true);
    const QString code = QString::fromStdString(std::get<std::string>(node->values.at(parameter_.key)));
    if (view_->toPlainText() == running_ && code != running_) view_->setPlainText(code);
    if (view_->toPlainText() == code || view_->toPlainText() == QString(code).remove('\r'))
        running_ = view_->toPlainText();
    showProblem();
}

void CodeDialog::showProblem() {
    static const QRegularExpression error(R"(^line (\d+): (.*))", QRegularExpression::MultilineOption);
    const QString problem = scheduler_.problemOf(node_);
    if (problem == problem_->text() && !problem.isEmpty()) return;
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
    std::map<int, QString> errors;
    for (const QRegularExpressionMatch& match : error.globalMatch(problem))
        errors.emplace(match.captured(1).toInt(), match.captured(2));
    view_->showErrors(errors);
}

} // namespace reticle::ui
