#pragma once

#include <QCoreApplication>

#include "core/operation/table.h"
#include "ui/model/document.h"

namespace reticle::ui {

/// By their names, the bounds that some columns must lie within. An open end is infinite.
using Gate = std::map<std::string, Interval>;

/// A column's name as a formula has it.
QString nameInFormula(const std::string& name);

/// The edits of gates. A gate is a `where` node whose condition is only bounds, or a `compute` node that makes the
/// classes positive and negative by such bounds.
class GateEdits {
    Q_DECLARE_TR_FUNCTIONS(reticle::ui::GateEdits)

public:
    explicit GateEdits(Document& document) : document_(document) {}

    /// Nothing, if the node is no gate.
    std::optional<Gate> gateOf(const std::string& node) const;
    /// Puts a gate that keeps all after the node, and shows it.
    void addAfter(const std::string& node) const;
    void set(const std::string& node, const Gate& gate) const;
    /// Turns the one kind of gate into the other.
    void setMakesClasses(const std::string& node, bool classes) const;

private:
    const Table* columnsBefore(const Node& node) const;

    Document& document_;
};

} // namespace reticle::ui
