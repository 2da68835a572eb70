#include "core/experiment/gathering.h"

#include <fmt/format.h>

#include "core/base/text.h"

namespace reticle {
namespace {

void addSeconds(Table& part, double frameSeconds) {
    // By way of ten digits, so that three frames of 0.1 s are 0.3 s.
    const auto textAt = [&](double time) { return fmt::format("{:.10g}", time * frameSeconds); };
    std::vector<double> seconds;
    for (Attributes& entry : part.images)
        seconds.push_back(*parseNumber(entry.emplace_back(secondsName, textAt(double(seconds.size()))).second));
    Table::Column column{secondsName, TR("core", "The time since the first time point.")};
    for (const double time : part["t"].values) column.values.push_back(seconds[size_t(time)]);
    part.add(std::move(column));
}

} // namespace

Table gathered(const ExperimentImages& images, const Summariser::AllRows& rows,
               const std::function<bool(const std::string&)>& wanted, bool withRows, Progress& progress) {
    size_t count = 0;
    bool allHaveSeconds = true;
    for (const auto& own : rows) {
        if (!own) continue;
        count += own->count;
        allHaveSeconds = allHaveSeconds && own->frameSeconds && !own->columns.find(secondsName);
    }
    TableGatherer all(withRows ? count : 0);
    std::map<std::string, bool> isWanted;
    for (size_t index = 0; index < rows.size(); ++index) {
        if (!rows[index]) continue;
        progress.check();
        const ImageRows& measured = *rows[index];
        const Attributes& attributes = images.images[index].attributes;
        Table part;
        for (const auto& [name, text] : attributes)
            part.add(Table::Column::ofText(name, TR("core", "An attribute of the image."), text,
                                           withRows ? measured.count : 0));
        for (size_t number = 0; number < measured.values.size(); ++number) {
            const Table::Column& column = measured.columns.columns[number];
            const auto [known, isNew] = isWanted.try_emplace(column.name);
            if (isNew) known->second = column.name == "t" || wanted(lowerCase(column.name));
            if (known->second) part.add(withRows ? measured.column(number) : column);
        }
        for (Index time = 0; time < measured.times; ++time)
            part.images.emplace_back(attributes).emplace_back("t", std::to_string(time));
        if (allHaveSeconds && !part.find(secondsName)) addSeconds(part, *measured.frameSeconds);
        all.add(part);
        // One image tells the columns.
        if (!withRows) break;
    }
    return std::move(all.table);
}

} // namespace reticle
