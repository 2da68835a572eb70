#include "ui/model/gate_edits.h"

#include <QRegularExpression>

#include "core/base/units.h"

namespace reticle::ui {
namespace {

const QString classesBegin = "if(", classesEnd = R"(, "positive", "negative"))";

/// With it, a gate means the same in an image that has another unit.
QString unitInFormula(const Table::Column& column, const Table& table) {
    const Table::Column* units = table.find("unit");
    const bool isMetric = units && units->words && !units->words->empty() && metresPer(units->words->front());
    return isMetric && column.unit.starts_with(symbolOf(units->words->front()))
               ? ' ' + QString::fromStdString(column.unit)
               : QString();
}

QString conditionFor(const Gate& gate, const Table& table) {
    QStringList terms;
    for (const auto& [name, bounds] : gate) {
        const QString column = nameInFormula(name), unit = unitInFormula(table[name], table);
        const QString low = QString::number(bounds.low, 'g', 14) + unit,
                      high = QString::number(bounds.high, 'g', 14) + unit;
        if (std::isfinite(bounds.low))
            terms << (std::isfinite(bounds.high) ? low + " <= " + column + " <= " + high : column + " >= " + low);
        else if (std::isfinite(bounds.high))
            terms << column + " <= " + high;
    }
    return terms.join(" and ");
}

std::optional<Gate> gateIn(const QString& condition, const Table& table) {
    static const QString number = R"((-?[\d.]+(?:e[-+]?\d+)?)( [^\s<>=]+)?)";
    static const QRegularExpression form("^\\s*(?:" + number + R"(\s*<=?\s*)?(\w+|`[^`]+`)\s*([<>])=?\s*)" + number +
                                         "\\s*$");
    Gate gate;
    for (const QString& term : condition.split(" and ", Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = form.match(term);
        const Table::Column* column = table.find(match.captured(3).remove('`').toStdString());
        const bool hasLow = match.hasCaptured(1), isUpper = match.captured(4) == "<";
        if (!column || column->words || (hasLow && !isUpper)) return std::nullopt;
        for (const int unit : {2, 6})
            if (match.hasCaptured(unit) && match.captured(unit) != unitInFormula(*column, table)) return std::nullopt;
        Interval& bounds = gate.try_emplace(column->name, Interval{-HUGE_VAL, HUGE_VAL}).first->second;
        const double last = match.captured(5).toDouble();
        if (hasLow || !isUpper) bounds.low = std::max(bounds.low, hasLow ? match.captured(1).toDouble() : last);
        if (isUpper) bounds.high = std::min(bounds.high, last);
    }
    return gate;
}

std::optional<QString> conditionOf(const Node& node) {
    const auto textOf = [&](const char* key) {
        return QString::fromStdString(std::get<std::string>(node.values.at(key)));
    };
    if (node.filter == "where") return textOf("condition");
    const QString formula = node.filter == "compute" ? textOf("formula") : QString();
    if (!formula.startsWith(classesBegin) || !formula.endsWith(classesEnd)) return std::nullopt;
    const QString condition = formula.chopped(classesEnd.size()).mid(classesBegin.size());
    return condition == "1" ? "" : condition;
}

void setCondition(Node& node, const QString& condition) {
    if (node.filter == "where")
        node.values["condition"] = condition.toStdString();
    else
        node.values["formula"] = (classesBegin + (condition.isEmpty() ? "1" : condition) + classesEnd).toStdString();
}

} // namespace

QString nameInFormula(const std::string& name) {
    static const QRegularExpression plain("^[A-Za-z_]\\w*$");
    const QString text = QString::fromStdString(name);
    return plain.match(text).hasMatch() ? text : '`' + text + '`';
}

const Table* GateEdits::columnsBefore(const Node& node) const {
    const Step* input = document_.stepOf(node.firstInput());
    return input ? input->columns.get() : nullptr;
}

std::optional<Gate> GateEdits::gateOf(const std::string& node) const {
    const Node* found = document_.graph().find(node);
    const auto condition = found && columnsBefore(*found) ? conditionOf(*found) : std::nullopt;
    return condition ? gateIn(*condition, *columnsBefore(*found)) : std::nullopt;
}

void GateEdits::addAfter(const std::string& node) const {
    document_.keepCamera();
    document_.edit(tr("Add a gate"), [&](Graph& graph) {
        graph.output = graph.insert(document_.toolkit().catalog["where"], node);
        if (graph.result == node) graph.result = graph.output;
    });
}

void GateEdits::set(const std::string& node, const Gate& gate) const {
    if (!gateOf(node)) return;
    document_.edit(tr("Move the gate"),
                   [&](Graph& graph) { setCondition(graph[node], conditionFor(gate, *columnsBefore(graph[node]))); });
}

void GateEdits::setMakesClasses(const std::string& node, bool classes) const {
    if (!gateOf(node) || (document_.graph().find(node)->filter == "compute") == classes) return;
    document_.edit(tr("Change the gate"), [&](Graph& graph) {
        const Node former = graph[node];
        graph.output = graph.insert(document_.toolkit().catalog[classes ? "compute" : "where"], node);
        if (graph.result == node) graph.result = graph.output;
        graph.remove(node);
        setCondition(graph[graph.output], *conditionOf(former));
        std::string name = "class";
        for (int number = 2; columnsBefore(former)->find(name); ++number) name = "class" + std::to_string(number);
        if (classes) graph[graph.output].values["name"] = name;
    });
}

} // namespace reticle::ui
