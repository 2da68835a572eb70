#include "ui/editors/hints.h"

#include "core/base/text.h"
#include "core/operation/parameter_axis.h"

namespace reticle::ui {
namespace {

Interval sliderFor(const Parameter& parameter, Interval values) {
    if (values.width() <= 0) values = {0, 1};
    if (parameter.role == Role::Level) return {values.low - values.width() / 10, values.high + values.width() / 2};
    if (parameter.role == Role::Difference) return {0, values.width() / 2};
    return parameter.sliderRange();
}

} // namespace

Hints::Hints(const Document& document, const Details& details, const Node& node, const Parameter& parameter) {
    static const NodeStatistics unknown;
    const NodeStatistics& statistics = details.selected == node.name ? details.statistics : unknown;
    const auto resolved = [&](const std::string& key) {
        const Value& own = node.values.at(key);
        return std::holds_alternative<Auto>(own) && statistics.automatic.contains(key) ? statistics.automatic.at(key)
                                                                                       : own;
    };
    value = resolved(parameter.key);
    if (statistics.automatic.contains(parameter.key)) automatic = statistics.automatic.at(parameter.key);
    if (statistics.slotHistograms.contains(parameter.slot)) histogram = &statistics.slotHistograms.at(parameter.slot);
    slider =
        histogram && parameter.role == Role::Level ? histogram->range : sliderFor(parameter, statistics.inputRange);
    whole = parameter.kind == Kind::Integer || parameter.kind == Kind::Radius;

    const Filter& filter = *document.filterOf(node.name);
    if (const auto& [key, words] = parameter.onlyWhen; !key.empty())
        matters = std::ranges::count(split(words, ' '), filter.parameter(key).format(node.values.at(key))) > 0;
    const Step* input = document.stepOf(node.firstInput());
    if (input) columns = input->columns;
    if (input && !input->error) image = &input->image;
    if (parameter.role == Role::ForStacks)
        matters = matters && (!input || input->image.size.z > 1 || node.values.at(parameter.key) != parameter.initial);
    if (const auto axis = axisOf(parameter, node.values)) {
        const Index length = input ? input->image.size[*axis] : 1;
        // A place counts from 0, and a length from 1.
        slider = {parameter.range.low, parameter.range.low + double(length - 1)};
        whole = true;
        // With a slot for each channel, there is nothing to choose.
        const Index noChoice = parameter.slot > 0 ? filter.slots() : 1;
        matters = matters && (length > noChoice || node.values.at(parameter.key) != parameter.initial);
    }

    if (parameter.kind != Kind::OpacityCurve || parameter.companions.low.empty()) return;
    const Value low = resolved(parameter.companions.low), high = resolved(parameter.companions.high),
                colour = resolved(parameter.companions.colour);
    if (std::holds_alternative<double>(low) && std::holds_alternative<double>(high))
        span = {std::get<double>(low), std::get<double>(high)};
    if (const auto* curve = std::get_if<Curve>(&colour)) colours = *curve;
}

} // namespace reticle::ui
