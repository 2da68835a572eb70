#include "core/batch/name_pattern.h"

#include <algorithm>
#include <functional>

#include "core/base/error.h"
#include "core/base/text.h"

namespace reticle {
namespace {

constexpr size_t mostFields = 32;

/// Whether a field of this name is a short code, such as B07 or 3.
bool isCode(const std::string& field) {
    constexpr std::array codes{"c", "z", "t", "well", "row", "column", "field", "site", "replicate"};
    return std::ranges::count(codes, lowerCase(field)) > 0;
}

std::filesystem::path wholePath(const std::string& path) {
    const std::filesystem::path whole = std::filesystem::absolute(path.empty() ? "." : path).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

std::string inWords(const Attributes& reading) {
    std::vector<std::string> parts;
    for (const auto& [name, text] : reading) parts.push_back(std::string(name).append(" = ").append(text));
    return joined(parts);
}

} // namespace

NamePattern::NamePattern(std::string text) : text_(std::move(text)) {
    size_t at = 0;
    for (size_t open = 0; (open = text_.find('{', at)) != std::string::npos;) {
        const size_t close = text_.find('}', open);
        const std::string name = close == std::string::npos ? "" : text_.substr(open + 1, close - open - 1);
        if (name.empty() || name.find('{') != std::string::npos || name == fileAttribute ||
            std::ranges::count(fields_, name) > 0)
            throw UsageError(
                TR("core", "The pattern %1 needs a name of its own between each { and }, other than file."), text_);
        if (open == at && !fields_.empty())
            throw UsageError(
                TR("core", "In the pattern %1, nothing says where %2 ends. Put the text between the two fields there."),
                text_, fields_.back());
        literals_.push_back(text_.substr(at, open - at));
        fields_.push_back(name);
        at = close + 1;
    }
    literals_.push_back(text_.substr(at));
    if (fields_.empty() || fields_.size() > mostFields)
        throw UsageError(TR("core", "A pattern needs from 1 to %1 fields, as in {well}_w{c}.tif."), mostFields);
}

std::filesystem::path NamePattern::folderOf(const std::string& path) const {
    std::filesystem::path folder = wholePath(path).parent_path();
    for (auto levels = std::ranges::count(text_, '/'); levels > 0; --levels) folder = folder.parent_path();
    return folder;
}

Attributes NamePattern::match(const std::string& path) const {
    const std::string name = wholePath(path).lexically_relative(folderOf(path));

    std::vector<Attributes> readings = readingsOf(name, true);
    if (readings.empty()) readings = readingsOf(name, false);
    if (readings.empty()) throw InputError(TR("core", "%1 does not match the pattern %2."), path, text_);
    if (readings.size() > 1)
        throw InputError(TR("core", "%1 matches the pattern in two ways: %2; or %3. Make the pattern more exact."),
                         path, inWords(readings[0]), inWords(readings[1]));
    return readings.front();
}

std::vector<Attributes> NamePattern::readingsOf(const std::string& name, bool strictly) const {
    // For each field and place, the ends that it can have from there so that the rest matches too.
    std::vector ends(fields_.size(), std::vector<std::vector<size_t>>(name.size() + 1));
    for (size_t field = fields_.size(); field-- > 0;) {
        const std::string& after = literals_[field + 1];
        const std::string stops = strictly && isCode(fields_[field]) ? "/_ " : "/";
        for (size_t begin = 0; begin < name.size(); ++begin)
            for (size_t end = begin + 1; end <= name.size() && stops.find(name[end - 1]) == std::string::npos; ++end) {
                if (name.compare(end, after.size(), after) != 0) continue;
                const size_t next = end + after.size();
                if (field + 1 == fields_.size() ? next == name.size() : !ends[field + 1][next].empty())
                    ends[field][begin].push_back(end);
            }
    }
    std::vector<Attributes> readings;
    Attributes reading;
    const std::function<void(size_t)> follow = [&](size_t begin) {
        const size_t field = reading.size();
        if (field == fields_.size()) {
            readings.push_back(reading);
            return;
        }
        for (const size_t end : ends[field][begin]) {
            if (readings.size() > 1) return;
            reading.emplace_back(fields_[field], name.substr(begin, end - begin));
            follow(end + literals_[field + 1].size());
            reading.pop_back();
        }
    };
    if (name.starts_with(literals_.front())) follow(literals_.front().size());
    return readings;
}

} // namespace reticle
