#include "ui/style/picker.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QVBoxLayout>

#include "ui/style/theme.h"
#include "ui/text.h"

namespace reticle::ui {
namespace {

enum class Match { Whole, OtherName, Start, Name, PartOfOtherName, Help, None };

QString nameOf(Category category) {
    static const std::array names{TR("ui", "Smooth"),
                                  TR("ui", "Enhance"),
                                  TR("ui", "Channels and values"),
                                  TR("ui", "Geometry"),
                                  TR("ui", "Time and alignment"),
                                  TR("ui", "Segment"),
                                  TR("ui", "Shapes"),
                                  TR("ui", "Measure"),
                                  TR("ui", "Other")};
    return translated(names[size_t(category)]);
}

Match matchOf(const Picker::Entry& entry, const QString& typed) {
    constexpr auto anyCase = Qt::CaseInsensitive;
    const auto holdsAllWords = [&](const QString& text) {
        return std::ranges::all_of(typed.split(' '), [&](const QString& word) { return text.contains(word, anyCase); });
    };
    if (entry.onlyIfTyped && typed.isEmpty()) return Match::None;
    if (typed.isEmpty() || entry.name.compare(typed, anyCase) == 0 || entry.label.compare(typed, anyCase) == 0)
        return Match::Whole;
    if (entry.otherNames.contains(typed, anyCase)) return Match::OtherName;
    if (entry.name.startsWith(typed, anyCase) || entry.label.startsWith(typed, anyCase)) return Match::Start;
    if (holdsAllWords(entry.name + ' ' + entry.label)) return Match::Name;
    if (std::ranges::any_of(entry.otherNames, holdsAllWords)) return Match::PartOfOtherName;
    return holdsAllWords(entry.label + ' ' + entry.help + ' ' + entry.hint) ? Match::Help : Match::None;
}

} // namespace

Picker::Picker(std::vector<Entry> entries, const QString& prompt, const QString& typed, QWidget* parent)
    : QFrame(parent, Qt::Popup), entries_(std::move(entries)), help_(plainLabel({}, "quiet")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setProperty("look", "popup");
    field_->setPlaceholderText(prompt);
    field_->setAccessibleName(prompt);
    field_->setText(typed);
    list_->setProperty("look", "roomy");
    list_->setAccessibleName(tr("Matches"));
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setMouseTracking(true);
    list_->setRootIsDecorated(false);
    list_->setColumnCount(2);
    list_->header()->hide();
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    help_->setWordWrap(true);
    help_->setAlignment(Qt::AlignTop);
    help_->setFixedHeight(3 * fontMetrics().lineSpacing() + 4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    for (QWidget* widget : std::initializer_list<QWidget*>{field_, list_, help_}) column->addWidget(widget);

    connect(field_, &QLineEdit::textChanged, this, &Picker::search);
    connect(field_, &QLineEdit::returnPressed, this, &Picker::pick);
    connect(list_, &QTreeWidget::itemClicked, this, &Picker::pick);
    connect(list_, &QTreeWidget::itemEntered, this, [this](QTreeWidgetItem* item) { list_->setCurrentItem(item); });
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        help_->setText(item ? found_[currentRow()]->help : tr("Nothing matches."));
    });
    search();
    field_->setFocus();
}

std::vector<Picker::Entry> Picker::entriesOf(const Catalog& catalog,
                                             const std::function<void(const Filter&, const Settings&)>& pick) {
    std::multimap<Category, const Filter*> sorted;
    for (const Filter& filter : catalog.filters) sorted.emplace(filter.category, &filter);
    std::vector<Entry> entries;
    for (const auto& [category, filter] : sorted) {
        Entry entry{translated(filter->label),
                    QString::fromStdString(filter->name),
                    translated(filter->help),
                    nameOf(category),
                    [pick, own = filter] { pick(*own, {}); },
                    QString(filter->otherNames).split("; ", Qt::SkipEmptyParts)};
        std::vector<Entry> chosen;
        for (const Parameter& row : filter->parameters)
            for (const Choice& choice : row.choices) {
                const QString key = QString::fromStdString(choice.key);
                if (!entry.otherNames.removeOne(key)) continue;
                chosen.push_back(
                    {entry.label + ": " + translated(choice.label),
                     {},
                     entry.help,
                     entry.hint,
                     [pick, own = filter, settings = Settings{{row.key, choice.key}}] { pick(*own, settings); },
                     {key},
                     true});
            }
        entries.push_back(entry);
        std::ranges::move(chosen, std::back_inserter(entries));
    }
    return entries;
}

void Picker::showIn(const QWidget& frame, QSize size) {
    resize(size);
    move(frame.mapToGlobal(QPoint((frame.width() - width()) / 2, 2)));
    show();
}

void Picker::keyPressEvent(QKeyEvent* event) {
    const int step = (event->key() == Qt::Key_Down) - (event->key() == Qt::Key_Up), count = int(found_.size());
    if (step != 0 && count > 0)
        list_->setCurrentItem(list_->topLevelItem((currentRow() + step + count) % count));
    else
        QFrame::keyPressEvent(event);
}

void Picker::search() {
    list_->clear();
    found_.clear();
    for (const Match match :
         {Match::Whole, Match::OtherName, Match::Start, Match::Name, Match::PartOfOtherName, Match::Help})
        for (const Entry& entry : entries_)
            if (matchOf(entry, field_->text().simplified()) == match) found_.push_back(&entry);
    for (const Entry* entry : found_) {
        auto* item = new QTreeWidgetItem(list_, {entry->label, entry->hint});
        item->setForeground(1, Theme::current().quiet);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    list_->setCurrentItem(list_->topLevelItem(0));
}

void Picker::pick() {
    if (currentRow() < 0) return;
    // It may open a dialog, in whose loop this would be deleted.
    QMetaObject::invokeMethod(parent(), found_[currentRow()]->pick, Qt::QueuedConnection);
    close();
}

} // namespace reticle::ui
