#include "io/folders/file_name.h"

#include <map>

#include "core/base/text.h"

namespace reticle::io {
namespace {

constexpr std::string_view digits = "0123456789", separators = "_-= .(";

bool isDigitAt(std::string_view text, size_t at) {
    return at < text.size() && digits.find(text[at]) != std::string::npos;
}

size_t endOfDigits(std::string_view text, size_t at) {
    return std::min(text.find_first_not_of(digits, at), text.size());
}

/// Where the number that begins here ends. Three runs of digits with dots between them are a date or a version.
size_t endOfNumber(std::string_view text, size_t at, bool withDecimals) {
    const auto goesOn = [&](size_t end) { return isDigitAt(text, end + 1) && text[end] == '.'; };
    const size_t whole = endOfDigits(text, at);
    const bool afterDot = at >= 2 && text[at - 1] == '.' && isDigitAt(text, at - 2);
    if (!withDecimals || afterDot || !goesOn(whole)) return whole;
    const size_t end = endOfDigits(text, whole + 1);
    return goesOn(end) ? whole : end;
}

/// Of a very long one only the last digits count, which are those that change.
double valueOf(std::string_view spelt) {
    constexpr size_t mostDigits = 15;
    const bool tooLong = spelt.size() > mostDigits && spelt.find('.') == std::string::npos;
    return parseNumber(tooLong ? spelt.substr(spelt.size() - mostDigits) : spelt).value_or(0);
}

} // namespace

NumberedName::NumberedName(std::filesystem::path file, bool withDecimals) : path(std::move(file)) {
    const std::string whole = path.filename().string(), ending = path.extension().string();
    // The 5 of .h5 is no number, but image.001 has one.
    const bool numberedEnding = ending.find_first_not_of(digits, 1) == std::string::npos;
    const std::string_view stem =
        std::string_view(whole).substr(0, whole.size() - (numberedEnding ? 0 : ending.size()));
    size_t done = 0;
    for (size_t at = stem.find_first_of(digits); at != std::string::npos; at = stem.find_first_of(digits, done)) {
        const size_t end = endOfNumber(stem, at, withDecimals && !numberedEnding);
        const bool hasSign = at > 0 && (stem[at - 1] == '-' || stem[at - 1] == '+') &&
                             (at == 1 || separators.find(stem[at - 2]) != std::string::npos);
        const size_t begin = hasSign ? at - 1 : at;
        texts.emplace_back(stem.substr(done, begin - done));
        spelt.emplace_back(stem.substr(begin, end - begin));
        numbers.push_back((stem[begin] == '-' ? -1 : 1) * valueOf(stem.substr(at, end - at)));
        done = end;
    }
    texts.push_back(std::string(stem.substr(done)) + (numberedEnding ? "" : lowerCase(ending)));
}

std::string NumberedName::wordBefore(size_t field) const {
    std::string text = lowerCase(texts[field]);
    if (!text.empty() && separators.find(text.back()) != std::string::npos) text.pop_back();
    return text.substr(text.find_last_not_of("abcdefghijklmnopqrstuvwxyz") + 1);
}

/// A capital for the row, standing alone, and the number of a column. `C1` is more often a channel.
bool NumberedName::isWell(size_t field) const {
    const std::string& text = texts[field];
    const bool alone =
        text.size() == 1 ? field == 0 : text.size() > 1 && separators.find(text[text.size() - 2]) != std::string::npos;
    if (!alone || text.back() < 'A' || text.back() > 'P' || numbers[field] < 1 || numbers[field] > 24) return false;
    return spelt[field].size() == 2 || (spelt[field].size() == 1 && text.back() <= 'H' && text.back() != 'C');
}

Counter NumberedName::counterOf(size_t field) const {
    using enum Counter;
    static const std::map<std::string, Counter> words = [] {
        std::map<std::string, Counter> all;
        for (const auto& [counter, list] :
             {std::pair{Depth, "z zpos zslice slice plane section layer"},
              {Channel, "c ch chan channel w wave"},
              {Time, "t time timepoint tp tm frame sk"},
              {Place, "well field fld site pos position fov tile xy scene series row col r x y"},
              {PlaceOrDepth, "s f p m"}})
            for (const std::string_view word : wordsOf(list)) all.emplace(word, counter);
        return all;
    }();
    const std::string word = wordBefore(field), previous = field > 0 ? wordBefore(field - 1) : "";
    // A plate's r01c02f03p04 is a row, a column, a field and a plane.
    if (isWell(field) || (word == "c" && previous == "r")) return Place;
    if (word == "p" && previous == "f") return Depth;
    // Some plate readers count wells as W0001.
    if (word == "w" && spelt[field].size() > 3) return Place;
    if (word == "d" && previous == "f") return Channel;
    if (words.contains(word)) return words.at(word);
    // Or its unit says what it is.
    const std::string& after = texts[field + 1];
    const std::string unit = after.substr(0, after.find_first_of(separators));
    if (unit == "nm" && numbers[field] >= 300 && numbers[field] < 1000) return Channel;
    return unit == "s" || unit == "sec" || unit == "ms" || unit == "min" || unit == "h" ? Time : Unnamed;
}

} // namespace reticle::io
