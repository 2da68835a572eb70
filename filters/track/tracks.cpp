#include "filters/track/tracks.h"

#include "filters/track/assignment.h"

namespace reticle {
namespace {

void follow(Tracks::Visit& visit, const Tracks::Visit& before) {
    const double step = norm(visit.centre - before.centre);
    visit.track = before.track;
    visit.parent = before.parent;
    visit.speed = step / double(visit.time - before.time);
    visit.path = before.path + step;
}

} // namespace

void Tracks::add(TrackedFrame frame, const Progress& progress) {
    const Index time = std::ssize(visits);
    std::vector<Visit> now;
    for (const Detection& object : frame.objects) now.push_back({object, 0, 0, time});
    if (last_) {
        const std::vector<int> origins = linked(*last_, frame, settings_, progress);
        std::vector<int> children(last_->objects.size());
        for (const int origin : origins)
            if (origin >= 0) ++children[origin];
        for (size_t index = 0; index < now.size(); ++index) {
            if (origins[index] < 0) continue;
            const Visit& before = visits.back()[origins[index]];
            if (children[origins[index]] == 1)
                follow(now[index], before);
            else
                now[index].parent = before.track;
        }
        closeGaps(frame, now, progress);
        for (size_t index = 0; index < children.size(); ++index)
            if (children[index] == 0) lost_.push_back(visits.back()[index]);
    }
    for (Visit& visit : now)
        if (visit.track == 0) visit.track = ++count_;
    visits.push_back(std::move(now));
    last_ = std::move(frame);
}

void Tracks::closeGaps(const TrackedFrame& frame, std::vector<Visit>& now, const Progress& progress) {
    std::erase_if(lost_, [&](const Visit& end) { return std::ssize(visits) - end.time > gap_ + 1; });
    // With so little to go by, an object must come back nearer than its neighbours lie.
    const double reach = settings_.distance.value_or(0.6 * frame.spacing);
    std::vector<std::vector<Option>> rows(lost_.size());
    for (size_t index = 0; index < lost_.size(); ++index)
        for (const int to : frame.nearest(lost_[index].centre, reach, 4))
            if (now[to].track == 0 && now[to].parent == 0 &&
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
