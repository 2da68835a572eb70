#pragma once

#include <string>
#include <vector>

#include "core/base/sample_type.h"

namespace reticle::bench {

/// The kind of test image for a benchmark case. An odd plane has sides that are no multiple of a tile size.
enum class Subject { Plane, OddPlane, Colour, Volume, Mask, Gyroid, Nuclei };

struct Stage {
    std::string filter;
    std::vector<std::pair<std::string, std::string>> settings;
};

/// One row of the results.
struct Case {
    std::string operation;
    SampleType type;
    int size;                  ///< The window's width, the volume's side or the number of bins.
    std::vector<Stage> stages; ///< Empty for a histogram case.
    Subject subject = Subject::Plane;
    size_t given = 0; ///< So many of the stages make its input, and are not timed.

    bool orbits() const { return subject == Subject::Gyroid; }
    /// `OPERATION,TYPE,SIZE`
    std::string name() const;
};

std::vector<Case> allCases();
/// Each filter over its windows, for each type, on even and odd sides.
std::vector<Case> sweepCases();

} // namespace reticle::bench
