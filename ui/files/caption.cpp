#include "ui/files/caption.h"

#include <algorithm>

namespace reticle::ui {
namespace {

/// The positions from the first letter in which a name differs from a like one to the last.
std::pair<qsizetype, qsizetype> differingPart(const QString& name, const QStringList& neighbours) {
    qsizetype begin = name.size(), end = 0;
    for (const QString& other : neighbours) {
        const qsizetype head = std::ranges::mismatch(name, other).in1 - name.begin(),
                        tail = std::ranges::mismatch(name.rbegin(), name.rend(), other.rbegin(), other.rend()).in1 -
                               name.rbegin();
        if (2 * (head + tail) < name.size()) continue;
        begin = std::min({begin, head, name.size() - tail});
        end = std::max({end, head, name.size() - tail});
    }
    if (begin > end) return {0, name.size()};
    // Half a number would read as another.
    while (begin > 0 && name[begin - 1].isDigit()) --begin;
    while (end < name.size() && name[end].isDigit()) ++end;
    return {begin, end};
}

} // namespace

QString captionOf(const QString& name, const QStringList& neighbours, const QFontMetrics& metrics, int room) {
    if (metrics.horizontalAdvance(name) <= room) return name;
    auto [begin, end] = differingPart(name, neighbours);
    // The ending goes first, and leaves no dots.
    const qsizetype dot = name.lastIndexOf('.');
    const qsizetype last = dot > 0 && (end <= dot || begin == 0) ? dot : name.size();
    end = std::min(end, last);
    const auto part = [&](qsizetype from, qsizetype to) {
        return (from > 0 ? "…" : "") + name.mid(from, to - from) + (to < last ? "…" : "");
    };
    const auto fits = [&](qsizetype from, qsizetype to) { return metrics.horizontalAdvance(part(from, to)) <= room; };
    if (!fits(begin, end)) return metrics.elidedText(name.mid(begin, end - begin), Qt::ElideMiddle, room);
    if (fits(begin, last)) end = last;
    while (begin > 0 && fits(begin - 1, end)) --begin;
    while (end < last && fits(begin, end + 1)) ++end;
    return part(begin, end);
}

} // namespace reticle::ui
