#include "core/base/message.h"

#include <fmt/format.h>

#include <regex>

namespace reticle {

Message::Message(double number) : literal_(fmt::format("{:.7g}", number)) {}

std::string Message::render(const Translator& translate) const {
    if (*text_.source == '\0') return literal_;
    const std::string pattern = translate(text_);
    std::string result;
    for (size_t i = 0; i < pattern.size(); ++i) {
        const size_t argument = pattern[i + 1] - '1';
        if (pattern[i] == '%' && argument < arguments_.size()) {
            result += arguments_[argument].render(translate);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

std::string Message::english() const {
    return render([](const Text& text) -> std::string {
        if (std::string_view(text.source).find("[[") == std::string_view::npos) return text.source;
        static const std::regex alternatives(R"(\[\[([^|\]]*).*?\]\])");
        return std::regex_replace(text.source, alternatives, "$1");
    });
}

Message Message::replacing(const std::string& literal, const Message& other) const {
    if (*text_.source == '\0' && literal_ == literal) return other;
    Message result = *this;
    for (Message& argument : result.arguments_) argument = argument.replacing(literal, other);
    return result;
}

Message Message::withoutFolders() const {
    Message result = *this;
    if (literal_.starts_with('/')) result.literal_ = std::filesystem::path(literal_).filename();
    for (Message& argument : result.arguments_) argument = argument.withoutFolders();
    return result;
}

} // namespace reticle
