#include "io/dicom/timing.h"

#include <chrono>

#include "core/base/text.h"
#include "io/common/spacing.h"

namespace reticle::io {
namespace {

/// From YYYYMMDD, which may be missing, and HHMMSS.FFFFFF.
std::optional<double> secondsOf(std::string_view date, std::string_view time) {
    if (time.size() < 6) return std::nullopt;
    const auto hours = parseInteger(time.substr(0, 2)), minutes = parseInteger(time.substr(2, 2));
    const auto seconds = parseQuantity(time.substr(4));
    if (!hours || !minutes || !seconds) return std::nullopt;
    const Index digits = date.size() == 8 ? parseInteger(date).value_or(0) : 0;
    const std::chrono::year_month_day day{std::chrono::year(int(digits / 10000)),
                                          std::chrono::month(digits / 100 % 100), std::chrono::day(digits % 100)};
    const Index days = day.ok() ? std::chrono::sys_days(day).time_since_epoch().count() : 0;
    return double(((days * 24 + *hours) * 60 + *minutes) * 60) + seconds->number;
}

} // namespace

void readTimes(const FrameGroups& groups, Slice& slice) {
    DcmItem &data = groups.top(), &content = groups[DCM_FrameContentSequence];
    std::string date = textOf(data, DCM_AcquisitionDate), time = textOf(data, DCM_AcquisitionTime);
    if (const std::string both = textOf(content, DCM_FrameAcquisitionDateTime); both.size() > 8) {
        date = both.substr(0, 8);
        time = both.substr(8);
    }
    slice.seconds = secondsOf(date, time);
    slice.order = {numberOf(content, DCM_TemporalPositionIndex, numberOf(data, DCM_TemporalPositionIdentifier, 0)),
                   date + time,
                   numberOf(groups[DCM_CardiacSynchronizationSequence], DCM_NominalCardiacTriggerDelayTime,
                            numberOf(data, DCM_TriggerTime, numberOf(data, DCM_FrameReferenceTime, 0))),
                   numberOf(data, DCM_InstanceNumber, 0)};
}

void readCineTimes(DcmItem& data, std::vector<Slice>& slices) {
    if (slices.size() < 2 || slices.back().position || data.tagExists(DCM_GridFrameOffsetVector)) return;
    bool numbered = false;
    for (const DcmTagKey& tag : {DCM_TimeSlotVector, DCM_TimeSliceVector})
        if (const auto numbers = numbersOf(data, tag); numbers.size() == slices.size()) {
            numbered = true;
            for (Slice& slice : slices) slice.order.timePoint = numbers[slice.frame];
        }
    if (data.tagExists(DCM_SliceVector)) return;
    // In ms, from the frame before.
    std::vector<double> steps = numbersOf(data, DCM_FrameTimeVector);
    const double rate = numberOf(data, DCM_CineRate, numberOf(data, DCM_RecommendedDisplayFrameRate, 0));
    const double each = numberOf(data, DCM_FrameTime, rate > 0 ? 1000 / rate : 0);
    if (steps.size() != slices.size()) steps.assign(slices.size(), each);
    if (!numbered && steps.back() <= 0) return;
    for (double elapsed = 0; Slice& slice : slices) {
        slice.isCine = true;
        slice.seconds = (elapsed += steps[slice.frame]) / 1000;
    }
}

void timeStack(const FrameGroups& first, const std::vector<Slice>& slices, Header& header) {
    const Size size = header.image.size;
    if (size.t < 2) return;
    std::vector<double> triggers, seconds;
    for (Index t = 0; t < size.t; ++t) {
        const Slice& slice = slices[t * size.z];
        triggers.push_back(slice.order.trigger / 1000);
        if (slice.seconds) seconds.push_back(*slice.seconds - slices.front().seconds.value_or(0));
    }
    const double repetition = numberOf(first[DCM_MRTimingAndRelatedParametersSequence], DCM_RepetitionTime, 0) / 1000;
    // A sequence that repeats faster takes only one line of a volume each time.
    constexpr double usualVolume = 0.25, fastestVolume = 0.05;
    const bool triggered = std::ranges::adjacent_find(triggers, std::greater_equal()) == triggers.end();
    const bool clocked = std::ssize(seconds) == size.t && seconds.back() > seconds.front();
    const bool ofHeartbeat = triggered && numberOf(first.top(), DCM_CardiacNumberOfImages, 0) > 1;
    if (!slices.front().isCine && !ofHeartbeat && repetition >= (triggered || clocked ? usualVolume : fastestVolume))
        header.image.calibration.frameSeconds = repetition;
    else if (triggered || clocked)
        setInterval(slices.front().path, triggered ? triggers : seconds, header);
}

} // namespace reticle::io
