#include "core/experiment/pattern_proposal.h"

#include <algorithm>
#include <regex>
#include <set>

#include "core/base/text.h"
#include "core/source/reader.h"

namespace reticle {
namespace {

using Texts = std::vector<std::string>;

/// A name as parts and, at the odd places, the separators between them. With more parts than `most`, the first takes
/// in the rest, since it is the conditions whose names vary in length.
Texts partsOf(const std::string& name, size_t most = std::string::npos) {
    Texts parts{""};
    for (const char letter : name) {
        const bool separates = letter == '_' || letter == '-' || letter == ' ';
        if (separates == (parts.size() % 2 == 1)) parts.emplace_back();
        parts.back() += letter;
    }
    if (parts.size() % 2 == 0) parts.emplace_back();
    for (; parts.size() > most; parts.erase(parts.begin() + 1)) parts[0] += parts[1];
    return parts;
}

/// `r01c02` is `r`, `01`, `c` and `02`.
Texts runsOf(const std::string& part) {
    Texts runs{""};
    for (const unsigned char letter : part) {
        if ((std::isdigit(letter) != 0) == (runs.size() % 2 == 1)) runs.emplace_back();
        runs.back() += char(letter);
    }
    return runs;
}

bool allAre(const std::set<std::string>& texts, const char* form) {
    const std::regex expression(form, std::regex::icase);
    return std::ranges::all_of(
        texts, [&](const std::string& text) { return text.size() < 100 && std::regex_match(text, expression); });
}

/// `C01` is a well, but `c01` is a channel and `Z01` a plane.
bool areWells(const std::set<std::string>& texts) {
    return allAre(texts, "([a-z]|a[a-f])[0-9]{2}") && !allAre(texts, "[stwz][0-9]+") &&
           (std::isupper(static_cast<unsigned char>(texts.begin()->front())) || !allAre(texts, "[cdfp][0-9]+"));
}

class Proposal {
public:
    /// Adds one part, as each name has it.
    void add(const std::set<std::string>& texts, bool beforeNumber) {
        if (!has("well") && areWells(texts))
            addField("well");
        else if (allAre(texts, "[a-p]") && beforeNumber && !has("well") && !has("row"))
            addField("row");
        else if (texts.size() == 1)
            addText(*texts.begin());
        else if (allAre(texts,
                        "(w[0-9])?(dapi|hoechst|[egycr]+fp|fitc|tritc|texasred|cy[357]|mcherry|bf|dic|phase|"
                        "red|green|blue|[rgb])"))
            addField("c");
        else if (!addRuns(texts))
            addField(allAre(texts, "[a-p][0-9]{1,2}") ? "well" : "condition");
    }

    void addText(const std::string& text) {
        pattern += text;
        if (text.find_first_not_of("_- ") != std::string::npos) wordBefore_ = lowerCase(text);
    }

    bool has(const std::string& field) const { return fields.contains(field); }

    std::string pattern;
    std::set<std::string> fields;

private:
    /// For parts that differ only in their numbers.
    bool addRuns(const std::set<std::string>& texts) {
        std::vector<std::set<std::string>> runs(runsOf(*texts.begin()).size());
        for (const std::string& text : texts) {
            const Texts own = runsOf(text);
            if (own.size() != runs.size()) return false;
            for (size_t index = 0; index < own.size(); ++index) runs[index].insert(own[index]);
        }
        for (size_t index = 0; index < runs.size(); index += 2)
            if (runs[index].size() > 1) return false;
        for (const std::set<std::string>& run : runs)
            if (run.size() == 1 && (*run.begin()).find_first_of("0123456789") != 0)
                addText(*run.begin());
            else if (run.size() == 1 && numberField() != "row" && numberField() != "column")
                pattern += *run.begin();
            else
                addField(numberField());
        return true;
    }

    /// What a number is, by the word before it.
    std::string numberField() const {
        static const std::map<std::string, std::string> meanings{
            {"w", "c"},       {"c", "c"},        {"ch", "c"},        {"channel", "c"},     {"d", "c"},
            {"z", "z"},       {"slice", "z"},    {"plane", "z"},     {"t", "t"},           {"time", "t"},
            {"frame", "t"},   {"sk", "t"},       {"s", "site"},      {"site", "site"},     {"r", "row"},
            {"row", "row"},   {"col", "column"}, {"plate", "plate"}, {"rep", "replicate"}, {"replicate", "replicate"},
            {"dose", "dose"}, {"day", "day"}};
        // As in r01c02f03p04, where c is the column and p the plane.
        if (has("row") && !has("column") && (wordBefore_.empty() || wordBefore_ == "c")) return "column";
        if (has("column") && wordBefore_ == "p") return "z";
        return meanings.contains(wordBefore_) ? meanings.at(wordBefore_) : "field";
    }

    void addField(const std::string& meaning) {
        std::string name = meaning;
        for (int number = 2; !fields.insert(name).second; ++number) name = meaning + std::to_string(number);
        pattern += '{' + name + '}';
        wordBefore_.clear();
    }

    std::string wordBefore_;
};

/// The names of the commonest ending, without it.
std::pair<Texts, std::string> stemsOf(std::span<const std::string> names) {
    std::map<std::string, Texts> byEnding;
    for (const std::string& name : names) byEnding[name.substr(baseName(name).size())].push_back(baseName(name));
    const auto most = std::ranges::max_element(byEnding, {}, [](const auto& entry) { return entry.second.size(); });
    return {most->second, most->first};
}

} // namespace

std::string proposePattern(std::span<const std::string> names) {
    if (names.size() < 2) return "";
    const auto [stems, ending] = stemsOf(names);
    // A stray file must not decide how many parts there are, so the tenth with the fewest is passed over.
    std::vector<size_t> counts;
    for (const std::string& stem : stems) counts.push_back(partsOf(stem).size());
    std::ranges::sort(counts);
    std::vector<std::set<std::string>> parts(counts[counts.size() / 10]);
    for (const std::string& stem : stems)
        if (const Texts own = partsOf(stem, parts.size()); own.size() == parts.size())
            for (size_t index = 0; index < own.size(); ++index) parts[index].insert(own[index]);

    Proposal proposal;
    for (size_t index = 0; index < parts.size(); ++index) {
        const bool areAlike = parts[index].size() == 1;
        if ((index % 2 == 1 && !areAlike) || (!areAlike && parts[index].contains("")) ||
            (areAlike && parts[index].begin()->find_first_of("{}") != std::string::npos))
            return "";
        if (index % 2 == 1)
            proposal.addText(*parts[index].begin());
        else
            proposal.add(parts[index], index + 2 < parts.size() && allAre(parts[index + 2], "[0-9]{1,2}"));
    }
    return proposal.fields.empty() ? "" : proposal.pattern + ending;
}

} // namespace reticle
