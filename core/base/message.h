#pragma once

#include <concepts>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

/// Marks a text for translation. The context is the folder's name; lupdate extracts both.
#define TR(context, source) \
    ::reticle::Text {       \
        context, source     \
    }

namespace reticle {

struct Text {
    const char* context = "";
    const char* source = "";
};

/// A text whose %1 to %9 are filled in only when it is shown, so that the window can translate it first.
/// What stands between [[ and ]] is for the command line. The window leaves it out, or of [[a|b]] shows b.
class Message {
public:
    using Translator = std::function<std::string(const Text&)>;

    Message() = default;
    template <class... Arguments>
    Message(Text text, const Arguments&... arguments) : text_(text), arguments_{Message(arguments)...} {}
    Message(std::string literal) : literal_(std::move(literal)) {}
    Message(std::string_view literal) : literal_(literal) {}
    Message(const char* literal) : literal_(literal) {}
    Message(const std::filesystem::path& path) : literal_(path.string()) {}
    Message(std::integral auto number) : literal_(std::to_string(number)) {}
    Message(double number);

    std::string render(const Translator& translate) const;
    std::string english() const;
    /// With every argument that is the one text changed to the other.
    Message replacing(const std::string& literal, const Message& other) const;
    /// With every argument that is an absolute path cut to its last part, for a message that goes into a file.
    Message withoutFolders() const;

private:
    Text text_;
    std::vector<Message> arguments_;
    std::string literal_;
};

} // namespace reticle
