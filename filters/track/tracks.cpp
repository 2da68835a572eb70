#include "filters/track/tracks.h"

#include "core/base/error.h"
#include "core/base/quantile.h"
#include "filters/track/assignment.h"

namespace reticle {
namespace {

int objectOf(const LinkEdit::Object& wanted, const TrackedFrame& frame) {
    const std::vector<int> near = frame.nearest(wanted.centroid, frame.diameter / 2, 1);
    if (near.empty())
        throw UsageError(TR("filters",
                            "A link that was edited by hand meets no object at t = %1. Undo the change of the labels, "
                            "or discard the edits."),
                         wanted.time);
    return near.front();
}

void follow(Tracks::Visit& visit, const Tracks::Visit& before) {
    const double step = norm(visit.centre - before.centre);
    visit.track = before.track;
    visit.parent = before.parent;
    visit.speed = step / double(visit.time - before.time);
    visit.path = before.path + step;
}

} // namespace

void Tracks::add(TrackedFrame frame, Progress& progress) {
    const Index time = std::ssize(visits);
    std::vector<Visit> now;
    for (const Detection& object : frame.objects) now.push_back({object, 0, 0, time});
    if (last_) link(frame, now, progress);
    for (Visit& visit : now)
        if (visit.track == 0) visit.track = ++count_;
    visits.push_back(std::move(now));
    last_ = std::move(frame);
}

void Tracks::link(const TrackedFrame& frame, std::vector<Visit>& now, Progress& progress) {
    const Index time = std::ssize(visits);
    std::vector<int> origins = linked(*last_, frame, settings_, progress), children(last_->objects.size());
    std::map<int, size_t> edited;
    for (size_t edit = 0; edit < edits_.size(); ++edit) {
        const auto& [later, earlier] = edits_[edit];
        if (later.time == time) edited[objectOf(later, frame)] = edit;
        if (!earlier || earlier->time != time - 1) continue;
        // It goes on only where the user has said.
        const int taken = objectOf(*earlier, *last_);
        joined_[edit] = visits.back()[taken];
        std::ranges::replace(origins, taken, -1);
        ++children[taken];
    }
    for (const auto& [object, edit] : edited) origins[object] = -1;
    for (const int origin : origins)
        if (origin >= 0) ++children[origin];

    const auto descend = [](Visit& visit, const Visit& before, Index siblings) {
        if (siblings == 1)
            follow(visit, before);
        else
            visit.parent = before.track;
    };
    for (size_t index = 0; index < now.size(); ++index)
        if (origins[index] >= 0) descend(now[index], visits.back()[origins[index]], children[origins[index]]);
    for (const auto& [object, edit] : edited) {
        if (!joined_.contains(edit)) continue;
        const Visit& before = joined_.at(edit);
        descend(now[object], before, std::ranges::count_if(joined_, [&](const auto& other) {
                    return other.second.time == before.time && other.second.label == before.label;
                }));
    }
    closeGaps(frame, now, edited, progress);
    for (size_t index = 0; index < children.size(); ++index)
        if (children[index] == 0) lost_.push_back(visits.back()[index]);
}

void Tracks::closeGaps(const TrackedFrame& frame, std::vector<Visit>& now, const std::map<int, size_t>& edited,
                       Progress& progress) {
    std::erase_if(lost_, [&](const Visit& end) { return std::ssize(visits) - end.time > gap_ + 1; });
    // With so little to go by, an object must come back nearer than its neighbours lie, and than the others could go.
    std::vector<double> speeds;
    for (const Visit& visit : now)
        if (visit.track != 0) speeds.push_back(visit.speed);
    const double likely =
        speeds.empty() ? INFINITY : 2 * frame.diameter + 3 * quantileOf(speeds, 0.5) * double(gap_ + 1);
    const double reach = settings_.distance.value_or(std::min(0.6 * frame.spacing, likely));
    std::vector<std::vector<Option>> rows(lost_.size());
    for (size_t index = 0; index < lost_.size(); ++index)
        for (const int to : frame.nearest(lost_[index].centre, reach, 4))
            if (now[to].track == 0 && now[to].parent == 0 && !edited.contains(to) &&
                std::abs(std::log(now[to].pixels / lost_[index].pixels)) < 0.5)
                rows[index].push_back({to, norm(now[to].centre - lost_[index].centre)});
    const std::vector<int> targets = cheapestAssignment(rows, int(now.size()), 2 * reach, progress);
    std::vector<Visit> left;
    for (size_t index = 0; index < lost_.size(); ++index)
        if (targets[index] >= 0)
            follow(now[targets[index]], lost_[index]);
        else
            left.push_back(lost_[index]);
    lost_ = std::move(left);
}

Index Tracks::bytes() const {
    Index count = 0;
    for (const std::vector<Visit>& frame : visits) count += std::ssize(frame);
    return count * Index(sizeof(Visit));
}

} // namespace reticle
