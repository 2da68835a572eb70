#include "core/base/message.h"

#include <fmt/format.h>

#include "core/base/text.h"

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
    return render([](const Text& text) { return replaced(replaced(text.source, "[[", ""), "]]", ""); });
}

Message Message::replacing(const std::string& literal, const std::string& other) const {
    Message result = *this;
    if (literal_ == literal) result.literal_ = other;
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
