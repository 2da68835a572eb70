#include "ui/graph/filter_picker.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QVBoxLayout>

#include "ui/text.h"

namespace reticle::ui {
namespace {

enum class Match { Whole, Start, Name, Help, None };

Match matchOf(const Filter& filter, const QString& typed) {
    const QString name = QString::fromStdString(filter.name), label = translated(filter.label);
    constexpr auto anyCase = Qt::CaseInsensitive;
    if (name.compare(typed, anyCase) == 0 || label.compare(typed, anyCase) == 0) return Match::Whole;
    if (name.startsWith(typed, anyCase) || label.startsWith(typed, anyCase)) return Match::Start;
    if (name.contains(typed, anyCase) || label.contains(typed, anyCase)) return Match::Name;
    return translated(filter.help).contains(typed, anyCase) ? Match::Help : Match::None;
}

} // namespace

FilterPicker::FilterPicker(const Catalog& catalog, const QString& typed, QWidget* parent)
    : QFrame(parent, Qt::Popup), catalog_(catalog), help_(plainLabel({}, "quiet")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setProperty("look", "popup");
    field_->setPlaceholderText(tr("Find a filter"));
    field_->setAccessibleName(tr("Find a filter"));
    field_->setText(typed);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setMouseTracking(true);
    help_->setWordWrap(true);
    help_->setAlignment(Qt::AlignTop);
    help_->setFixedHeight(3 * fontMetrics().lineSpacing() + 4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    for (QWidget* widget : std::initializer_list<QWidget*>{field_, list_, help_}) column->addWidget(widget);

    connect(field_, &QLineEdit::textChanged, this, &FilterPicker::search);
    connect(field_, &QLineEdit::returnPressed, this, &FilterPicker::pick);
    connect(list_, &QListWidget::itemClicked, this, &FilterPicker::pick);
    connect(list_, &QListWidget::itemEntered, this, [this](QListWidgetItem* item) { list_->setCurrentItem(item); });
    connect(list_, &QListWidget::currentRowChanged, this,
            [this](int row) { help_->setText(row < 0 ? tr("No filter matches.") : translated(found_[row]->help)); });
    search();
    field_->setFocus();
}

void FilterPicker::keyPressEvent(QKeyEvent* event) {
    const int step = (event->key() == Qt::Key_Down) - (event->key() == Qt::Key_Up);
    if (step != 0 && list_->count() > 0)
        list_->setCurrentRow((list_->currentRow() + step + list_->count()) % list_->count());
    else
        QFrame::keyPressEvent(event);
}

void FilterPicker::search() {
    list_->clear();
    found_.clear();
    for (const Match match : {Match::Whole, Match::Start, Match::Name, Match::Help})
        for (const Filter& filter : catalog_.filters)
            if (matchOf(filter, field_->text().trimmed()) == match) found_.push_back(&filter);
    for (const Filter* filter : found_) list_->addItem(translated(filter->label));
    list_->setCurrentRow(0);
}

void FilterPicker::pick() {
    if (list_->currentRow() < 0) return;
    const Filter& filter = *found_[list_->currentRow()];
    close();
    Q_EMIT picked(filter);
}

} // namespace reticle::ui
