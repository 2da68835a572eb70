#include "ui/figure/figure_dialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/os/staged_path.h"
#include "core/view/comparison.h"
#include "ui/paint/figure_page.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

namespace {

constexpr int thumbnailSide = 36;

} // namespace

class FigureDialog::Preview final : public QWidget {
public:
    /// About how many it is drawn with, across.
    static constexpr double pixels = 1400;

    void display(const QImage& image, const QString& remark = {}) {
        std::tie(image_, remark_) = std::tie(image, remark);
        update();
    }

private:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        paintWell(painter, rect());
        const QRect room = rect().adjusted(24, 24, -24, -24);
        painter.setPen(Theme::current().quiet);
        painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, remark_);
        if (image_.isNull()) return;
        QRect place({}, image_.size().scaled(room.size(), Qt::KeepAspectRatio));
        place.moveCenter(room.center());
        painter.setPen(Theme::current().line);
        painter.setBrush(Qt::white);
        painter.drawRect(place.adjusted(-10, -10, 10, 10));
        painter.drawImage(
            place, image_.scaled(place.size() * devicePixelRatio(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }

    QImage image_;
    QString remark_;
};

FigureDialog::FigureDialog(Document& document, RenderScheduler& scheduler, QWidget* parent)
    : QDialog(parent),
      document_(document),
      query_(scheduler, RenderScheduler::Priority::Low),
      preview_(new Preview),
      size_(plainLabel({}, "quiet")) {
    setWindowTitle(tr("Figure"));
    preview_->setMinimumSize(360, 260);
    preview_->setAccessibleName(tr("Preview of the figure"));
    size_->setObjectName("figureSize");
    auto* side = new QVBoxLayout;
    side->addLayout(makePanelList(), 1);
    side->setSpacing(8);
    side->addSpacing(6);
    form_->setSpacing(8);
    makeSettings();
    side->addLayout(form_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    export_ = buttons->addButton(tr("Export…"), QDialogButtonBox::ActionRole);
    export_->setObjectName("exportFigure");
    // Enter ends an edit, and should not also export.
    for (QPushButton* button : buttons->findChildren<QPushButton*>()) button->setAutoDefault(false);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 16, 16, 14);
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(12);
    grid->addWidget(preview_, 0, 0);
    grid->addLayout(side, 0, 1);
    grid->addWidget(size_, 1, 0);
    grid->addWidget(buttons, 1, 1);
    grid->setColumnStretch(0, 1);
    resize(QSize(980, 600).boundedTo(screen()->availableSize() * 0.9));

    addAction({}, QKeySequence::Undo, &document.history(), &QUndoStack::undo);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(export_, &QPushButton::clicked, this, &FigureDialog::wantsExport);
    connect(&query_, &AsyncQuery::unanswered, this, [this](const QString& reason) {
        preview_->display({}, reason);
        size_->clear();
    });
    connect(&document, &Document::figureChanged, this, [this] { ++revision_; });
    // Later, since the list may be in the middle of the edit.
    connect(&document, &Document::figureChanged, this, &FigureDialog::refresh, Qt::QueuedConnection);
}

void FigureDialog::addView() {
    if (!document_.shownImage()) return;
    document_.editFigure(tr("Add to the figure"), [this](Figure& figure) {
        const bool ofFiles = document_.compares() && document_.scene().comparison->isOfFiles();
        const Catalog& catalog = document_.toolkit().catalog;
        for (const Scene& panel : panelsOf(document_.sceneInFocus(), catalog)) {
            const bool isDifference = panel.comparison && panel.comparison->mode == Comparison::Mode::Difference;
            const Scene scene = panel.comparison && !isDifference ? otherSideOf(panel, catalog) : panel;
            const bool byNode = document_.compares() && !ofFiles && scene.graph.output != sourceName;
            figure.panels.push_back({panel, isDifference ? tr("Difference").toStdString()
                                            : byNode     ? document_.titleOf(scene.graph.output).toStdString()
                                                         : baseName(scene.source.name)});
        }
        if (figure.panels.size() > limits::figurePanels)
            throw UsageError(TR("core", "A figure can have at most %1 panels."), limits::figurePanels);
    });
}

void FigureDialog::relink(const QString& path) {
    const size_t index = panels_->currentRow();
    if (path.isEmpty() || index >= document_.figure().panels.size() || document_.figure().panels[index].chart) return;
    document_.editFigure(tr("Change the figure"), [&](Figure& figure) {
        const std::string former = figure.panels[index].scene.request.name;
        const auto follow = [&](OpenRequest& request, Source& source) {
            if (request.name == former) std::tie(request.name, source) = std::pair(path.toStdString(), Source());
        };
        for (auto& [scene, caption, chart] : figure.panels) {
            scene.graph.data.changeIds([&](ImageId id) {
                if (id.path == resolved(former)) id.path = resolved(path.toStdString());
                return id;
            });
            follow(scene.request, scene.source);
            if (scene.comparison) follow(scene.comparison->request, scene.comparison->source);
        }
    });
}

void FigureDialog::present() {
    if (document_.figure().panels.empty()) addView();
    show();
    raise();
    activateWindow();
}

QLayout* FigureDialog::makePanelList() {
    panels_->setObjectName("panels");
    panels_->setIconSize({thumbnailSide, thumbnailSide});
    panels_->setAccessibleName(tr("Panels and their captions"));
    panels_->setEditTriggers(QListWidget::DoubleClicked | QListWidget::EditKeyPressed | QListWidget::AnyKeyPressed);
    connect(panels_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const size_t row = panels_->row(item);
        if (row < document_.figure().panels.size())
            document_.editFigure(tr("Change a caption"),
                                 [&](Figure& figure) { figure.panels[row].caption = item->text().toStdString(); });
    });
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& text, const QString& help, const auto& run) {
        QToolButton* button = smallButton(text, help);
        button->setObjectName(name);
        connect(button, &QToolButton::clicked, this, run);
        row->addWidget(button);
    };
    add("addPanel", tr("Add the View"), tr("Adds what the canvas shows now."), [this] { addView(); });
    add("findFile", tr("File…"), tr("Says where the selected panel's file is now, if it has been moved."), [this] {
        if (size_t(panels_->currentRow()) < document_.figure().panels.size()) Q_EMIT wantsFile();
    });
    row->addStretch();
    add("panelUp", tr("Up"), {}, [this] { movePanel(-1); });
    add("panelDown", tr("Down"), {}, [this] { movePanel(1); });
    add("removePanel", tr("Remove"), {}, [this] {
        if (const size_t index = panels_->currentRow(); index < document_.figure().panels.size())
            document_.editFigure(tr("Remove a panel"), [index](Figure& figure) {
                figure.panels.erase(figure.panels.begin() + Index(index));
            });
    });
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(plainLabel(tr("Panels"), "heading"));
    column->addWidget(panels_, 1);
    column->addWidget(plainLabel(tr("Double-click a caption to change it."), "quiet"));
    column->addLayout(row);
    return column;
}

void FigureDialog::makeSettings() {
    QComboBox* contrast = choiceBox(tr("Contrast"));
    contrast->setObjectName("figureContrast");
    contrast->addItems({tr("The same in all panels"), tr("The same in each row"), tr("Each panel's own")});
    contrast->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    form_->addRow(tr("Contrast"), contrast);
    connect(contrast, &QComboBox::activated, this, [this](int index) {
        document_.editFigure(tr("Change the figure"),
                             [index](Figure& figure) { figure.contrast = Figure::Contrast(index); });
    });
    displays_.emplace_back([contrast](const Figure& figure) { contrast->setCurrentIndex(int(figure.contrast)); });
    addNumber<QSpinBox>("figureColumns", tr("Columns"), &Figure::columns, {1, limits::figurePanels});
    addNumber<QDoubleSpinBox>("figureWidth", tr("Width"), &Figure::width, Figure::allowedWidth, " mm");
    addNumber<QSpinBox>("figureDpi", tr("Resolution"), &Figure::dpi, Figure::allowedDpi, " dpi");
    addNumber<QDoubleSpinBox>("figureText", tr("Text"), &Figure::textPoints, Figure::allowedPoints, " pt");
    addBarLength();
    addSwitch("scaleBars", tr("Scale bars"), &Figure::scaleBars);
    addSwitch("colourBars", tr("Colour bars"), &Figure::colourBars);
    addSwitch("letters", tr("Letters"), &Figure::letters);
    addSwitch("outlines", tr("Outlines of regions"), &Figure::regions);
}

void FigureDialog::addBarLength() {
    auto* field = new QLineEdit;
    field->setObjectName("barLength");
    field->setPlaceholderText(tr("Automatic, or such as 20 µm"));
    form_->addRow(tr("Scale bar"), field);
    connect(field, &QLineEdit::editingFinished, this, [this, field] {
        if (!field->isModified()) return;
        const std::string text = field->text().trimmed().toStdString();
        field->setModified(false);
        document_.editFigure(tr("Change the figure"), [&](Figure& figure) {
            figure.barLength = text.empty() ? Length{} : std::get<Length>(Figure::barLengthRow().parse(text));
        });
        refresh();
    });
    displays_.emplace_back([field](const Figure& figure) {
        field->setText(figure.barLength.value == 0 ? QString() : ScaleBar::labelOf(figure.barLength));
        field->setEnabled(figure.scaleBars);
    });
}

template <typename Box, typename T>
void FigureDialog::addNumber(const char* name, const QString& label, T Figure::* member, Interval allowed,
                             const QString& unit) {
    auto* box = new Box;
    box->setObjectName(name);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setKeyboardTracking(false);
    box->setRange(T(allowed.low), T(allowed.high));
    box->setSuffix(unit);
    if constexpr (std::is_floating_point_v<T>) box->setDecimals(1);
    form_->addRow(label, box);
    connect(box, &Box::valueChanged, this, [this, member](T value) {
        document_.editFigure(tr("Change the figure"), [&](Figure& figure) { figure.*member = value; });
    });
    displays_.emplace_back([box, member](const Figure& figure) {
        const QSignalBlocker quiet(box);
        box->setValue(figure.*member);
    });
}

void FigureDialog::addSwitch(const char* name, const QString& label, bool Figure::* member) {
    auto* box = new QCheckBox(label);
    box->setObjectName(name);
    form_->addRow(QString(), box);
    connect(box, &QCheckBox::clicked, this, [this, member](bool on) {
        document_.editFigure(tr("Change the figure"), [&](Figure& figure) { figure.*member = on; });
    });
    displays_.emplace_back([box, member](const Figure& figure) { box->setChecked(figure.*member); });
}

void FigureDialog::movePanel(int by) {
    const int from = panels_->currentRow(), to = from + by;
    if (std::min(from, to) < 0 || std::max(from, to) >= std::ssize(document_.figure().panels)) return;
    document_.editFigure(tr("Move a panel"),
                         [=](Figure& figure) { std::swap(figure.panels[from], figure.panels[to]); });
    panels_->setCurrentRow(to);
}

void FigureDialog::refresh() {
    if (!isVisible()) return;
    const Figure& figure = document_.figure();
    for (const auto& display : displays_) display(figure);
    const QSignalBlocker quiet(panels_);
    while (panels_->count() > std::ssize(figure.panels)) delete panels_->item(panels_->count() - 1);
    for (int row = 0; const Figure::Panel& panel : figure.panels) {
        QListWidgetItem* item = row < panels_->count() ? panels_->item(row) : new QListWidgetItem(panels_);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(QString::fromStdString(panel.caption));
        item->setToolTip(plainToolTip(QString::fromStdString(panel.scene.request.name)));
        ++row;
    }
    export_->setEnabled(!figure.panels.empty());
    if (figure.panels.empty()) {
        query_.withdraw();
        size_->clear();
        preview_->display({}, tr("Show an image as it should look, and add the view."));
        return;
    }
    query_.ask(Key{}.with(std::to_string(revision_)),
               [this, figure, &toolkit = document_.toolkit()](const HostReader& hostReader) {
                   const FigurePage page(hostReader, toolkit, figure,
                                         std::min<double>(Preview::pixels * 25.4 / figure.width, figure.dpi));
                   return [this, image = page.image(), thumbnails = page.thumbnails(2 * thumbnailSide),
                           inches = page.size() / 72, dpi = figure.dpi] {
                       preview_->display(image);
                       const QSignalBlocker unedited(panels_);
                       for (int row = 0; row < std::min(panels_->count(), int(thumbnails.size())); ++row)
                           panels_->item(row)->setIcon(QPixmap::fromImage(thumbnails[row]));
                       size_->setText(tr("%1 × %2 mm, about %3 × %4 pixels")
                                          .arg(qRound(inches.width() * 25.4))
                                          .arg(qRound(inches.height() * 25.4))
                                          .arg(qRound(inches.width() * dpi))
                                          .arg(qRound(inches.height() * dpi)));
                   };
               });
}

} // namespace reticle::ui
