#include "io/makers/plane_list.h"

#include <ranges>

#include "core/base/text.h"

namespace reticle::io {

void PlaneList::add(const Plane& plane) {
    planes_.push_back(plane);
    zs_[plane.z], cs_[plane.c], ts_[plane.t];
}

std::vector<PlaneList::Channel> PlaneList::channels() const {
    const auto keys = std::views::keys(cs_);
    return {keys.begin(), keys.end()};
}

Size PlaneList::sizeFor(const Size& each) const {
    return {each.x, each.y, std::ssize(zs_) * each.z, std::ssize(cs_) * each.c, std::ssize(ts_)};
}

std::vector<Block> PlaneList::blocksFor(const Size& each, bool arePacked) const {
    const auto counted = [](auto places) {
        for (Index number = 0; Index& place : std::views::values(places)) place = number++;
        return places;
    };
    const auto zs = counted(zs_), ts = counted(ts_);
    const auto cs = counted(cs_);
    std::vector<Block> blocks;
    for (const Plane& plane : planes_) {
        const Index z = zs.at(plane.z) * each.z, c = cs.at(plane.c) * each.c;
        blocks.push_back(
            {{{0, each.x}, {0, each.y}, {z, z + each.z}, {c, c + each.c}, Range::at(ts.at(plane.t))}, arePacked});
    }
    return blocks;
}

std::optional<std::map<char, Index>> numbersByLetter(std::string_view name) {
    std::map<char, Index> numbers;
    while (!name.empty()) {
        const size_t end = std::min(name.find_first_not_of("0123456789", 1), name.size());
        const auto number = parseInteger(name.substr(1, end - 1));
        const auto letter = static_cast<unsigned char>(name.front());
        if (!number || !std::isalpha(letter)) return std::nullopt;
        numbers[char(std::toupper(letter))] = *number;
        name.remove_prefix(end);
    }
    return numbers;
}

} // namespace reticle::io
