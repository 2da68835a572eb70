#pragma once

#include "core/image/link_edit.h"
#include "filters/track/linking.h"

namespace reticle {

/// Tracks that grow frame by frame. They are numbered from 1, in the order in which they begin.
class Tracks {
public:
    struct Visit : Detection {
        std::uint32_t track = 0, parent = 0;
        Index time = 0;
        double speed = NAN; ///< For each time point, since the track's last visit.
        double path = 0;    ///< How far the track has come.
    };

    /// An object may be missing at up to `gap` time points in a row. The edits' centroids are in the frames' space.
    Tracks(const LinkSettings& settings, Index gap, std::vector<LinkEdit> edits)
        : settings_(settings), gap_(gap), edits_(std::move(edits)) {}

    /// Throws UsageError if an edit meets no object.
    void add(TrackedFrame frame, Progress& progress);
    Index bytes() const;

    std::vector<std::vector<Visit>> visits; ///< Of each time point, in the order of their labels.

private:
    void link(const TrackedFrame& frame, std::vector<Visit>& now, Progress& progress);
    /// `edited` are the objects whose origin the user has settled.
    void closeGaps(const TrackedFrame& frame, std::vector<Visit>& now, const std::map<int, size_t>& edited,
                   Progress& progress);

    LinkSettings settings_;
    Index gap_;
    std::vector<LinkEdit> edits_;
    std::map<size_t, Visit> joined_; ///< By edit, its earlier object.
    std::optional<TrackedFrame> last_;
    std::vector<Visit> lost_; ///< The ends of tracks that may yet go on.
    std::uint32_t count_ = 0;
};

} // namespace reticle
