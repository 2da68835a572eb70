#include "ui/figure/figure_dialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/os/staged_path.h"
#include "core/project/panel_sets.h"
#include "core/view/comparison.h"
#include "ui/paint/figure_page.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {

namespace {

constexpr int thumbnailSide = 36;

} // namespace

FigureDialog::FigureDialog(Document& document, RenderScheduler& scheduler, QWidget* parent)
    : QDialog(parent),
      document_(document),
      query_(scheduler, RenderScheduler::Priority::Low),
      size_(plainLabel({}, "quiet")) {
    setWindowTitle(tr("Figure"));
    size_->setObjectName("figureSize");
    auto* side = new QVBoxLayout;
    side->addLayout(makePanelList(), 1);
    side->setSpacing(8);
    side->addSpacing(6);
    form_->setSpacing(8);
    makeSettings();
    side->addLayout(form_);
    side->addLayout(switches_);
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
    grid->addLayout(makeMarkTools(), 1, 0);
    grid->addWidget(buttons, 1, 1);
    grid->setColumnStretch(0, 1);
    resize(QSize(980, 600).boundedTo(screen()->availableSize() * 0.9));

    addAction({}, QKeySequence::Undo, &document.history(), &QUndoStack::undo);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(export_, &QPushButton::clicked, this, &FigureDialog::wantsExport);
    connect(&query_, &AsyncQuery::unanswered, this, [this](const QString& reason) {
        preview_->remark(reason);
        size_->clear();
    });
    connect(&document, &Document::figureChanged, this, [this] { ++revision_; });
    // Later, since the list may be in the middle of the edit.
    connect(&document, &Document::figureChanged, this, &FigureDialog::refresh, Qt::QueuedConnection);
}

void FigureDialog::addPanels(int columns, const std::function<std::vector<Figure::Panel>()>& make) {
    if (!document_.shownImage()) return;
    document_.editFigure(tr("Add to the figure"), [&](Figure& figure) {
        if (figure.panels.empty() && columns > 0) figure.columns = columns;
        std::ranges::move(make(), std::back_inserter(figure.panels));
        if (figure.panels.size() > limits::figurePanels)
            throw UsageError(TR("core", "A figure can have at most %1 panels."), limits::figurePanels);
    });
}

void FigureDialog::addView() {
    addPanels(0, [this] {
        const bool ofFiles = document_.compares() && document_.scene().comparison->isOfFiles();
        const Catalog& catalog = document_.toolkit().catalog;
        std::vector<Figure::Panel> panels;
        for (const Scene& panel : panelsOf(document_.sceneInFocus(), catalog)) {
            const bool isDifference = panel.comparison && panel.comparison->mode == Comparison::Mode::Difference;
            const Scene scene = panel.comparison && !isDifference ? otherSideOf(panel, catalog) : panel;
            const bool byNode = document_.compares() && !ofFiles && scene.graph.output != sourceName;
            panels.push_back({panel, isDifference ? tr("Difference").toStdString()
                                     : byNode     ? document_.titleOf(scene.graph.output).toStdString()
                                                  : baseName(scene.source.name)});
        }
        return panels;
    });
}

void FigureDialog::addChannels() {
    if (!document_.shownImage()) return;
    const Layer bottom = document_.stack().bottom();
    const ImageInfo image = document_.plan()[bottom.node].image;
    addPanels(std::min(int(bottom.display.visibleChannels(image).size()) + 1, 5), [&] {
        std::vector<Figure::Panel> panels;
        for (const auto& [scene, channel] : channelPanelsOf(document_.sceneInFocus(), document_.toolkit().catalog))
            panels.push_back({scene, (channel ? channelName(image, *channel) : tr("Merge")).toStdString()});
        return panels;
    });
}

void FigureDialog::addFourPanes() {
    addPanels(2, [this] {
        if (!document_.scene().isOrtho()) throw UsageError(TR("ui", "Show the three slices first, with Ortho."));
        std::vector<Figure::Panel> panels;
        for (const Scene& pane : fourPanesOf(document_.scene(), document_.toolkit().catalog)) panels.push_back({pane});
        return panels;
    });
}

void FigureDialog::annotate(size_t panel, Point from, Point to) {
    using enum Annotation::Kind;
    Annotation annotation{Annotation::Kind(marks_.checkedId()), from, to};
    if (annotation.kind == Text) annotation.text = QInputDialog::getText(this, tr("Text"), tr("Text")).toStdString();
    if (panel >= document_.figure().panels.size()) return;
    panels_->setCurrentRow(int(panel));
    if (annotation.kind == Text ? annotation.text.empty() : from == to) return;
    document_.editFigure(tr("Mark a panel"), [&](Figure& figure) {
        std::vector<Annotation>& all = figure.panels[panel].annotations;
        if (annotation.kind == Inset) {
            annotation.from = {std::min(from.x, to.x), std::min(from.y, to.y)};
            annotation.to = {std::max(from.x, to.x), std::max(from.y, to.y)};
            std::erase_if(all, [](const Annotation& other) { return other.kind == Inset; });
        }
        annotation.check();
        all.push_back(annotation);
    });
}

QLayout* FigureDialog::makeMarkTools() {
    auto* row = new QHBoxLayout;
    for (int kind = 0; const auto& [text, help] :
                       {std::pair{tr("Arrow"), tr("Drag on a panel, from the arrow's tail to its tip.")},
                        {tr("Text"), tr("Click on a panel, where the text is to begin.")},
                        {tr("Inset"), tr("Drag across a detail of a panel, to show it enlarged in a corner.")}}) {
        QToolButton* button = smallButton(text, help);
        button->setObjectName(Annotation::kindNames[kind]);
        button->setCheckable(true);
        button->setChecked(kind == 0);
        marks_.addButton(button, kind++);
        row->addWidget(button);
    }
    QToolButton* clear = smallButton(tr("Clear"), tr("Removes the selected panel's arrows, texts and inset."));
    connect(clear, &QToolButton::clicked, this, [this] {
        if (const size_t index = panels_->currentRow(); index < document_.figure().panels.size())
            document_.editFigure(tr("Mark a panel"),
                                 [index](Figure& figure) { figure.panels[index].annotations.clear(); });
    });
    connect(preview_, &FigurePreview::dragged, this, &FigureDialog::annotate);
    row->addWidget(clear);
    row->addStretch();
    row->addWidget(size_);
    return row;
}

void FigureDialog::relink(const QString& path) {
    const size_t index = panels_->currentRow();
    if (path.isEmpty() || index >= document_.figure().panels.size() || document_.figure().panels[index].chart) return;
    document_.editFigure(tr("Change the figure"), [&](Figure& figure) {
        const std::string former = figure.panels[index].scene.request.name;
        const auto follow = [&](OpenRequest& request, Source& source) {
            if (request.name == former) std::tie(request.name, source) = std::pair(path.toStdString(), Source());
        };
        for (auto& [scene, caption, chart, annotations] : figure.panels) {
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
    add("addChannels", tr("Its Channels"),
        tr("Adds a panel for each channel that the canvas shows, and one of their merge."), [this] { addChannels(); });
    add("addFourPanes", tr("Its Four Panes"), tr("Adds the three slices and the 3D view."), [this] { addFourPanes(); });
    row->addStretch();
    QLayout* adding = std::exchange(row, new QHBoxLayout);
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
    column->addLayout(adding);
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
    addSwitch("channelNames", tr("Channels' names"), &Figure::channelNames);
    addSwitch("timeStamps", tr("Time stamps"), &Figure::timeStamps);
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
    switches_->addWidget(box, switches_->count() / 2, switches_->count() % 2);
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
        preview_->remark(tr("Show an image as it should look, and add the view."));
        return;
    }
    query_.ask(Key{}.with(std::to_string(revision_)), [this, figure,
                                                       &toolkit = document_.toolkit()](const HostReader& hostReader) {
        const FigurePage page(hostReader, toolkit, figure,
                              std::min<double>(FigurePreview::pixels * 25.4 / figure.width, figure.dpi));
        return [this, image = page.image(), places = page.places(), thumbnails = page.thumbnails(2 * thumbnailSide),
                inches = page.size() / 72, dpi = figure.dpi] {
            preview_->display(image, places);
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
