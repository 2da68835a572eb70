#include "filters/tables/formula.h"

#include <charconv>
#include <numbers>
#include <utility>

#include "core/base/error.h"
#include "core/base/text.h"
#include "filters/tables/formula_terms.h"

namespace reticle {
namespace {

using formula::Term;

constexpr size_t longestFormula = 4096;
constexpr int deepestNesting = 100, deepestChain = 8;

bool isLetter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) || letter == '_' || (letter & 0x80) != 0;
}

/// Recursive descent, with a function for each level of precedence, the loosest first.
class Parser {
public:
    Parser(std::string_view text, const Table& columns) : text_(text), columns_(columns) {}

    Term whole() {
        Term term = disjunction();
        if (peek() == ',')
            fail(TR("filters", "A comma parts a function's arguments. Write numbers with a decimal point."));
        if (at_ < text_.size()) fail(TR("filters", "An operator is missing."));
        return term;
    }

private:
    /// An operator's spellings, each with its name.
    using Spellings = std::initializer_list<std::pair<std::string_view, const char*>>;

    Term disjunction() { return chain({{"or", "or"}, {"||", "or"}}, &Parser::conjunction); }
    Term conjunction() { return chain({{"and", "and"}, {"&&", "and"}}, &Parser::negation); }
    Term negation() { return accept("not") ? applied("not", {nested(&Parser::negation)}) : comparison(); }

    /// As in mathematics, `1 < x < 2` holds if both do.
    Term comparison() {
        size_t begin = at_;
        Term left = sum();
        std::string_view leftText = text_.substr(begin, at_ - begin);
        std::optional<Term> all;
        while (const char* name = acceptOne({{"<=", "<="},
                                             {">=", ">="},
                                             {"==", "="},
                                             {"!=", "!="},
                                             {"<>", "!="},
                                             {"<", "<"},
                                             {">", ">"},
                                             {"=", "="}})) {
            // The middle of a chain is computed twice, so chains within chains would take ever longer.
            if (all && depth_ > deepestChain) fail(TR("filters", "It is nested too deeply."));
            begin = at_;
            const Term right = sum();
            const std::string_view rightText = text_.substr(begin, at_ - begin);
            requireSameKind(leftText, rightText);
            requireSameKind(rightText, leftText);
            leftText = rightText;
            const Term holds = std::string_view(name) == "!=" ? applied("not", {applied("=", {left, right})})
                                                              : applied(name, {left, right});
            all = all ? applied("and", {*all, holds}) : holds;
            left = right;
        }
        return all.value_or(left);
    }

    /// A volume would otherwise be held against an area without a word.
    void requireSameKind(std::string_view columnText, std::string_view amountText) const {
        const Table::Column* column = columns_.find(trimmed(columnText));
        const auto amount = MetricAmount::parse(trimmed(amountText));
        if (column && amount && !column->unit.empty() &&
            (powerOfUnit(column->unit) != amount->power || column->unit.starts_with("px")))
            fail({TR("filters", "%1 is in %2, which cannot be compared with %3."), column->name, column->unit,
                  trimmed(amountText)});
    }

    Term sum() { return chain({{"+", "+"}, {"-", "-"}}, &Parser::product); }
    Term product() { return chain({{"*", "*"}, {"/", "/"}, {"%", "%"}}, &Parser::sign); }

    Term sign() {
        if (accept("-")) return applied("negate", {nested(&Parser::sign)});
        if (accept("+")) return nested(&Parser::sign);
        const Term base = operand();
        return accept("^") || accept("**") ? applied("^", {base, nested(&Parser::sign)}) : base;
    }

    Term operand() {
        const char first = peek();
        if (accept("(")) return closed(nested(&Parser::disjunction));
        if (first == '"' || first == '\'') return formula::text(quoted());
        const size_t begin = at_;
        if (first == '`') return column(quoted(), begin);
        if (double value = 0; std::isdigit(static_cast<unsigned char>(first)) || first == '.') {
            const auto [end, error] = std::from_chars(text_.data() + at_, text_.data() + text_.size(), value);
            if (error != std::errc()) fail(TR("filters", "This is no number."));
            at_ = end - text_.data();
            return withUnit(value, begin);
        }
        while (at_ < text_.size() && isLetter(text_[at_])) ++at_;
        const std::string name(text_.substr(begin, at_ - begin));
        if (name.empty()) fail(TR("filters", "A number, a column or a bracket is missing."));
        return accept("(") ? function(lowerCase(name), begin) : column(name, begin);
    }

    /// A number, with the unit of length that may follow it.
    Term withUnit(double value, size_t begin) {
        peek();
        size_t end = at_;
        while (end < text_.size() && isLetter(text_[end])) ++end;
        if (text_.substr(end, 2) == "^2" || text_.substr(end, 2) == "^3") end += 2;
        const auto amount = MetricAmount::parse(text_.substr(begin, end - begin));
        if (!amount) return formula::number(value);
        at_ = end;
        return formula::amount(*amount);
    }

    Term column(const std::string& name, size_t begin) {
        if (name == "pi" && !columns_.find(name)) return formula::number(std::numbers::pi);
        try {
            return formula::column(columns_[name].name);
        } catch (const UsageError& error) {
            at_ = begin;
            fail(error.message());
        }
    }

    Term function(const std::string& name, size_t begin) {
        std::vector<Term> arguments{nested(&Parser::disjunction)};
        while (accept(",")) arguments.push_back(nested(&Parser::disjunction));
        if (const auto term = formula::call(name, arguments)) return closed(*term);
        at_ = begin;
        if (std::ranges::count(formula::names(), name) > 0)
            fail({TR("filters", "%1 does not take %2 arguments."), name, arguments.size()});
        fail({TR("filters", "There is no function “%1”. %2"), name, suggestion(name, formula::names())});
    }

    std::string quoted() {
        const size_t end = text_.find(text_[at_], at_ + 1);
        if (end == std::string_view::npos) fail(TR("filters", "This quotation mark is not closed."));
        const size_t begin = std::exchange(at_, end + 1) + 1;
        return std::string(text_.substr(begin, end - begin));
    }

    Term closed(Term term) {
        if (!accept(")")) fail(TR("filters", "A closing bracket is missing."));
        return term;
    }

    Term chain(Spellings operators, Term (Parser::*next)()) {
        Term left = (this->*next)();
        while (const char* name = acceptOne(operators)) left = applied(name, {left, (this->*next)()});
        return left;
    }

    Term nested(Term (Parser::*part)()) {
        if (++depth_ > deepestNesting) fail(TR("filters", "It is nested too deeply."));
        Term term = (this->*part)();
        --depth_;
        return term;
    }

    static Term applied(const char* name, std::vector<Term> arguments) {
        return *formula::call(name, std::move(arguments));
    }

    char peek() {
        while (at_ < text_.size() && std::isspace(static_cast<unsigned char>(text_[at_]))) ++at_;
        return at_ < text_.size() ? text_[at_] : '\0';
    }

    bool accept(std::string_view token) {
        peek();
        const size_t end = at_ + token.size();
        const bool goesOn = isLetter(token.front()) && end < text_.size() && isLetter(text_[end]);
        if (goesOn || lowerCase(text_.substr(at_, token.size())) != token) return false;
        at_ = end;
        return true;
    }

    const char* acceptOne(Spellings spellings) {
        for (const auto& [token, name] : spellings)
            if (accept(token)) return name;
        return nullptr;
    }

    [[noreturn]] void fail(const Message& cause) const {
        throw UsageError(TR("filters", "In “%1▸%2”: %3"), text_.substr(0, at_), text_.substr(at_), cause);
    }

    std::string_view text_;
    const Table& columns_;
    size_t at_ = 0;
    int depth_ = 0;
};

} // namespace

Formula::Formula(std::string_view text, const Table& columns) {
    if (text.size() > longestFormula)
        throw UsageError(TR("filters", "A formula can have at most %1 letters."), longestFormula);
    evaluate_ = Parser(text, columns).whole();
}

} // namespace reticle
