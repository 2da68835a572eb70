#include "core/base/json.h"

#include <cmath>
#include <fstream>
#include <set>

#include "core/base/limits.h"
#include "core/base/text.h"

namespace reticle::json {
namespace {

std::string excerptOf(const Json& json) {
    return json.dump(-1, ' ', /*ensure_ascii=*/true).substr(0, 60);
}

} // namespace

std::string textOfFile(const std::filesystem::path& path, Index limit) {
    std::ifstream file(path, std::ios::binary);
    // The size of a pipe is unknown, which counts as the greatest.
    std::error_code unknown;
    std::string text(std::min<std::uintmax_t>(limit, file_size(path, unknown)) + 1, '\0');
    text.resize(file.read(text.data(), std::ssize(text)).gcount());
    if (!file.is_open() || file.bad())
        throw InputError(TR("core", "Cannot read %1: %2."), path, std::generic_category().message(errno));
    return text;
}

Json parseStrictly(std::string_view text, Index limit) {
    if (std::ssize(text) > limit) throw UsageError(TR("core", "It is larger than the limit of %1 bytes."), limit);
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        throw UsageError(TR("core", "It is saved as UTF-16. Save it as UTF-8."));
    std::vector<std::set<std::string>> keys;
    const auto watch = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if (depth > limits::graphNesting)
            throw UsageError(TR("core", "It is nested more than %1 deep."), limits::graphNesting);
        if (event == Json::parse_event_t::object_start) keys.emplace_back();
        if (event == Json::parse_event_t::object_end) keys.pop_back();
        if (event == Json::parse_event_t::key && !keys.back().insert(parsed).second)
            throw UsageError(TR("core", "The key %1 stands twice in one object. Remove one."), excerptOf(parsed));
        if (!keys.empty() && keys.back().size() > limits::graphNodes + 1)
            throw UsageError(TR("core", "An object has more than %1 keys."), limits::graphNodes + 1);
        return true;
    };
    try {
        return Json::parse(text, watch, true, /*ignore_comments=*/true);
    } catch (const Json::exception& error) {
        const std::string_view what = error.what();
        throw UsageError(TR("core", "It is not valid JSON: %1"), what.substr(what.find(']') + 2, 300));
    }
}

std::string written(const Json& json) {
    return json.dump(2, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace) + '\n';
}

Json FileFormat::upgraded(Json json) const {
    if (!json.is_object() || member<std::string>(json, "format") != name)
        throw UsageError(TR("core", "It is another kind of file: this kind begins with \"format\": \"%1\"."), name);
    const auto stated = required<double>(json, "version");
    if (stated < 1 || stated > double(version()) || stated != std::floor(stated))
        throw UsageError(TR("core", "It has version %1 of the format, and this Reticle reads %2. Update Reticle."),
                         stated, version());
    for (size_t step = size_t(stated) - 1; step < upgrades.size(); ++step) upgrades[step](json);
    json["version"] = version();
    return json;
}

void allowKeys(const Json& object, const std::vector<std::string>& keys) {
    if (!object.is_object())
        throw UsageError(TR("core", "An object in { } was expected, but there is: %1"), excerptOf(object));
    for (const auto& item : object.items())
        if (std::ranges::count(keys, item.key()) == 0)
            throw UsageError(TR("core", "The key “%1” is unknown. %2"), item.key(), suggestion(item.key(), keys));
}

void refuse(const Json& object, const char* key) {
    if (!object.contains(key)) throw UsageError(TR("core", "The key “%1” is missing."), key);
    throw UsageError(TR("core", "“%1” cannot be %2."), key, excerptOf(object[key]));
}

} // namespace reticle::json
