#include "ui/experiment/image_table.h"

#include "ui/text.h"

namespace reticle::ui {
namespace {

/// Its name is not checked, since an attribute may have the same.
void addTexts(Table& table, const std::string& name, Text help, size_t rows,
              const std::function<std::string(size_t)>& textOf) {
    Table::Column& column = table.columns.emplace_back(Table::Column{name, help});
    column.words.emplace();
    for (size_t row = 0; row < rows; ++row) {
        column.values.push_back(double(row));
        column.words->push_back(textOf(row));
    }
}

std::string heading(Text text) {
    return translated(text).toStdString();
}

void addNames(Table& table, const ExperimentImages& all) {
    addTexts(table, heading(TR("ui", "image")), TR("ui", "Its file, or the first of its files."), all.images.size(),
             [&](size_t image) { return all.images[image].name; });
}

void addAttributes(Table& table, const ExperimentImages& all) {
    for (const std::string& name : all.attributeNames())
        if (name != fileAttribute && name != "series")
            addTexts(table, name, TR("core", "An attribute of the image."), all.images.size(),
                     [&](size_t image) { return attributeOf(all.images[image].attributes, name).value_or(""); });
}

QString stateOf(const ExperimentList& list, const ExperimentResults& results, size_t image) {
    if (const std::string* reason = list.reasonToLeaveOut(image))
        return translated(Message(TR("ui", "Left out: %1"), *reason));
    if (const auto& failure = list.images()->images[image].failure) return translated(*failure);
    const ImageRows* rows = results.rowsOf(image);
    return !rows ? QString() : rows->failure ? translated(*rows->failure) : translated(rows->warnings).simplified();
}

} // namespace

Table listingTable(const ExperimentImages& images) {
    Table table;
    addNames(table, images);
    addAttributes(table, images);
    addTexts(table, heading(TR("ui", "made of")), TR("ui", "Its files, or why it cannot be used."),
             images.images.size(), [&](size_t index) {
                 const ListedImage& image = images.images[index];
                 if (image.failure) return translated(*image.failure).toStdString();
                 const auto& [files, size, names] = image.stack;
                 std::vector<Message> parts;
                 if (size.c > 1) parts.emplace_back(TR("ui", "%1 channels"), size.c);
                 if (size.z > 1) parts.emplace_back(TR("ui", "%1 planes"), size.z);
                 if (size.t > 1) parts.emplace_back(TR("ui", "%1 time points"), size.t);
                 if (parts.empty())
                     parts.emplace_back(image.series.empty() ? TR("ui", "one file") : TR("ui", "one series"));
                 QString text = translated(parts).replace('\n', " × ");
                 for (size_t channel = 0; size.c > 1 && channel < size_t(size.c); ++channel)
                     text += QString(channel == 0 ? ": c%1 " : ", c%1 ").arg(channel) +
                             QString::fromStdString(files[channel]);
                 return text.toStdString();
             });
    return table;
}

Table resultsTable(const ExperimentList& list, const ExperimentResults& results) {
    const ExperimentImages& images = *list.images();
    Table table;
    addNames(table, images);
    if (const auto& summary = results.summary(); summary && !summary->byImage.empty()) {
        Table::Column rows{
            .name = heading(TR("ui", "rows")), .help = TR("ui", "Its objects, at all time points."), .hasGaps = true},
            value{.name = summary->plot.statistic + '_' + summary->plot.of, .hasGaps = true};
        for (size_t image = 0; image < images.images.size(); ++image) {
            const auto cell = summary->byImage.find(image);
            rows.values.push_back(cell == summary->byImage.end() ? NAN : double(cell->second.rows));
            value.values.push_back(cell == summary->byImage.end() ? NAN : cell->second.value);
        }
        table.columns.insert(table.columns.end(), {rows, value});
    }
    addAttributes(table, images);
    addTexts(table, heading(TR("ui", "remarks")), TR("ui", "Why it does not count, or what is in doubt."),
             images.images.size(), [&](size_t image) { return stateOf(list, results, image).toStdString(); });
    return table;
}

} // namespace reticle::ui
