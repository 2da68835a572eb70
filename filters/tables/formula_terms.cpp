#include "filters/tables/formula_terms.h"

#include "core/base/text.h"

namespace reticle::formula {
namespace {

using Column = Table::Column;
using Unary = double (*)(double);
using Binary = double (*)(double, double);

/// The result, unless either value is unknown.
double known(double a, double b, double result) {
    return std::isnan(a) || std::isnan(b) ? NAN : result;
}

const std::map<std::string, Unary> unaries{{"negate", [](double a) { return -a; }},
                                           {"not", [](double a) { return known(a, a, a == 0); }},
                                           {"isnan", [](double a) { return double(std::isnan(a)); }},
                                           {"abs", [](double a) { return std::abs(a); }},
                                           {"sqrt", [](double a) { return std::sqrt(a); }},
                                           {"exp", [](double a) { return std::exp(a); }},
                                           {"ln", [](double a) { return std::log(a); }},
                                           {"log", [](double a) { return std::log(a); }},
                                           {"log2", [](double a) { return std::log2(a); }},
                                           {"log10", [](double a) { return std::log10(a); }},
                                           {"floor", [](double a) { return std::floor(a); }},
                                           {"ceil", [](double a) { return std::ceil(a); }},
                                           {"round", [](double a) { return std::round(a); }},
                                           {"sin", [](double a) { return std::sin(a); }},
                                           {"cos", [](double a) { return std::cos(a); }},
                                           {"tan", [](double a) { return std::tan(a); }},
                                           {"asin", [](double a) { return std::asin(a); }},
                                           {"acos", [](double a) { return std::acos(a); }},
                                           {"atan", [](double a) { return std::atan(a); }}};

const std::map<std::string, Binary> binaries{
    {"+", [](double a, double b) { return a + b; }},
    {"-", [](double a, double b) { return a - b; }},
    {"*", [](double a, double b) { return a * b; }},
    {"/", [](double a, double b) { return a / b; }},
    {"%", [](double a, double b) { return a - b * std::floor(a / b); }},
    {"^", [](double a, double b) { return std::pow(a, b); }},
    {"<", [](double a, double b) { return known(a, b, a < b); }},
    {"<=", [](double a, double b) { return known(a, b, a <= b); }},
    {">", [](double a, double b) { return known(a, b, a > b); }},
    {">=", [](double a, double b) { return known(a, b, a >= b); }},
    {"and", [](double a, double b) { return a == 0 || b == 0 ? 0 : known(a, b, 1); }},
    {"or", [](double a, double b) { return std::abs(a) > 0 || std::abs(b) > 0 ? 1 : known(a, b, 0); }},
    {"pow", [](double a, double b) { return std::pow(a, b); }},
    {"min", [](double a, double b) { return known(a, b, std::min(a, b)); }},
    {"max", [](double a, double b) { return known(a, b, std::max(a, b)); }},
    {"hypot", [](double a, double b) { return std::hypot(a, b); }},
    {"atan2", [](double a, double b) { return std::atan2(a, b); }}};

Column ofNumbers(std::vector<double> values) {
    return {.values = std::move(values)};
}

Column mapped(Column column, Unary function) {
    std::vector<double> values = numbersOf(std::move(column));
    std::ranges::transform(values, values.begin(), function);
    return ofNumbers(std::move(values));
}

Column combined(Column first, Column second, Binary function) {
    std::vector<double> values = numbersOf(std::move(first));
    std::ranges::transform(values, numbersOf(std::move(second)), values.begin(), function);
    return ofNumbers(std::move(values));
}

/// Puts the values of a column of texts in terms of another's words.
void shareWords(Column& column, Column& other) {
    std::vector<double> indices;
    for (const std::string& word : *column.words) indices.push_back(other.valueFor(word));
    for (double& value : column.values) value = std::isnan(value) ? value : indices[size_t(value)];
}

/// Text that spells no number differs from every number, as a well of DMSO does from a dose.
std::vector<double> comparable(Column column) {
    if (column.words)
        for (std::string& word : *column.words)
            if (!word.empty() && !parseNumber(word)) word = "1.7e308";
    return numbersOf(std::move(column));
}

Column equal(Column first, Column second) {
    const auto same = [](double a, double b) { return known(a, b, a == b); };
    if (!first.words || !second.words)
        return combined(ofNumbers(comparable(std::move(first))), ofNumbers(comparable(std::move(second))), same);
    shareWords(second, first);
    return combined(ofNumbers(std::move(first.values)), ofNumbers(std::move(second.values)), same);
}

Column chosen(Column condition, Column then, Column otherwise) {
    const std::vector<double> holds = numbersOf(std::move(condition));
    if (then.words && otherwise.words) {
        shareWords(otherwise, then);
    } else {
        then = ofNumbers(numbersOf(std::move(then)));
        otherwise = ofNumbers(numbersOf(std::move(otherwise)));
    }
    for (size_t row = 0; row < holds.size(); ++row)
        then.values[row] = known(holds[row], 0, holds[row] != 0 ? then.values[row] : otherwise.values[row]);
    return {.values = std::move(then.values), .words = std::move(then.words)};
}

} // namespace

Term number(double value) {
    return [value](const Table& table) { return ofNumbers(std::vector(table.rows(), value)); };
}

Term amount(const MetricAmount& amount) {
    return [amount](const Table& table) {
        const Column& units = table["unit"];
        std::vector<double> numbers, values;
        for (const std::string& unit : units.words.value_or(std::vector<std::string>{""}))
            numbers.push_back(amount.in(unit));
        for (const double unit : units.values) values.push_back(std::isnan(unit) ? unit : numbers[size_t(unit)]);
        return ofNumbers(std::move(values));
    };
}

Term text(const std::string& word) {
    return [word](const Table& table) { return Column::ofText({}, {}, word, table.rows()); };
}

Term column(const std::string& name) {
    return [name](const Table& table) { return table[name]; };
}

std::optional<Term> call(const std::string& name, std::vector<Term> arguments) {
    const size_t count = arguments.size();
    // They are shared, or a long formula would be copied whole for each of its parts.
    const auto of = [all = std::make_shared<std::vector<Term>>(std::move(arguments))](
                        size_t index, const Table& table) { return (*all)[index](table); };
    if (count == 1 && unaries.contains(name))
        return [of, function = unaries.at(name)](const Table& table) { return mapped(of(0, table), function); };
    if (count == 2 && binaries.contains(name))
        return [of, function = binaries.at(name)](const Table& table) {
            return combined(of(0, table), of(1, table), function);
        };
    if (count == 2 && name == "=") return [of](const Table& table) { return equal(of(0, table), of(1, table)); };
    if (count == 3 && name == "if")
        return [of](const Table& table) { return chosen(of(0, table), of(1, table), of(2, table)); };
    return std::nullopt;
}

std::vector<std::string> names() {
    std::vector<std::string> all{"if", "pow", "min", "max", "hypot", "atan2"};
    for (const auto& [name, function] : unaries)
        if (name != "negate" && name != "not") all.push_back(name);
    return all;
}

} // namespace reticle::formula
