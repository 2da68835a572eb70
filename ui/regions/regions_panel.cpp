#include "ui/regions/regions_panel.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QSplitter>
#include <QVBoxLayout>

#include "core/export/table_export.h"
#include "core/image/geometry.h"
#include "ui/regions/profile_panel.h"
#include "ui/style/widgets.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

constexpr int channelColumn = 1, unitColumn = 7, notFiniteColumn = 10, classColumn = 11;

} // namespace

RegionsPanel::RegionsPanel(Document& document, RenderScheduler& scheduler)
    : document_(document), edits_(document), query_(scheduler), remark_(plainLabel({}, "quiet")) {
    auto* halves = new QSplitter;
    halves->addWidget(makeList());
    auto* profile = new ProfilePanel(document, scheduler);
    halves->addWidget(profile);
    // In a single plane only a line has one, and the table needs the room.
    connect(&document, &Document::graphChanged, profile, [profile, &document] {
        const ImageInfo* image = document.shownImage();
        profile->setVisible((image && image->size.z * image->size.t > 1) ||
                            std::ranges::any_of(document.regions(), &Region::isLine));
    });
    halves->setSizes({3200, 1800});
    (new QVBoxLayout(this))->addWidget(halves);
    layout()->setContentsMargins({});

    connect(table_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!item) return;
        document_.selectRegion(item->text(0).toStdString());
        // Later, since the list is rebuilt for the other plane.
        QMetaObject::invokeMethod(this, [this] { edits_.reveal(); }, Qt::QueuedConnection);
    });
    const auto onEntering = [this](QLineEdit* field, void (RegionEdits::*edit)(const QString&) const) {
        connect(field, &QLineEdit::editingFinished, this, [=, this] {
            if (!field->isModified()) return;
            field->setModified(false);
            (edits_.*edit)(field->text());
            showSelected();
        });
    };
    onEntering(name_, &RegionEdits::rename);
    onEntering(class_, &RegionEdits::classify);
    onEntering(shape_, &RegionEdits::reshape);
    connect(&query_, &AsyncQuery::unanswered, this,
            [this](const QString& reason) { list(emptyRows(MeasurementTarget::allOf(document_)), reason); });
    connect(&document, &Document::graphChanged, this, &RegionsPanel::follow);
    connect(&document, &Document::comparisonChanged, this, &RegionsPanel::follow);
    connect(&document, &Document::planeChanged, this, &RegionsPanel::follow);
    connect(&document, &Document::regionSelected, this, &RegionsPanel::showSelected);
}

QWidget* RegionsPanel::makeList() {
    table_->setObjectName("regionTable");
    table_->setAccessibleName(tr("Regions"));
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->setHeaderLabels({tr("Region"), tr("Channel"), tr("Mean"), tr("SD"), tr("Min"), tr("Max"), tr("Size"),
                             tr("Unit"), tr("Sum"), tr("Pixels"), tr("Not finite"), tr("Class")});
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->hideColumn(unitColumn);
    table_->header()->setStretchLastSection(false);
    table_->addAction(tr("Delete"), QKeySequence::Delete, this, [this] { edits_.remove(); })
        ->setShortcutContext(Qt::WidgetShortcut);
    name_->setObjectName("regionName");
    name_->setAccessibleName(tr("Name of the region"));
    class_->setObjectName("regionClass");
    class_->setAccessibleName(tr("Class of the region"));
    class_->setPlaceholderText(tr("Class"));
    shape_->setObjectName("regionShape");
    shape_->setAccessibleName(tr("Shape of the region"));
    shape_->setToolTip(
        plainToolTip(tr("The shape, and x and y of its corners or ends, in the opened image's pixels.")));
    shape_->setMaxLength(std::numeric_limits<int>::max());
    remark_->setObjectName("regionRemark");
    remark_->setWordWrap(true);

    const auto button = [this](const char* name, const QString& text, const QString& help, const auto& run) {
        QToolButton* made = smallButton(text, help);
        made->setObjectName(name);
        connect(made, &QToolButton::clicked, this, run);
        return made;
    };
    mask_ = button("useAsMask", tr("Use as Mask"), tr("Adds nodes that keep what lies in this region."),
                   [this] { edits_.useAsMask(); });
    delete_ = button("deleteRegion", tr("Delete"), {}, [this] { edits_.remove(); });
    shared_->setObjectName("shareRegion");
    shared_->setToolTip(plainToolTip(
        tr("A region belongs to the image that it was drawn on. This applies it to every image, in a batch too.")));
    connect(shared_, &QCheckBox::clicked, this, [this](bool shared) {
        edits_.share(shared);
        showSelected();
    });
    allPlanes_->setObjectName("allPlanes");
    allTimes_->setObjectName("allTimes");
    for (const auto& [box, axis] : {std::pair{allPlanes_, Axis::Z}, {allTimes_, Axis::T}})
        connect(box, &QCheckBox::clicked, this, [this, axis = axis](bool all) {
            edits_.extend(axis, all);
            showSelected();
        });
    auto* above = new QHBoxLayout;
    above->addWidget(remark_, 1);
    for (QCheckBox* box : {allPlanes_, allTimes_, shared_}) above->addWidget(box);
    above->addWidget(button("copyRegions", tr("Copy"), tr("Copies the table, for a spreadsheet."), [this] { copy(); }));
    auto* below = new QHBoxLayout;
    below->addWidget(name_, 2);
    below->addWidget(class_, 1);
    below->addWidget(shape_, 3);
    below->addWidget(mask_);
    below->addWidget(delete_);
    auto* all = new QWidget;
    auto* column = new QVBoxLayout(all);
    column->setContentsMargins(12, 4, 4, 6);
    column->addLayout(above);
    column->addWidget(table_, 1);
    column->addLayout(below);
    return all;
}

void RegionsPanel::follow() {
    if (!isVisible()) return;
    showSelected();
    const std::vector<MeasurementTarget> targets = MeasurementTarget::allOf(document_);
    const std::vector<Row> rows = emptyRows(targets);
    if (rows.empty() || targets.empty()) {
        query_.withdraw();
        list(rows, rows.empty()         ? tr("Draw a region or a line with the tools above the image.")
                   : document_.camera() ? tr("Regions are measured in the 2D view and in the slices.")
                                        : QString());
        return;
    }
    QStringList titles;
    Key key;
    for (size_t index = 0; index < targets.size(); ++index) {
        if (std::ranges::count(rows, index, &Row::target) == 0) continue;
        titles << titleOf(targets[index]);
        key = key.with(targets[index].slice.output().step().key, titles.back().toStdString());
    }
    if (std::ranges::any_of(rows, [](const Row& row) { return !row.target && !row.size; }))
        titles << tr("Those without numbers lie on other planes.");
    for (const Row& row : rows) key = key.with(row.region.key(), row.channel);
    query_.ask(key, [=, this](const HostReader& hostReader) {
        std::vector<Row> measured = rows;
        for (Row& row : measured) {
            if (!row.target) continue;
            const MeasurementTarget& target = targets[*row.target];
            row.summary =
                summaryOf(hostReader, target.image(), row.region, target.at.with(Axis::C, Range::at(row.channel)));
            if (!row.size)
                row.size =
                    areaOf(row.summary->count + row.summary->notFinite, target.slice.output().image().calibration);
        }
        return [=, this] { list(measured, titles.join(" · ")); };
    });
}

std::vector<RegionsPanel::Row> RegionsPanel::emptyRows(const std::vector<MeasurementTarget>& targets) const {
    std::vector<Row> rows;
    for (const Region& region : document_.regions()) {
        const size_t before = rows.size();
        for (size_t index = 0; index < targets.size() && region.shape != Region::Shape::Angle; ++index) {
            const MeasurementTarget& target = targets[index];
            const ImageInfo& image = target.slice.output().image();
            std::vector<Index> channels = target.display.visibleChannels(image);
            if (channels.empty()) channels = {0};
            if (const auto shown = target.placed(region))
                for (const Index channel : channels)
                    rows.push_back(
                        {*shown, index, channel,
                         (target.side + ' ' + (image.size.c > 1 ? channelName(image, channel) : "")).trimmed(),
                         std::nullopt,
                         region.isLine()                         ? std::optional(lengthOf(*shown, image.calibration))
                         : region.shape == Region::Shape::Points ? sizeOf(region)
                                                                 : std::nullopt});
        }
        if (rows.size() == before) rows.push_back({.region = region, .size = sizeOf(region)});
    }
    return rows;
}

std::optional<Extent> RegionsPanel::sizeOf(const Region& region) const {
    if (const size_t count = region.points.size(); region.shape == Region::Shape::Points)
        return Extent{double(count), (count == 1 ? tr("point") : tr("points")).toStdString()};
    if (region.holdsPixels() || !document_.volume()) return std::nullopt;
    const std::vector<Region> placed = RegionGrid(document_.plan(), document_.volumeNode()).placed({&region, 1});
    if (placed.empty()) return std::nullopt;
    return lengthOf(placed.front(),
                    calibrationOf(placed.front().plane.value_or(Affine{}), document_.volume()->calibration));
}

QString RegionsPanel::titleOf(const MeasurementTarget& target) const {
    const Size& size = target.slice.output().image().size;
    QStringList parts{target.slice.node == sourceName ? tr("Unfiltered") : document_.titleOf(target.slice.node)};
    if (const QString place = target.placeText(); !place.isEmpty()) parts << place;
    if (size.t > 1) parts << QString("t %1").arg(target.at.t.begin);
    return (target.side + "  " + parts.join(", ")).trimmed();
}

void RegionsPanel::list(std::vector<Row> rows, const QString& remark) {
    rows_ = std::move(rows);
    remark_->setText(remark);
    {
        // The items stay, so that the list does not scroll during a drag.
        const QSignalBlocker quiet(table_);
        while (table_->topLevelItemCount() > std::ssize(rows_)) delete table_->topLevelItem(int(rows_.size()));
        while (table_->topLevelItemCount() < std::ssize(rows_)) new QTreeWidgetItem(table_);
    }
    for (int line = 0; const Row& row : rows_) {
        QStringList cells = cellsOf(row, [](double value) { return std::isnan(value) ? "–" : shortText(value); });
        if (row.size) cells[unitColumn - 1] += ' ' + cells[unitColumn];
        for (int column = 0; column < table_->columnCount(); ++column)
            table_->topLevelItem(line)->setText(column, cells.value(column));
        ++line;
    }
    table_->setColumnHidden(classColumn,
                            std::ranges::all_of(rows_, [](const Row& row) { return row.region.category.empty(); }));
    table_->setColumnHidden(channelColumn, std::ranges::all_of(rows_, &QString::isEmpty, &Row::channelName));
    table_->setColumnHidden(notFiniteColumn, std::ranges::none_of(rows_, [](const Row& row) {
                                return row.summary && row.summary->notFinite > 0;
                            }));
    showSelected();
}

QStringList RegionsPanel::cellsOf(const Row& row, const std::function<QString(double)>& text) const {
    const QString name = QString::fromStdString(row.region.name);
    if (!row.summary && row.size) return {name, {}, {}, {}, {}, {}, text(row.size->value), unitText(row.size->unit)};
    if (!row.summary) return {name};
    const Summary& summary = *row.summary;
    return {name,
            row.channelName,
            text(summary.mean()),
            text(summary.deviation()),
            text(summary.least),
            text(summary.greatest),
            text(row.size->value),
            unitText(row.size->unit),
            text(summary.sum),
            QString::number(summary.count + summary.notFinite),
            QString::number(summary.notFinite),
            QString::fromStdString(row.region.category)};
}

void RegionsPanel::showSelected() {
    const Region* region = document_.region();
    for (QWidget* widget : std::initializer_list<QWidget*>{name_, class_, shape_, delete_})
        widget->setEnabled(region != nullptr);
    shared_->setVisible(region != nullptr);
    shared_->setChecked(edits_.isShared());
    const Size size = document_.hasImage() ? document_.plan()[sourceName].image.size : Size{};
    allPlanes_->setVisible(region && size.z > 1);
    allPlanes_->setChecked(region && !region->depth);
    allTimes_->setVisible(region && size.t > 1);
    allTimes_->setChecked(region && !region->times);
    mask_->setEnabled(region && region->holdsPixels() && !document_.panes().empty());
    for (const auto& [field, text] : {std::pair{name_, region ? region->name : ""},
                                      {class_, region ? region->category : ""},
                                      {shape_, region ? region->text() : ""}})
        if (!field->isModified() && field->text().toStdString() != text) {
            field->setText(QString::fromStdString(text));
            field->setCursorPosition(0);
        }
    const QString name = region ? QString::fromStdString(region->name) : QString();
    if (table_->currentItem() && table_->currentItem()->text(0) == name) return;
    const QSignalBlocker quiet(table_);
    table_->setCurrentItem(table_->findItems(name, Qt::MatchCaseSensitive | Qt::MatchFixedString).value(0));
}

void RegionsPanel::copy() const {
    if (query_.pending()) return;
    QStringList lines;
    for (int column = 0; column < table_->columnCount(); ++column) lines << table_->headerItem()->text(column);
    lines = {lines.join('\t')};
    for (const Row& row : rows_) {
        QStringList cells = cellsOf(row, [](double value) { return sampleText(value, SampleType::Float64); });
        for (const int column : {0, channelColumn, unitColumn, classColumn})
            if (column < cells.size()) cells[column] = QString::fromStdString(csvText(cells[column].toStdString()));
        lines << cells.join('\t');
    }
    QGuiApplication::clipboard()->setText(lines.join('\n') + '\n');
}

} // namespace reticle::ui
